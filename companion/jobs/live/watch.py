"""What the live job tells those who follow it: the terminal, the mirror, the demo."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from companion.blanking.labels import labels_only
from companion.core.action import Action
from companion.core.context import Context, ScreenState
from companion.core.datatypes import DataType
from companion.core.note import Note
from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.core.text import is_package
from companion.store.mutes import Mute

LiveStage = Literal["tree", "picture", "refresh"]

_SKIP_WORDS = {
    "ignored": "{app} is ignored, so nothing is read from it",
    "paused": "Paused, so nothing is read",
    "locked": "The phone is locked",
    "system": "Nothing is marked on system screens",
}
_CAVEATS = {
    ScreenState.PARTIAL: "partly read",
    ScreenState.UNSUPPORTED_LANGUAGE: "in a language that we do not read",
}


class LiveResult(msgspec.Struct, frozen=True):
    """One overlay, as `live --json` prints it."""

    app: str | None
    state: ScreenState
    contexts: tuple[Context, ...] = ()
    notes: tuple[Note, ...] = ()
    notices: tuple[str, ...] = ()
    host: str | None = None
    skipped: str | None = None  # why: ignored, paused, locked or system
    seq: int = 0  # the same for every overlay of one screen
    stage: LiveStage = "tree"
    latency_ms: float = 0.0  # from the tree's arrival to this screen's first overlay
    hidden: tuple[DataType, ...] = ()  # on the screen, but left out because the user hid them


@dataclass(frozen=True)
class Update:
    screen: Screen  # it has a picture once that has come
    overlay: Overlay
    result: LiveResult
    complete: bool  # True once the picture has been read, or given up on

    @property
    def without_values(self) -> LiveResult:
        """The result with only labels in its marks' texts, since output may be logged."""
        contexts = labels_only(self.result.contexts, self.screen)
        return msgspec.structs.replace(self.result, contexts=contexts)

    @property
    def findings(self) -> str:
        """The app and what it asks for, with no text from the screen."""
        result = self.result
        if result.skipped:
            return _SKIP_WORDS[result.skipped].format(app=result.app or "This app")
        found = [", ".join(note.type.label for note in result.notes)] if result.notes else []
        found += [f"{kind.label} is hidden in this app" for kind in result.hidden]
        if not self.complete:
            found = found or ["reading…"]
        elif result.state is ScreenState.UNREADABLE:
            found = ["could not read this screen"]
        elif caveat := _CAVEATS.get(result.state):
            found = [f"{' · '.join(found) or 'no marks'} ({caveat})"]
        parts = [result.app or "unknown app", *(found or ["no marks"])]
        if result.app and not self.overlay.has_policy:
            parts.append("no policy stored")
        return " · ".join(parts)

    @property
    def summary(self) -> str:
        """The findings for a terminal, with the command that undoes a mute."""
        result = self.result
        line = self.findings if result.skipped else f"{self.findings} · {result.latency_ms:.0f} ms"
        app = f" {result.app}" if result.app and is_package(result.app) else ""
        if result.skipped == "paused":
            return f"{line}. To resume, run `companion mutes undo --kind paused`"
        if result.skipped == "ignored" or result.hidden:
            kind = result.skipped or "hidden"
            return f"{line}. To undo that, run `companion mutes undo{app} --kind {kind}`"
        return line


class Watcher:
    """Called on the live loop's thread, so keep each call short. `notice` may come from any."""

    def update(self, update: Update) -> None:
        """A screen has its overlay, or a better one."""

    def clear(self, status: str) -> None:
        """No overlay is showing."""

    def notice(self, message: str) -> None:
        """Something that the user should read."""

    def link_down(self, reason: str, is_new: bool = True) -> None:
        """The phone is lost, or another try has failed. `is_new` is false for a repeated reason."""
        if is_new:
            self.notice(reason)

    def link_up(self) -> None:
        self.notice("Connected again.")

    def mutes_changed(self, mutes: Sequence[Mute]) -> None:
        """Every mute, at the start and whenever they may have changed."""

    def take_actions(self) -> list[Action]:
        """What the user has asked for here since the last call."""
        return []


class Watchers(Watcher):
    def __init__(self, *watchers: Watcher) -> None:
        self._all = watchers

    def update(self, update: Update) -> None:
        for watcher in self._all:
            watcher.update(update)

    def clear(self, status: str) -> None:
        for watcher in self._all:
            watcher.clear(status)

    def notice(self, message: str) -> None:
        for watcher in self._all:
            watcher.notice(message)

    def link_down(self, reason: str, is_new: bool = True) -> None:
        for watcher in self._all:
            watcher.link_down(reason, is_new)

    def link_up(self) -> None:
        for watcher in self._all:
            watcher.link_up()

    def mutes_changed(self, mutes: Sequence[Mute]) -> None:
        for watcher in self._all:
            watcher.mutes_changed(mutes)

    def take_actions(self) -> list[Action]:
        return [action for watcher in self._all for action in watcher.take_actions()]
