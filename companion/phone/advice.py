"""What to tell the user when a phone misbehaves. The words are in advice.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from companion.files.rules import Rules, load_rules

VendorTopic = Literal["install", "settings", "battery"]


class _Vendor(Rules, frozen=True):
    names: list[str]
    install: str = ""
    settings: str = ""
    battery: str = ""


class _Advice(Rules, frozen=True):
    faults: dict[str, str]
    install: dict[str, str]
    vendors: list[_Vendor]


@cache
def _advice() -> _Advice:
    return load_rules(Path(__file__).with_suffix(".yaml"), _Advice)


def advice(fault: str, **values: object) -> str:
    return _advice().faults[fault].format(**values)


def faults_named_in(message: str) -> list[str]:
    """The names of the advice that this message gives."""
    return [
        fault
        for fault, words in _advice().faults.items()
        if all(part in message for part in re.split(r"\{\w+\}", words))
    ]


def install_advice(output: str) -> str:
    """The next step after `pm install` failed with this output."""
    steps = _advice().install
    return next((step for code, step in steps.items() if code in output), steps["otherwise"])


def vendor_advice(topic: VendorTopic, manufacturer: str) -> str:
    """The extra setting that this maker's phones need, or "" if there is none."""
    vendors = (each for each in _advice().vendors if manufacturer.lower() in each.names)
    return next((getattr(vendor, topic) for vendor in vendors), "")


def gist(output: str) -> str:
    """A command's output, short enough to quote in a message."""
    return " ".join(output.split())[:200] or "no answer"
