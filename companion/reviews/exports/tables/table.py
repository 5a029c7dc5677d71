"""What each file format is turned into."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple, Protocol

MAX_LINE_CHARACTERS = 1 << 20
SAMPLE_ROWS = 500
HEADER_SEARCH_ROWS = 50
_SAMPLE_CHARACTERS = 4 << 20


class ExportRow(NamedTuple):
    number: int  # a line of CSV, a record of JSON, or a row of a sheet
    cells: Sequence[str]


class Table(NamedTuple):
    header: Sequence[str]
    sample: Sequence[Sequence[str]]  # the cells of the first rows, which `rows` gives too
    rows: Iterator[ExportRow]
    row_word: str
    sheet: str = ""
    other_sheets: Sequence[str] = ()  # those that hold reviews too


class Judge(Protocol):
    """The caller's idea of the table that it is looking for."""

    def header_score(self, cells: Sequence[str]) -> int:
        """Above 0 for a row of familiar column names, and below 0 for a row of values."""

    def table_score(
        self, header: Sequence[str], sample: Sequence[Sequence[str]]
    ) -> tuple[int, int]:
        """Higher for a better table. (0, 0) for one that is of no use."""


def sampled(header: Sequence[str], rows: Iterator[ExportRow], row_word: str) -> Table:
    first, size = [], 0
    for row in islice(rows, SAMPLE_ROWS):
        first.append(row)
        size += sum(map(len, row.cells))
        if size > _SAMPLE_CHARACTERS:
            break
    return Table(header, [row.cells for row in first], chain(first, rows), row_word)


def find_header(top: Sequence[Sequence[str]], judge: Judge) -> tuple[Sequence[str], int]:
    """The header among a grid's first rows, and how many rows stand before the first review.

    A title or a note above the table is narrower than the table. A table may have no header.
    """
    widths = [sum(bool(cell.strip()) for cell in cells) for cells in top]
    filled = sorted(filter(None, widths))
    if not filled:
        return [], len(top)
    usual = filled[len(filled) // 2]
    scores = {at: judge.header_score(top[at]) for at, n in enumerate(widths) if n >= min(usual, 2)}
    best = max(scores, key=lambda at: (scores[at], widths[at] >= usual, -at))
    first = next(at for at, width in enumerate(widths) if width >= usual)
    if scores[best] > 1 or (scores[best] == 1 and widths[best] >= usual):
        return top[best], best + 1
    if scores[first] >= 0:
        return top[first], first + 1
    return [f"column {at + 1}" for at in range(max(map(len, top[first:])))], first
