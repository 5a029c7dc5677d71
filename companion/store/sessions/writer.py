"""Adding to a capture session. Files are only ever added, and each appears whole or not at all."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import msgspec
from filelock import FileLock, Timeout
from PIL import Image

from companion.core.errors import CompanionError
from companion.core.screen import Screen
from companion.files.tree_xml import write_tree
from companion.store.sessions.corrections import CORRECTIONS, TEMPLATE
from companion.store.sessions.reader import MANIFEST, Session, numbered, numbers_in
from companion.store.sessions.records import (
    FORMAT_VERSION,
    AppRecord,
    Frame,
    Manifest,
    PolicyText,
    Run,
)

_FOLDERS = ("frames", "runs", "apps", "policies")
_UNFINISHED = ".part"


class SessionWriter(Session):
    """For one thread. Get one from `open_session`."""

    def add_frame(self, frame: Frame, screen: Screen) -> int:
        """The screen's number, once it is on the disk. The screen must already be blanked."""
        picture = self._next("frames", ".png")
        _write_record(picture.with_suffix(".json"), frame)
        if screen.nodes:
            with whole_file(picture.with_suffix(".xml")) as file:
                file.write(write_tree(screen.nodes, screen.rotation))
        size = screen.width, screen.height
        image = Image.new("RGB", size) if screen.image is None else Image.fromarray(screen.image)
        with whole_file(picture) as file:
            image.save(file, "PNG", compress_level=3)
        return int(picture.stem)

    def add_run(self, run: Run) -> None:
        _write_record(self._next("runs", ".json"), run)

    def add_app(self, record: AppRecord) -> None:
        _write_record(self._next("apps", ".json"), record)

    def add_policy(self, text: PolicyText) -> str:
        key = policy_key(text)
        path = self.folder / "policies" / f"{key}.json"
        if not path.exists():
            _write_record(path, text)
        return key

    def _next(self, name: str, suffix: str) -> Path:
        """Past every file there, so that even what a killed run left half done is kept."""
        folder = self.folder / name
        return numbered(folder, max(numbers_in(folder, "*"), default=0) + 1, suffix)


def policy_key(text: PolicyText) -> str:
    return hashlib.sha256(msgspec.json.encode(text)).hexdigest()[:16]


def check_folder(folder: Path) -> None:
    """Refuses, untouched, a folder that a capture could neither start nor continue."""
    if (folder / MANIFEST).exists():
        Session(folder)
    elif folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise CompanionError(
            f"{folder} is neither an empty folder nor a capture session. Give --out a new folder."
        )


@contextmanager
def open_session(folder: Path) -> Iterator[SessionWriter]:
    """Starts a session or continues one, and keeps every other capture out of it."""
    check_folder(folder)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock", mode=0o600).acquire(timeout=0)
    except Timeout:
        raise CompanionError(
            f"Another capture is writing to {folder}. Stop it, or give --out another folder."
        ) from None
    with lock:
        folder.chmod(0o700)
        if not (folder / MANIFEST).exists():
            _write_record(folder / MANIFEST, Manifest(FORMAT_VERSION))
        for name in _FOLDERS:
            (folder / name).mkdir(mode=0o700, exist_ok=True)
            for leftover in (folder / name).glob(f".*{_UNFINISHED}"):
                leftover.unlink()
        if not (folder / CORRECTIONS).exists():
            with whole_file(folder / CORRECTIONS) as file:
                file.write(TEMPLATE.encode())
        yield SessionWriter(folder)


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner alone, which takes its name only once it is complete and on the disk."""
    handle, name = tempfile.mkstemp(_UNFINISHED, ".", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder, and journals the rename itself
        parent = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(parent)
        finally:
            os.close(parent)


def _write_record(path: Path, record: msgspec.Struct) -> None:
    with whole_file(path) as file:
        file.write(msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n")
