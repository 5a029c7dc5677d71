"""Joins the live job to the mirror, in both directions."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from companion.core.action import Action
from companion.jobs.live.watch import Update, Watcher
from companion.store.mutes import Mute

if TYPE_CHECKING:
    from companion.render.mirror.page import Mirror


class MirrorWatcher(Watcher):
    def __init__(self, mirror: "Mirror") -> None:
        self._mirror = mirror

    def update(self, update: Update) -> None:
        result = update.result
        if result.skipped:
            self._mirror.clear(update.findings, result.app if result.skipped == "ignored" else None)
        else:
            self._mirror.show(update.screen, update.overlay, update.findings, update.complete)

    def clear(self, status: str) -> None:
        self._mirror.moving(status)

    def notice(self, message: str) -> None:
        self._mirror.tell(message)

    def link_down(self, reason: str, is_new: bool = True) -> None:
        self._mirror.set_outage(reason)

    def link_up(self) -> None:
        self._mirror.set_outage(None)

    def mutes_changed(self, mutes: Sequence[Mute]) -> None:
        self._mirror.set_mutes(mutes)

    def take_actions(self) -> list[Action]:
        return self._mirror.take_actions()


class RouteNotices:
    """A route's warnings. Some come before the mirror is open, and are kept for it."""

    def __init__(self, tell_terminal: Callable[[str], None]) -> None:
        self._tell_terminal = tell_terminal
        self._early: list[str] = []
        self._mirror: Mirror | None = None

    def __call__(self, message: str) -> None:
        self._tell_terminal(message)
        if self._mirror:
            self._mirror.tell(message, lasting=True)
        else:
            self._early.append(message)

    def show_in(self, mirror: "Mirror") -> None:
        self._mirror = mirror
        for message in self._early:
            mirror.tell(message, lasting=True)
