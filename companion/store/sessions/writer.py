"""Writing to a capture session. Each file appears whole or not at all."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from PIL import Image

from companion.core.errors import CompanionError
from companion.core.screen import Screen
from companion.files.output import UNFINISHED, whole_file
from companion.files.tree_xml import write_tree
from companion.store.sessions.corrections import CORRECTIONS, TEMPLATE, Corrections
from companion.store.sessions.reader import MANIFEST, Session, numbered, numbers_in
from companion.store.sessions.records import (
    FORMAT_VERSION,
    AppRecord,
    Frame,
    Manifest,
    PolicyText,
    Run,
)

FOLDERS = ("frames", "runs", "apps", "policies")


class SessionWriter(Session):
    """For one thread. Get one from `open_session`."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._removed: list[int] = []
        with suppress(CompanionError):  # `report` names the fault, which need not stop a capture
            self._removed = Corrections(folder, self.every_number(), skip_wrong=True).removed

    def add_frame(self, frame: Frame, screen: Screen) -> int:
        """The screen's number, once it is on the disk. The screen must already be blanked."""
        # A deleted screen's number is not given again, or its correction would remove the new one.
        used = [*self.every_number(), *self._removed]
        number = max(used, default=0) + 1
        _write_record(self.picture(number).with_suffix(".json"), frame)
        self._write_screen(number, screen)
        return number

    def replace_frame(self, number: int, frame: Frame, screen: Screen) -> None:
        """The record goes last, so that it never claims more blanking than the other files have."""
        self._write_screen(number, screen)
        _write_record(self.picture(number).with_suffix(".json"), frame)

    def delete_frame(self, number: int) -> None:
        for suffix in (".png", ".xml", ".json"):
            self.picture(number).with_suffix(suffix).unlink(missing_ok=True)

    def delete_unused_apps(self) -> None:
        """An app with no screen left would still show in the session by its name and policy."""
        try:
            frames = [self.frame(number) for number in self.numbers()]
        except CompanionError:
            return  # a damaged screen may belong to any of them
        owners, keys = {frame.owner for frame in frames}, {frame.policy for frame in frames}
        for path, record in self.app_files().items():
            if record.app in owners or record.from_files:
                keys.add(record.policy)
            else:
                path.unlink()
        for path in (self.folder / "policies").glob("*.json"):
            if path.stem not in keys:
                path.unlink()

    def add_run(self, run: Run) -> None:
        _write_record(self._next("runs", ".json"), run)

    def add_app(self, record: AppRecord) -> None:
        _write_record(self._next("apps", ".json"), record)

    def delete_refreshed_apps(self) -> None:
        """Takes out the records that `report --latest` added."""
        for path, record in self.app_files().items():
            if record.refreshed_by:
                path.unlink()

    def add_policy(self, text: PolicyText) -> str:
        key = policy_key(text)
        path = self.folder / "policies" / f"{key}.json"
        if not path.exists():
            _write_record(path, text)
        return key

    def _write_screen(self, number: int, screen: Screen) -> None:
        picture = self.picture(number)
        if screen.nodes:
            with whole_file(picture.with_suffix(".xml")) as file:
                file.write(write_tree(screen.nodes, screen.rotation))
        size = screen.width, screen.height
        image = Image.new("RGB", size) if screen.image is None else Image.fromarray(screen.image)
        with whole_file(picture) as file:
            image.save(file, "PNG", compress_level=3)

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
            f"Another capture is writing to {folder}. Stop it first, or use another folder."
        ) from None
    with lock:
        folder.chmod(0o700)
        if not (folder / MANIFEST).exists():
            _write_record(folder / MANIFEST, Manifest(FORMAT_VERSION))
        for name in FOLDERS:
            if (folder / name).is_symlink():  # in a stranger's session, it could lead anywhere
                raise CompanionError(f"{folder / name} is a link. Put the folder itself there.")
            (folder / name).mkdir(mode=0o700, exist_ok=True)
            for leftover in (folder / name).glob(f".*{UNFINISHED}"):
                leftover.unlink()
        if not (folder / CORRECTIONS).exists():
            with whole_file(folder / CORRECTIONS) as file:
                file.write(TEMPLATE.encode())
        yield SessionWriter(folder)


def _write_record(path: Path, record: msgspec.Struct) -> None:
    with whole_file(path) as file:
        file.write(msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n")
