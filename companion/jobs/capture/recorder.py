"""Turns grabbed screens into a session's frames: find the contexts, blank, then write."""

import hashlib
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from companion.blanking.blanker import Blanker
from companion.core.context import Detection, ScreenState
from companion.core.errors import CompanionError
from companion.core.permission import AppPermissions
from companion.core.screen import Screen
from companion.files.paths import bundled
from companion.inference.models import DOWNLOADS
from companion.jobs.policies.reader_id import reader_id
from companion.phone.owner import Owner
from companion.store.sessions.looks import alike, look_of
from companion.store.sessions.records import Frame, Look
from companion.store.sessions.writer import SessionWriter

if TYPE_CHECKING:
    from companion.detect.detector import Detector

_LIBRARIES = ("companion", "rapidocr", "onnxruntime", "llama-cpp-python")


class Taken(NamedTuple):
    """A screen as the phone showed it. It is not blanked, so it stays in memory."""

    screen: Screen
    owner: Owner
    at: datetime
    permissions: AppPermissions | None = None
    policy: str | None = None


class Recorder:
    """For one thread. `announce` hears of a frame only once it is safe on the disk."""

    def __init__(
        self,
        session: SessionWriter,
        announce: Callable[[int, Frame], None],
        *,
        redact: bool = True,
        skip_repeats: bool = False,
        llm: Path | None = None,
    ) -> None:
        self._session, self._announce, self._llm = session, announce, llm
        self._redact, self._skip_repeats = redact, skip_repeats
        self._blanker = Blanker(passwords_only=not redact)
        self._saved = [look for n in session.numbers() if (look := self._saved_look(n))]
        self._last: Look | None = None

    @cached_property
    def detector(self) -> "Detector":
        from companion.detect.detector import Detector

        return Detector(self._llm)

    def record(self, taken: Taken) -> None:
        screen, owner = taken.screen, taken.owner
        typing = any(node.filled for node in screen.nodes)  # the blanker must see the whole value
        if self._skip_repeats and self._is_last(look_of(screen)) and not typing:
            return
        found = Detection(ScreenState.SKIPPED) if owner.skipped else self._detect(screen)
        blanked = self._blanker.blank(screen, found.contexts, self.detector.lines(screen))
        look = look_of(blanked.screen)
        if self._skip_repeats and any(alike(look, saved) for saved in self._saved):
            return
        frame = Frame(
            app=screen.app,
            owner=None if owner.skipped else owner.app,
            app_version=taken.permissions.app_version if taken.permissions else None,
            taken_at=taken.at,
            host=owner.host,
            width=screen.width,
            height=screen.height,
            state=found.state,
            contexts=blanked.contexts,
            has_picture=screen.image is not None,
            has_tree=len(screen.nodes) > 1,
            redacted=self._redact,
            blanked=blanked.counts,
            policy=taken.policy,
            permissions=taken.permissions,
            look=look,
        )
        number = self._session.add_frame(frame, blanked.screen)
        self._saved.append(look)
        self._announce(number, frame)

    def _detect(self, screen: Screen) -> Detection:
        found = self.detector.detect(screen)
        return found.with_no_picture() if screen.image is None else found

    def _is_last(self, look: Look) -> bool:
        """Saves running the models on a screen that has hardly changed."""
        if self._last and alike(look, self._last):
            return True
        self._last = look
        return False

    def _saved_look(self, number: int) -> Look | None:
        try:
            return self._session.frame(number).look
        except CompanionError:
            return None  # the report names a damaged frame


def versions(llm: Path | None) -> dict[str, str]:
    """A model's version is the start of its SHA-256."""
    found = {name: metadata.version(name) for name in _LIBRARIES}
    found["policy reader"] = reader_id()
    found |= {m.repository: m.sha256[:12] for m in DOWNLOADS if "tokenizer" not in m.name}
    ours = sorted([*bundled("onnx").glob("*.onnx"), *bundled("gguf").glob("*.gguf")])
    for path in [*ours, *([llm] if llm else [])]:
        with path.open("rb") as file:
            found[path.name] = hashlib.file_digest(file, "sha256").hexdigest()[:12]
    return found
