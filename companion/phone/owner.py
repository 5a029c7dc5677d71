"""Whose screen it is: a dialog, picker or browser tab belongs to the app that opened it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from companion.core.screen import Node, Screen
from companion.core.system_windows import is_address_bar
from companion.core.text import is_package
from companion.files.rules import Rules, load_rules
from companion.phone.adb.device import Phone
from companion.phone.apps import home_apps
from companion.phone.dumps.dumpsys import TopTask, top_task

_ADDRESS = re.compile(
    r"[\s\u200e]*(?:https?://)?(?:[^\s/@]*@)?((?:[\w-]{1,63}\.)+[\w-]{1,63})(?:[:/?#].*|\s*)", re.S
)


class _Surfaces(Rules, frozen=True):
    system: list[str]
    launchers: list[str]
    guests: list[str]


_SURFACES = load_rules(Path(__file__).with_name("surfaces.yaml"), _Surfaces)


class Owner(NamedTuple):
    app: str | None  # None where it is unknown, and then no policy is shown
    host: str | None = None  # what an address bar shows
    skipped: bool = False  # the launcher, Settings, the keyboard, the shade or the lock screen


class OwnerFinder:
    """Finds each screen's owner. With no phone to ask, every app owns its own windows."""

    def __init__(self, phone: Phone | None) -> None:
        self._phone = phone
        self._system: set[str] = set()
        self._last_own_app: str | None = None  # the last screen's app, if it owned that screen
        if phone:
            keyboard = phone.shell(["settings", "get", "secure", "default_input_method"])
            self._system = home_apps(phone) | {keyboard.partition("/")[0]}

    def of(self, screen: Screen) -> Owner:
        app, last_own_app, self._last_own_app = screen.app, self._last_own_app, None
        if app and self._is_system(app):
            return Owner(app, skipped=True)
        host = address_bar_host(screen.nodes)
        owner = app
        # Asking takes a round trip, so it is left out while the user stays inside one app.
        if self._phone and (app is None or app != last_own_app or host):
            task = top_task(self._phone.shell(["dumpsys", "activity", "activities"]))
            if task and task.home and app in (None, *task.packages):
                return Owner(task.packages[-1], skipped=True)
            owner = _opener(app, task)
        if owner and self._is_system(owner):
            return Owner(owner, skipped=True)
        if not owner or not is_package(owner) or is_guest(owner):
            return Owner(None, host)
        if owner == app:
            self._last_own_app = app
        return Owner(owner, host)

    def forget(self) -> None:
        """Call when a screen was missed, so that the next owner is looked up afresh."""
        self._last_own_app = None

    def _is_system(self, package: str) -> bool:
        return package in self._system or is_system_surface(package)


def _opener(app: str | None, task: TopTask | None) -> str | None:
    # A window from outside the top task floats above it, or the user has already moved on.
    return task.packages[-1] if task and app in (None, *task.packages) else None


def is_system_surface(package: str) -> bool:
    return is_launcher(package) or _matches(_SURFACES.system, package)


def is_launcher(package: str) -> bool:
    return _matches(_SURFACES.launchers, package)


def is_guest(package: str) -> bool:
    """A part of Android that only ever acts for an app, such as a permission dialog."""
    return _matches(_SURFACES.guests, package)


def _matches(patterns: list[str], package: str) -> bool:
    return any(re.fullmatch(pattern, package) for pattern in patterns)


def address_bar_host(nodes: Sequence[Node]) -> str | None:
    for node in nodes:
        if not is_address_bar(node.resource_id) or node.focused:
            continue
        if address := _ADDRESS.fullmatch(node.text[:2000]):
            return address[1].lower()
    return None
