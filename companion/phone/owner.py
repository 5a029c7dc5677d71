"""Whose screen it is. A system dialog, a picker or a browser tab belongs to the app that opened
it. Any other app owns its windows, even inside another's task, as a payment app may be."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from companion.core.screen import Node, Screen
from companion.core.system_windows import is_address_bar
from companion.core.text import is_package
from companion.files.rules import Rules, load_rules
from companion.phone.adb.device import Phone
from companion.phone.apps import home_apps
from companion.phone.dumps.dumpsys import focused_window, top_task

_ADDRESS = re.compile(
    r"[\s\u200e]*(?:https?://)?(?:[^\s/@]*@)?((?:[\w-]{1,63}\.)+[\w-]{1,63})(?:[:/?#].*|\s*)", re.S
)


class _Surfaces(Rules, frozen=True):
    system: list[str]
    launchers: list[str]
    prompts: list[str]
    guests: list[str]
    tabs_and_pickers: list[str]


_SURFACES = load_rules(Path(__file__).with_name("surfaces.yaml"), _Surfaces)


class Owner(NamedTuple):
    app: str | None  # None where it is unknown, and then no policy is shown
    host: str | None = None  # what an address bar shows
    skipped: bool = False  # the launcher, Settings, the keyboard, the shade or the lock screen
    beneath: tuple[str, ...] = ()  # the task's other apps, which may show through this window
    prompt: str | None = None  # the package of a permission dialog that the phone could not name

    def shows_any(self, apps: Collection[str]) -> bool:
        """Whether a picture of this screen could hold one of these apps."""
        return any(app in apps for app in (self.app, *self.beneath))


class OwnerFinder:
    """Finds each screen's owner. With no phone to ask, every app owns its own windows."""

    def __init__(self, phone: Phone | None) -> None:
        self._phone = phone
        self._system: set[str] = set()
        self._last_own_app: str | None = None  # the last screen's app, if alone in its task
        if phone:
            keyboard = phone.shell(["settings", "get", "secure", "default_input_method"])
            self._system = home_apps(phone) | {keyboard.partition("/")[0]}

    def of(self, screen: Screen) -> Owner:
        app, last_own_app, self._last_own_app = screen.app, self._last_own_app, None
        if app and self._is_system(app):
            return Owner(app, skipped=True)
        host = address_bar_host(screen.nodes)
        packages: tuple[str, ...] = (app,) if app else ()
        # Asking takes a round trip, so it is left out while the user stays inside one app.
        if self._phone and (app is None or app != last_own_app or host):
            task = top_task(self._phone.shell(["dumpsys", "activity", "activities"]))
            if task and task.home and app in (None, *task.packages):
                return Owner(task.packages[-1], skipped=True)
            packages = task.packages if task else ()
        window = app or next(iter(packages), None)
        if not window:
            return Owner(None)
        if window in packages:
            owner = owner_of(window, packages[packages.index(window) :], host)
        else:  # it floats above the top task, or Android lists its task late
            owner = None if _borrows(window, host) else owner_of(window, (), host)
        if owner and self._is_system(owner):
            return Owner(owner, skipped=True)
        beneath = tuple(dict.fromkeys(name for name in packages if name not in (window, owner)))
        if owner == app and packages and not beneath:
            self._last_own_app = app
        is_prompt_in_front = not app and is_prompt(window) and self._has_focus(window)
        return Owner(owner, host, beneath=beneath, prompt=window if is_prompt_in_front else None)

    def forget(self) -> None:
        """Call when a screen was missed, so that the next owner is looked up afresh."""
        self._last_own_app = None

    def _is_system(self, package: str) -> bool:
        return package in self._system or is_system_surface(package)

    def _has_focus(self, package: str) -> bool:
        """An activity is on top before its window is, and until then the app's own is showing."""
        displays = self._phone.shell(["dumpsys", "window", "displays"]) if self._phone else ""
        return (focused_window(displays) or "").startswith(f"{package}/")


def owner_of(window: str, task: Sequence[str], host: str | None) -> str | None:
    """`task` gives the apps under the window, nearest first. `host` is from its address bar."""
    openers = [name for name in task if name != window and not is_guest(name)]
    if not _borrows(window, host):
        candidates = [window]
    elif is_prompt(window):  # it names the app right under it, even if that is a browser
        candidates = openers
    else:
        apps = [name for name in openers if not _borrows(name, None)]
        candidates = apps + (openers if is_guest(window) else [window])
    return candidates[0] if candidates and is_package(candidates[0]) else None


def _borrows(package: str, host: str | None) -> bool:
    return bool(host) or is_guest(package) or _matches(_SURFACES.tabs_and_pickers, package)


def is_system_surface(package: str) -> bool:
    return is_launcher(package) or _matches(_SURFACES.system, package)


def is_launcher(package: str) -> bool:
    return _matches(_SURFACES.launchers, package)


def is_guest(package: str) -> bool:
    """A part of Android that only ever acts for an app, such as a permission dialog."""
    return is_prompt(package) or _matches(_SURFACES.guests, package)


def is_prompt(package: str) -> bool:
    return _matches(_SURFACES.prompts, package)


def _matches(patterns: list[str], package: str) -> bool:
    return any(re.fullmatch(pattern, package) for pattern in patterns)


def address_bar_host(nodes: Sequence[Node]) -> str | None:
    for node in nodes:
        if not is_address_bar(node.resource_id) or node.focused:
            continue
        if address := _ADDRESS.fullmatch(node.text[:2000]):
            return address[1].lower()
    return None
