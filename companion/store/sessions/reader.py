"""Reading a capture session. Nothing here changes it."""

from pathlib import Path
from typing import TypeVar

import msgspec

from companion.core.errors import CompanionError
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

    def picture(self, number: int) -> Path:
        return numbered(self.folder / "frames", number, ".png")

    def frame(self, number: int) -> Frame:
        return _read(self.picture(number).with_suffix(".json"), Frame)

    def runs(self) -> list[Run]:
        return self._all("runs", Run)

    def apps(self) -> dict[str, AppRecord]:
        return {record.app: record for record in self._all("apps", AppRecord)}

    def policy(self, key: str) -> PolicyText:
        return _read(self.folder / "policies" / f"{key}.json", PolicyText)

    def _all(self, name: str, kind: type[R]) -> list[R]:
        folder = self.folder / name
        return [_read(numbered(folder, n, ".json"), kind) for n in numbers_in(folder, "*.json")]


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
