"""What to tell the user when a phone misbehaves. The words are in advice.yaml."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def _phrases() -> Any:
    return yaml.safe_load(Path(__file__).with_name("advice.yaml").read_text(encoding="utf-8"))


def advice(fault: str, **values: object) -> str:
    return str(_phrases()["faults"][fault]).format(**values)


def install_advice(output: str) -> str:
    """The next step after `pm install` printed this."""
    steps = _phrases()["install"]
    return str(next((step for code, step in steps.items() if code in output), steps["otherwise"]))


def vendor_advice(topic: str, manufacturer: str) -> str:
    """This maker's own switch for `topic`, or nothing."""
    for vendor in _phrases()["vendors"]:
        if manufacturer.lower() in vendor["names"]:
            return str(vendor.get(topic, ""))
    return ""
