"""Turns grabbed screens into a session's frames: find the contexts, blank, then write."""

import dataclasses
import hashlib
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from companion.blanking.blanker import Blanked, Blanker, Reading
from companion.core.context import Detection, ScreenState
from companion.core.errors import CompanionError
from companion.core.permission import AppPermissions
from companion.core.screen import Screen
from companion.files.paths import bundled
from companion.inference.models import DOWNLOADS
from companion.jobs.policies.reader_id import reader_id
from companion.phone.owner import Owner
from companion.store.sessions.looks import alike, identical, look_of
from companion.store.sessions.records import BLANKING_VERSION, Frame, Look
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
    second_look: bool = False  # the phone told of no change


class _Written(NamedTuple):
    """A screen that this run saved. Its lines are not blanked, so it stays in memory."""

    number: int
    reading: Reading  # with the tree and marks as saved, and no picture
    texts: list[str]  # what blanking left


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
        self._last: Screen | None = None
        self._written: list[_Written] = []

    @cached_property
    def detector(self) -> "Detector":
        from companion.detect.detector import Detector

        return Detector(self._llm)

    def record(self, taken: Taken) -> None:
        screen, owner = taken.screen, taken.owner
        if self._is_last(screen) and self._skip_repeats:
            return
        found = Detection(ScreenState.SKIPPED) if owner.skipped else self._detect(screen)
        reading = self._read(screen)._replace(contexts=found.contexts)
        blanked = self._blanker.blank(reading)
        look = look_of(blanked.screen, blanked.lines)
        if self._skip_repeats and any(alike(look, saved) for saved in self._saved):
            return
        if taken.second_look and any(look.words == saved.words for saved in self._saved):
            return  # a video or a game, which only moves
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
            blanking=BLANKING_VERSION,
            blanked=blanked.counts,
            policy=taken.policy,
            permissions=taken.permissions,
            look=look,
            all_types=True,
        )
        number = self._session.add_frame(frame, blanked.screen)
        self._saved.append(look)
        bare = dataclasses.replace(blanked.screen, image=None)
        reading = reading._replace(screen=bare, contexts=blanked.contexts)
        self._written.append(_Written(number, reading, blanked.texts))
        self._announce(number, frame)

    def blank_earlier(self) -> None:
        """Takes out of this run's screens each value that only a later screen gave away."""
        for number, reading, texts in self._written:
            if not (self._blanker.knows_value_in(texts) and self._session.picture(number).exists()):
                continue
            frame = self._session.frame(number)
            image = self._session.screen(number).image if frame.has_picture else None
            screen = dataclasses.replace(reading.screen, image=image)
            self._blanker.forget_windows()
            blanked = self._blanker.blank(reading._replace(screen=screen))
            self._session.replace_frame(number, reblanked(frame, blanked), blanked.screen)

    def learn(self, screen: Screen) -> None:
        """Saves nothing, but knows this screen's values if a saved one repeats them."""
        if not self._is_last(screen):
            # The phone leaves typed values out of the tree, so only OCR can read them.
            needs_ocr = hides_text(screen) or any(node.filled for node in screen.nodes)
            self._blanker.learn(self._read(screen) if needs_ocr else Reading(screen))

    def _detect(self, screen: Screen) -> Detection:
        found = self.detector.detect(screen)
        return found.with_no_picture() if screen.image is None else found

    def _read(self, screen: Screen) -> Reading:
        return Reading(screen, (), self.detector.lines(screen), self.detector.frames(screen))

    def _is_last(self, screen: Screen) -> bool:
        """Saves running the models on a screen that has not changed."""
        last, self._last = self._last, screen
        return last is not None and identical(screen, last)

    def _saved_look(self, number: int) -> Look | None:
        try:
            return self._session.frame(number).look
        except CompanionError:
            return None  # the report names a damaged frame


def reblanked(frame: Frame, blanked: Blanked) -> Frame:
    """The record of a screen that was blanked a second time."""
    counts = {kind: max(n, frame.blanked.get(kind, 0)) for kind, n in blanked.counts.items()}
    return replace(
        frame,
        contexts=blanked.contexts,
        blanked=frame.blanked | counts,
        look=look_of(blanked.screen, blanked.lines),
    )


def hides_text(screen: Screen) -> bool:
    """Whether the tree leaves out what the screen says, as with a game or an unread web page."""
    nodes, parents = screen.nodes, {node.parent for node in screen.nodes}
    return not any(node.text or node.description for node in nodes) or any(
        "WebView" in node.class_name and index not in parents for index, node in enumerate(nodes)
    )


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
