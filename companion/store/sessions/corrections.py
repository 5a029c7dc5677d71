"""A user's corrections to a session's marks."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import msgspec

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.report import ReportMark
from companion.core.text import decode
from companion.store.sessions.records import Frame
from companion.store.sessions.toml_tables import Table, TableError, tables_in

CORRECTIONS = "corrections.toml"
MAX_CORRECTIONS_BYTES = 4 << 20
_TYPES = f"The types are: {', '.join(DataType)}"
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


class _Entry(NamedTuple):
    correction: Correction
    table: Table


class Corrections:
    """A wrong correction is an error. With `skip_wrong` it goes into `skipped` instead, unless it
    may have been meant to keep a screen out of the report."""

    def __init__(self, folder: Path, screens: Collection[int], *, skip_wrong: bool = False) -> None:
        self._path, self._skip_wrong = folder / CORRECTIONS, skip_wrong
        self.skipped: dict[int, str] = {}  # what is wrong, by line
        self._by_screen: dict[int, list[_Entry]] = {}
        for table in self._tables():
            try:
                for correction in _corrections_in(table):
                    entry = _Entry(correction, table)
                    self._by_screen.setdefault(correction.screen, []).append(entry)
            except TableError as error:
                self._reject(table, error)
        self.removed = sorted(
            screen
            for screen, entries in self._by_screen.items()
            if any(each.remove and each.mark is None for each, _ in entries)
        )
        # Screens are numbered in order, so a deleted one can be told from a mistyped number.
        last = max(screens, default=0)
        while last + 1 in self.removed:
            last += 1
        for screen in [screen for screen in self._by_screen if not 0 < screen <= last]:
            for _, table in self._by_screen.pop(screen):
                self._reject(table, table.error(f"there is no screen {screen}", "screen"))

    def count(self, screen: int) -> int:
        """After `marks`, it counts only those that could be applied."""
        return len(self._by_screen.get(screen, ()))

    def marks(self, screen: int, frame: Frame) -> list[ReportMark]:
        marks = {n: ReportMark(n, context) for n, context in enumerate(frame.contexts, 1)}
        last, applied = len(marks), []
        for entry in self._by_screen.get(screen, ()):
            correction, number = entry.correction, entry.correction.mark
            if error := _misfit(entry, frame, marks):
                self._reject(entry.table, error)
                continue
            applied.append(entry)
            if number is None:
                assert correction.type and correction.box
                last += 1
                added = Context(correction.type, "text", correction.box)
                marks[last] = ReportMark(last, _changed(added, correction), True)
            elif correction.remove:
                del marks[number]
            else:
                context = _changed(marks[number].context, correction)
                marks[number] = ReportMark(number, context, True)
        self._by_screen[screen] = applied
        return list(marks.values())

    def _tables(self) -> list[Table]:
        if not self._path.is_file():
            return []
        if self._path.stat().st_size > MAX_CORRECTIONS_BYTES:
            raise CompanionError(
                f"{self._path} is over {MAX_CORRECTIONS_BYTES >> 20} MB. Shorten it."
            )
        return tables_in(decode(self._path.read_bytes()))

    def _reject(self, table: Table, error: TableError) -> None:
        keys = table.key_lines().keys()
        may_remove_screen = "mark" not in keys and ("remove" in keys or not keys & {"type", "box"})
        if may_remove_screen or not self._skip_wrong:
            raise CompanionError(
                f"{self._path}, line {error.line}: {error.cause}. Fix that, then run "
                "`companion report` on the folder."
            ) from None
        self.skipped[error.line] = error.cause


def _corrections_in(table: Table) -> list[Correction]:
    try:
        listed = msgspec.convert(table.parse(), _File).correction
    except TableError as error:
        if error.line == table.key_lines().get("type"):
            error.cause += f". Put the type in quotes. {_TYPES}"
        raise
    except msgspec.ValidationError as error:
        raise _in_plain_words(str(error), table) from None
    for each in listed:
        if each.remove == bool(each.changes):
            raise table.error(
                f"a correction to screen {each.screen} must either remove or change. "
                "To remove one mark, give only `screen`, `mark` and `remove`"
            )
        if each.mark is None and not (each.remove or (each.type and each.box)):
            raise table.error(f"a new mark on screen {each.screen} needs a type and a box")
    return listed


def _in_plain_words(message: str, table: Table) -> TableError:
    """msgspec's message ends with a path, such as `$.correction[0].type`."""
    cause, _, path = message.partition(" - at `")
    if unknown := re.search(r"unknown field `(.*)`", cause):
        keys = ", ".join(Correction.__struct_fields__)
        form = f"Each correction starts with [[correction]], and its keys are: {keys}"
        return table.error(f"`{unknown[1]}` is not known here. {form}", unknown[1])
    key = re.findall(r"\.(\w+)", f".correction{path}")[-1]
    if key == "type":
        wrong = cause.removeprefix("Invalid enum value ") if "enum" in cause else "that"
        return table.error(f"{wrong} is not a data type. {_TYPES}", key)
    return table.error(f"`{key}` is wrong ({cause})", key)


def _misfit(entry: _Entry, frame: Frame, marks: Collection[int]) -> TableError | None:
    screen, box, number = entry.correction.screen, entry.correction.box, entry.correction.mark
    if box and not box.intersect(Box(0, 0, frame.width, frame.height)).area:
        size = f"{frame.width} by {frame.height}"
        cause = f"the box {list(box)} covers nothing on screen {screen}, which is {size}"
        return entry.table.error(cause, "box")
    if number is not None and number not in marks:
        return entry.table.error(f"screen {screen} has no mark {number}", "mark")
    return None


def _changed(context: Context, correction: Correction) -> Context:
    changed = msgspec.structs.replace(context, **correction.changes)
    return msgspec.structs.replace(changed, field=changed.field and changed.asks)
