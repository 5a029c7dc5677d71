"""Parsers for what `dumpsys` prints about tasks, windows, displays and accessibility."""

import re
from typing import NamedTuple

# Android 13 has a stray brace before the task number.
_RECORD = r"ActivityRecord\{\w+ u\d+ ([\w.]+)/[^\s}]+\}? t(\d{1,9})"
_RESUMED = re.compile(rf"ResumedActivity[:=] ?{_RECORD}")
_FOCUSED = re.compile(rf" ResumedActivity: ?{_RECORD}")
_HISTORY = re.compile(rf"\* Hist +#\d+: {_RECORD}")
_FOCUS = re.compile(r"mCurrentFocus=Window\{\w+ u\d+ ([^}\n]*)\}")


class TopTask(NamedTuple):
    packages: tuple[str, ...]  # of its activities, from the one in front to the one that began it
    home: bool


class AccessibilityServices(NamedTuple):
    bound_labels: tuple[str, ...]  # Android names bound services only by their labels
    enabled: tuple[str, ...]
    binding: tuple[str, ...]
    crashed: tuple[str, ...]


def top_task(activities: str) -> TopTask | None:
    """From `dumpsys activity activities`. There is none while the phone sleeps or is locked."""
    # A split screen has two resumed activities; the summary line names the one in use.
    resumed = _FOCUSED.search(activities) or _RESUMED.search(activities)
    if not resumed:
        return None
    package, task = resumed.groups()
    history = [name for name, number in _HISTORY.findall(activities) if number == task]
    home = re.search(rf"Task\{{\w+ #{task} [^}}\n]*type=(home|recents)", activities)
    return TopTask(tuple(history or [package]), bool(home))


def focused_window(displays: str) -> str | None:
    """From `dumpsys window displays`: `package/activity`, or a title such as NotificationShade."""
    found = _FOCUS.search(_main_display(displays))
    return found[1] if found else None


def display_size(displays: str) -> tuple[int, int] | None:
    """From `dumpsys window displays`: the main display's width and height, as it is now turned."""
    found = re.search(r" cur=([1-9][0-9]{1,3})x([1-9][0-9]{1,3}) ", _main_display(displays))
    return (int(found[1]), int(found[2])) if found else None


def _main_display(displays: str) -> str:
    return displays.partition("Display: mDisplayId=0")[2].partition("Display: mDisplayId=")[0]


def display_ids(surface_flinger: str) -> list[str]:
    """From `dumpsys SurfaceFlinger --display-id`."""
    return re.findall(r"^Display ([0-9]+) ", surface_flinger, re.MULTILINE)


def accessibility_services(accessibility: str) -> AccessibilityServices:
    """From `dumpsys accessibility`, over all users. Samsung has lower-case titles, and numbers
    its items where Android puts them in braces."""

    def listed(title: str, item: str) -> tuple[str, ...]:
        # A list may run over several lines, and ends at the next title or with its user.
        end = r"^\s*[A-Za-z][\w ]*:|\}\]\s*$|\Z"
        sections = re.findall(
            rf"\b{title} services:(.*?)(?={end})", accessibility, re.M | re.S | re.I
        )
        return tuple(name for section in sections for name in re.findall(item, section))

    component = r"[\w.]+/[\w.$]+"
    return AccessibilityServices(
        listed("Bound", r"Service\[label=([^,\n]*)"),
        listed("Enabled", component),
        listed("Binding", component),
        listed("Crashed", component),
    )
