"""The choice of what reads the view tree."""

from enum import StrEnum


class Reader(StrEnum):
    OVERLAY = "overlay"
    UIAUTOMATOR2 = "uiautomator2"
