"""A user's corrections to a session's marks."""

import tomllib
from collections.abc import Collection
from pathlib import Path

import msgspec

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.report import ReportMark
from companion.core.text import decode
from companion.store.sessions.records import Frame

CORRECTIONS = "corrections.toml"
MAX_CORRECTIONS_BYTES = 4 << 20
TEMPLATE = f"""\
# Correct a wrong mark here, then run `companion report` on this folder.
# The report gives each screen's number, and under "Marks" each mark's number and box.
# Types: {" ".join(DataType)}
#
# [[correction]]        # take a mark away; with no `mark`, leave the whole screen out
#                       # (`companion report --delete-removed` then deletes its files)
# screen = 3
# mark = 2
# remove = true
#
# [[correction]]        # change a mark's type, text, box or asks
# screen = 3
# mark = 1
# type = "address"
#
# [[correction]]        # add a mark
# screen = 4
# type = "phone"
# box = [64, 410, 1016, 540]    # left, top, right, bottom, in the picture's pixels
# text = "Mobile"
# asks = true           # an input or a prompt
"""


class Correction(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    screen: int
    mark: int | None = None
    remove: bool = False
    type: DataType | None = None
    box: Box | None = None
    text: str | None = None
    asks: bool | None = None

    @property
    def changes(self) -> dict[str, object]:
        fields = {"type": self.type, "box": self.box, "text": self.text, "asks": self.asks}
        return {name: value for name, value in fields.items() if value is not None}


class _File(msgspec.Struct, forbid_unknown_fields=True):
    correction: list[Correction] = []


class Corrections:
    def __init__(self, folder: Path, screens: Collection[int]) -> None:
        self._path = folder / CORRECTIONS
        self._by_screen: dict[int, list[Correction]] = {}
        for correction in self._read():
            self._by_screen.setdefault(correction.screen, []).append(correction)
        self.removed = sorted(
            screen
            for screen, listed in self._by_screen.items()
            if any(each.remove and each.mark is None for each in listed)
        )
        # Screens are numbered in order, so a deleted one can be told from a mistyped number.
        last = max(screens, default=0)
        while last + 1 in self.removed:
            last += 1
        for screen in self._by_screen:
            if not 0 < screen <= last:
                raise self._error(f"there is no screen {screen}")

    def count(self, screen: int) -> int:
        return len(self._by_screen.get(screen, ()))

    def marks(self, screen: int, frame: Frame) -> list[ReportMark]:
        marks = {n: ReportMark(n, context) for n, context in enumerate(frame.contexts, 1)}
        last = len(marks)
        for correction in self._by_screen.get(screen, ()):
            box, number = correction.box, correction.mark
            if box and not box.intersect(Box(0, 0, frame.width, frame.height)).area:
                raise self._error(f"the box {list(box)} covers nothing on screen {screen}")
            if number is None:
                last += 1
                marks[last] = ReportMark(last, self._added(correction), True)
            elif number not in marks:
                raise self._error(f"screen {screen} has no mark {number}")
            elif correction.remove:
                del marks[number]
            else:
                changed = msgspec.structs.replace(marks[number].context, **correction.changes)
                marks[number] = ReportMark(number, changed, True)
        return list(marks.values())

    def _added(self, new: Correction) -> Context:
        if new.type is None or new.box is None:
            raise self._error(f"a new mark on screen {new.screen} needs a type and a box")
        return Context(new.type, "text", new.box, new.text or "", bool(new.asks))

    def _read(self) -> list[Correction]:
        if not self._path.is_file():
            return []
        if self._path.stat().st_size > MAX_CORRECTIONS_BYTES:
            raise self._error(f"it is over {MAX_CORRECTIONS_BYTES >> 20} MB")
        text = "\n".join(decode(self._path.read_bytes()).splitlines())
        try:
            listed = msgspec.convert(tomllib.loads(text), _File).correction
        except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
            raise self._error(str(error)) from None
        for correction in listed:
            if correction.remove == bool(correction.changes):
                raise self._error(
                    f"a correction to screen {correction.screen} must either remove or change. "
                    "To remove one mark, give only `screen`, `mark` and `remove`"
                )
        return listed

    def _error(self, cause: str) -> CompanionError:
        return CompanionError(f"{self._path}: {cause}. Fix that, and run the command again.")
