"""Screenshots and recordings, saved into a session as a capture would save them."""

import dataclasses
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from companion.core.audit import InputFile
from companion.core.errors import CompanionError
from companion.core.screen import Screen
from companion.core.text import is_package, printable
from companion.files.frames import IMAGE_SUFFIXES, frame_info, load_screen
from companion.files.inputs import sha256_of
from companion.files.recordings import RECORDING_SUFFIXES, settled_frames
from companion.jobs.capture.recorder import Recorder, Taken
from companion.phone.owner import Owner, address_bar_host, is_system_surface
from companion.store.sessions.records import AppRecord
from companion.store.sessions.writer import SessionWriter

MAX_FILES = 5000
_UNSUPPORTED_SUFFIXES = (".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff")


def screen_files(given: Path, *, outside: Path | None = None) -> list[Path]:
    """At any depth, with 2 before 10. Hidden files, and those in `outside`, are left out.

    A picture that we cannot open is listed too, so that it fails and is not passed over.
    """
    if not given.is_dir():
        if not given.is_file():
            raise CompanionError(f"{given} does not exist. Check the path.")
        return [given]
    suffixes = (*IMAGE_SUFFIXES, *RECORDING_SUFFIXES, *_UNSUPPORTED_SUFFIXES)
    found = [
        path
        for path in given.rglob("*")
        if path.suffix.lower() in suffixes
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(given).parts)
        and not (outside and path.resolve().is_relative_to(outside.resolve()))
    ]
    if not found:
        raise CompanionError(f"{given} holds no screenshot or recording. Check the path.")
    if len(found) > MAX_FILES:
        raise CompanionError(f"{given} holds over {MAX_FILES:,} screenshots. Give a part of them.")
    return sorted(found, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), str(path)))


class ScreenImport:
    def __init__(self, session: SessionWriter, app: AppRecord) -> None:
        self._app = app
        self._saved: list[int] = []
        self._recorder = Recorder(session, lambda number, frame: self._saved.append(number))
        self.files: list[InputFile] = []
        self.problems: list[str] = []

    def add_all(
        self, paths: Sequence[Path], given: Path, progress: Callable[[int, int], None]
    ) -> None:
        """A file that cannot be read does not stop the rest."""
        for done, path in enumerate(paths):
            progress(done, len(paths))
            try:
                self._add(path, given if given.is_dir() else given.parent)
            except CompanionError as error:
                self.problems.append(printable(str(error)))
        self._recorder.blank_earlier()

    def _add(self, path: Path, folder: Path) -> None:
        listed, first = _listed(path, folder), len(self._saved)
        seconds: list[float] = []
        try:
            for taken, at in self._screens_in(path):
                self._recorder.record(taken)
                seconds += [] if at is None else [round(at, 1)]
        except CompanionError:
            listed = replace(listed, failed=True)
            raise
        finally:  # a recording that breaks off has given some screens
            screens = tuple(self._saved[first:])
            self.files.append(replace(listed, screens=screens, seconds=tuple(seconds)))
        if (tree := path.with_suffix(".xml")).is_file():
            self.files.append(_listed(tree, folder))

    def _screens_in(self, path: Path) -> Iterator[tuple[Taken, float | None]]:
        if path.suffix.lower() not in RECORDING_SUFFIXES:
            yield self._taken(load_screen(path), path), None
            return
        for seconds, pixels in settled_frames(path):
            height, width = pixels.shape[:2]
            yield self._taken(Screen(width, height, image=pixels), path), seconds

    def _taken(self, screen: Screen, path: Path) -> Taken:
        """A screen is the audited app's, unless its own files say otherwise."""
        info = frame_info(path)
        if (screen.app or "").startswith(f"{self._app.app}."):  # a debug build of it
            screen = dataclasses.replace(screen, app=self._app.app)
        app = info.owner if info.owner and is_package(info.owner) else self._app.app
        is_system = is_system_surface(screen.app or "") or is_system_surface(app)
        owner = Owner(app, address_bar_host(screen.nodes), skipped=is_system)
        at = info.taken_at or datetime.fromtimestamp(int(path.stat().st_mtime), UTC)
        if app != self._app.app or is_system:
            return Taken(screen, owner, at.astimezone(UTC))
        return Taken(screen, owner, at.astimezone(UTC), self._app.permissions, self._app.policy)


def _listed(path: Path, folder: Path) -> InputFile:
    return InputFile("screens", printable(path.relative_to(folder).as_posix()), sha256_of(path))
