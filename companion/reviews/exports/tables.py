"""CSV and JSON files as a stream of rows. The caller says which header it is looking for."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import IO, Any, NamedTuple

import ijson
from bs4.dammit import EncodingDetector

from companion.core.errors import CompanionError
from companion.core.text import decode, encoding_of
from companion.files.formats import binary_format

MAX_LINE_CHARACTERS = 1 << 20
MAX_JSON_DEPTH = 32
_HEADER_SEARCH_LINES = 50
_HEADER_SEARCH_EVENTS = 5000
_SEPARATORS = ",;\t|"
_NOT_ASCII = bytes(range(128, 256))
_ADVICE = {
    "zip": "an Excel workbook or a zip archive. Unpack it, or save the sheet as CSV",
    "xlsx": "an Excel workbook. Save the sheet as CSV",
    "xls": "an Excel workbook. Save the sheet as CSV",
    "gz": "compressed. Unpack it with gunzip",
}

HeaderScore = Callable[[Sequence[str]], int]  # 0 for a row that cannot be the header


class ExportRow(NamedTuple):
    number: int  # a line of CSV, or a record of JSON
    cells: Sequence[str]


class Table(NamedTuple):
    header: Sequence[str]
    rows: Iterator[ExportRow]
    row_word: str


@contextmanager
def read_table(file: IO[bytes], score: HeaderScore) -> Iterator[Table]:
    head = file.read(8192)
    body, marked = EncodingDetector.strip_byte_order_mark(head)
    kind = None if marked else binary_format(head)
    if kind in _ADVICE:
        raise CompanionError(f"It is {_ADVICE[kind]}.")
    if kind or (not marked and b"\0" in body and b"\n" not in body):
        raise CompanionError("It is not a text file. Give a CSV or JSON export.")
    encoding = marked or encoding_of(_first_not_ascii(file))
    file.seek(len(head) - len(body))
    first = body.decode(encoding, "replace").lstrip()
    if not first:
        raise CompanionError("It is empty. Export the reviews again.")
    with io.TextIOWrapper(file, encoding, "replace", newline="") as text:
        yield _json_table(text, score) if first[0] in "[{" else _csv_table(text, score)


def _first_not_ascii(file: IO[bytes]) -> bytes:
    """A sample that shows the file's encoding, as plain ASCII fits them all."""
    file.seek(0)
    while chunk := file.read(1 << 16):
        if not chunk.isascii():
            sample = chunk + file.read(1024)
            return sample.rstrip(_NOT_ASCII) if file.read(1) else sample  # cut no character in two
    return b""


def _lines(text: IO[str]) -> Iterator[str]:
    while line := text.readline(MAX_LINE_CHARACTERS):
        if len(line) == MAX_LINE_CHARACTERS:
            raise CompanionError(
                f"It has a line of over {MAX_LINE_CHARACTERS:,} characters. Give a CSV or JSON "
                "export with one review in each row."
            )
        yield line


def _csv_table(text: IO[str], score: HeaderScore) -> Table:
    lines = _lines(text)
    top = list(islice(lines, _HEADER_SEARCH_LINES))
    candidates = [
        (
            next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True)),
            at,
            separator,
        )
        for at, line in enumerate(top)
        for separator in _SEPARATORS
    ]
    header, at, separator = max(candidates, key=lambda found: (score(found[0]), -found[1]))
    if not score(header):  # show the user the row that looks most like a header
        header, at, separator = max(candidates, key=lambda found: (len(found[0]) > 1, -found[1]))
    rows = _csv_rows(chain(top[at + 1 :], lines), separator, at + 1)
    return Table(header, (row for row in rows if row.cells != header), "line")


def _csv_rows(lines: Iterator[str], separator: str, skipped: int) -> Iterator[ExportRow]:
    # Strict, because otherwise one stray quote silently swallows the rows after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = skipped + 1
    try:
        for cells in reader:
            if any(cells):
                yield ExportRow(number, cells)
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        raise CompanionError(
            f"The row at line {number} is broken CSV ({error}). Mend its quotation marks, or "
            "export the reviews again."
        ) from None


class _Utf8:
    """The bytes that ijson wants, whatever the file's encoding."""

    def __init__(self, text: IO[str]) -> None:
        self._text = text

    def read(self, size: int) -> bytes:
        return self._text.read(size).encode()


def _json_table(text: IO[str], score: HeaderScore) -> Table:
    events = _json_events(text)
    top = list(islice(events, _HEADER_SEARCH_EVENTS))
    keys: dict[str, dict[str, None]] = {}
    for place, event, key in top:
        if event == "map_key" and place.rpartition(".")[2] in ("", "item"):
            keys.setdefault(place, {})[key] = None
    if not keys:
        raise CompanionError("It holds no list of reviews. Export the reviews again.")
    place = max(keys, key=lambda place: (score(list(keys[place])), len(keys[place])))
    header = list(keys[place])
    return Table(header, _json_rows(chain(top, events), place, header), "record")


def _json_events(text: IO[str]) -> Iterator[tuple[str, str, Any]]:
    try:
        for event in ijson.parse(_Utf8(text), multiple_values=True):
            if event[1] in ("start_array", "start_map") and event[0].count(".") > MAX_JSON_DEPTH:
                raise CompanionError("It is nested too deeply to be an export. Check the file.")
            yield event
    except (ijson.JSONError, ValueError, ArithmeticError) as error:
        cause = error.args[0] if isinstance(error, ijson.JSONError) else str(error)
        first_line = (decode(cause) if isinstance(cause, bytes) else cause).partition("\n")[0]
        raise CompanionError(
            f"It is broken JSON ({first_line.rstrip('. ')}). Export the reviews again."
        ) from None


def _json_rows(
    events: Iterator[tuple[str, str, Any]], place: str, header: Sequence[str]
) -> Iterator[ExportRow]:
    positions = {f"{place}.{key}" if place else key: at for at, key in enumerate(header)}
    number, cells = 0, [""] * len(header)
    for where, event, value in events:
        if event in ("string", "number") and where in positions:
            cells[positions[where]] = str(value)
        elif event == "end_map" and where == place:
            number += 1
            yield ExportRow(number, cells)
            cells = [""] * len(header)
