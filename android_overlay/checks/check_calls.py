"""Fails on calls that pass every test and can crash on a phone.

The tests' Android holds hidden and newer methods, so the compiler accepts them. D8 and R8 carry
Android's list of public calls; the Makefile runs them, and this reads what they found. Planted.java
is checked with the real code, so a tool that stops reporting fails the build too.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PLANTED_NEWER = {"planted.Planted.newerThanAndroid11"}
PLANTED_HIDDEN = {"long android.view.accessibility.AccessibilityNodeInfo.getSourceNodeId()"}

_METHOD = re.compile(r"\|\[[0-9a-f]+\] ([^:]+):")
_UNKNOWN = re.compile(r"Warning: (.+) cannot be found in the api database")


def unguarded_callers(dexdump: str) -> Iterator[str]:
    """D8 moves each newer call into an outline class. Its caller must read SDK_INT first."""
    method, guarded = "", False
    for line in dexdump.splitlines():
        if start := _METHOD.search(line):
            method, guarded = start[1], False
        elif "Build$VERSION;.SDK_INT" in line:
            guarded = True
        elif re.search("invoke-.*ApiModelOutline", line) and not guarded:
            yield method


def unknown_members(r8_log: str) -> Iterator[str]:
    """A member is written after its type. Bare class names come from the library, not from us."""
    return (name for name in _UNKNOWN.findall(r8_log) if " " in name)


def problems(found: set[str], planted: set[str], fault: str) -> list[str]:
    return [f"{name} {fault}." for name in sorted(found - planted)] + [
        f"The check is broken: it missed the planted {name}." for name in sorted(planted - found)
    ]


def main(dexdump: str, r8_log: str) -> None:
    newer = set(unguarded_callers(Path(dexdump).read_text("utf-8", errors="replace")))
    hidden = set(unknown_members(Path(r8_log).read_text("utf-8")))
    found = problems(newer, PLANTED_NEWER, "makes a call newer than Android 11, with no guard")
    found += problems(hidden, PLANTED_HIDDEN, "is hidden, or not part of Android")
    if found:
        sys.exit("\n".join(found))
    print("No call is hidden, or newer than Android 11 and unguarded. The planted ones were found.")


if __name__ == "__main__":
    main(*sys.argv[1:])
