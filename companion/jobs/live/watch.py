"""What the live job tells those who follow it: the terminal, the mirror, the demo."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import msgspec

from companion.blanking.labels import labels_only
from companion.core.context import Context, ScreenState
from companion.core.note import Note
from companion.core.overlay import Overlay
from companion.core.screen import Screen

if TYPE_CHECKING:
    from companion.render.mirror import Mirror

LiveStage = Literal["tree", "picture", "refresh"]

_SKIP_WORDS = {
    "ignored": "This app is ignored (`companion mutes` undoes that)",
    "paused": "Paused (resume on the phone, or with `companion mutes undo --kind paused`)",
    "locked": "The phone is locked",
    "system": "Nothing is marked on system screens",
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
    def summary(self) -> str:
        """A line with no text from the screen, since a terminal may be logged."""
        result = self.result
        if result.skipped:
            return _SKIP_WORDS[result.skipped]
        found = ", ".join(note.type.label for note in result.notes)
        if not self.complete:
            found = found or "reading…"
        elif result.state is ScreenState.UNREADABLE:
            found = "could not read this screen"
        elif result.state is ScreenState.PARTIAL:
            found = f"{found or 'no marks'} (partly read)"
        elif result.state is ScreenState.UNSUPPORTED_LANGUAGE:
            found = f"{found or 'no marks'} (not in English)"
        parts = [result.app or "unknown app", found or "no marks"]
        if result.app and not self.overlay.has_policy:
            parts.append("no policy stored")
        return " · ".join([*parts, f"{result.latency_ms:.0f} ms"])


class Watcher:
    """Called on the live loop's thread, so keep each call short. `notice` may come from any."""

    def update(self, update: Update) -> None:
        """A screen has its overlay, or a better one."""

    def clear(self, status: str) -> None:
        """No overlay is showing."""

    def notice(self, message: str) -> None:
        """Something that the user should read."""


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


class MirrorWatcher(Watcher):
    def __init__(self, mirror: "Mirror") -> None:
        self._mirror = mirror

    def update(self, update: Update) -> None:
        waiting = not (update.complete or update.overlay.marks) and update.screen.image is None
        if update.result.skipped or waiting:
            self._mirror.clear(update.summary)
        else:
            self._mirror.show(update.screen, update.overlay, update.summary)

    def clear(self, status: str) -> None:
        self._mirror.clear(status)
