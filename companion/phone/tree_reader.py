"""The values of `--reader`: what reads the view tree on the phone."""

from enum import StrEnum


class TreeReader(StrEnum):
    OVERLAY = "overlay"
    UIAUTOMATOR2 = "uiautomator2"
