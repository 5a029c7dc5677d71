"""Reading a capture session. Nothing here changes it."""

from pathlib import Path
from typing import TypeVar

import msgspec

from companion.core.errors import CompanionError
from companion.core.screen import Screen
from companion.files.images import read_image
from companion.files.tree_xml import MAX_TREE_BYTES, Tree, parse_tree
from companion.store.sessions.records import (
    FORMAT_VERSION,
    AppRecord,
    Frame,
    Manifest,
    PolicyText,
    Run,
)

MANIFEST = "session.json"
MAX_RECORD_BYTES = 64 << 20

R = TypeVar("R")


class Session:
    def __init__(self, folder: Path) -> None:
        if not (folder / MANIFEST).is_file():
            raise CompanionError(
                f"{folder} is not a capture session: it has no {MANIFEST}. Give the folder that "
                "`companion capture --out` wrote."
            )
        version = _read(folder / MANIFEST, Manifest).format
        if version > FORMAT_VERSION:
            raise CompanionError(
                f"The session in {folder} has format {version}, from a newer companion; this one "
                f"reads format {FORMAT_VERSION}. Upgrade companion. The session was not changed."
            )
        self.folder = folder

    def numbers(self) -> list[int]:
        """The screens. A picture is written last, so one that has its picture is whole."""
        return numbers_in(self.folder / "frames", "*.png")

    def every_number(self) -> list[int]:
        """Also the screens of which only some files are there."""
        return numbers_in(self.folder / "frames", "*")

    def picture(self, number: int) -> Path:
        return numbered(self.folder / "frames", number, ".png")

    def frame(self, number: int) -> Frame:
        return _read(self.picture(number).with_suffix(".json"), Frame)

    def screen(self, number: int) -> Screen:
        """The saved picture and tree. A tree that cannot be read is an error, not an empty one."""
        frame, picture = self.frame(number), self.picture(number)
        tree_file = picture.with_suffix(".xml")
        for path in (picture, tree_file):
            if path.is_symlink():  # in a stranger's session, it could pull in a private file
                raise CompanionError(f"{path} is a link. Put the file itself there.")
        tree = Tree((), 0)
        if tree_file.exists():
            with tree_file.open("rb") as file:
                tree = parse_tree(file.read(MAX_TREE_BYTES + 1))
        image = read_image(picture, str(picture)) if frame.has_picture else None
        return Screen(frame.width, frame.height, frame.app, tree.rotation, tree.nodes, image)

    def runs(self) -> list[Run]:
        folder = self.folder / "runs"
        return [_read(numbered(folder, n, ".json"), Run) for n in numbers_in(folder, "*.json")]

    def apps(self, *, as_captured: bool = False) -> dict[str, AppRecord]:
        """The last record of each app. A run whose store had no policy keeps the one before."""
        last: dict[str, AppRecord] = {}
        for record in self.app_files().values():
            if not (as_captured and record.refreshed_by):
                policy = record.policy or last.get(record.app, record).policy
                last[record.app] = msgspec.structs.replace(record, policy=policy)
        return last

    def app_files(self) -> dict[Path, AppRecord]:
        folder = self.folder / "apps"
        paths = (numbered(folder, number, ".json") for number in numbers_in(folder, "*.json"))
        return {path: _read(path, AppRecord) for path in paths}

    def policy(self, key: str) -> PolicyText:
        return _read(self.folder / "policies" / f"{key}.json", PolicyText)


def numbered(folder: Path, number: int, suffix: str) -> Path:
    return folder / f"{number:04}{suffix}"


def numbers_in(folder: Path, pattern: str) -> list[int]:
    stems = {path.stem for path in folder.glob(pattern)}
    return sorted(int(stem) for stem in stems if stem.isdecimal() and stem == f"{int(stem):04}")


def _read(path: Path, kind: type[R]) -> R:
    advice = "Copy it again from the original session."
    if not path.is_file():
        raise CompanionError(f"{path} is missing. {advice}")
    if path.stat().st_size > MAX_RECORD_BYTES:
        raise CompanionError(f"{path} is over {MAX_RECORD_BYTES >> 20} MB. {advice}")
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise CompanionError(f"{path} is damaged ({error}). {advice}") from None
