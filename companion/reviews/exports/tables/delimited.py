"""CSV, with any of the usual separators, and perhaps a title above the header."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import IO, NamedTuple

from companion.core.errors import CompanionError
from companion.reviews.exports.tables.table import (
    HEADER_SEARCH_ROWS,
    MAX_LINE_CHARACTERS,
    ExportRow,
    Judge,
    Table,
    find_header,
    sampled,
)

_SEPARATORS = ",;\t|"


class _Dialect(NamedTuple):
    fit: tuple[int, ...]
    separator: str
    header: Sequence[str]
    skipped: int  # lines before the first review


def csv_table(text: IO[str], judge: Judge) -> Table:
    lines = _lines(text)
    top = list(islice(lines, HEADER_SEARCH_ROWS))
    dialects = (_dialect(top, separator, judge) for separator in _SEPARATORS)
    _, separator, header, skipped = max(dialects, key=lambda dialect: dialect.fit)
    rows = _rows(chain(top[skipped:], lines), separator, skipped)
    return sampled(header, (row for row in rows if row.cells != header), "line")


def _dialect(top: Sequence[str], separator: str, judge: Judge) -> _Dialect:
    reader = csv.reader(top, delimiter=separator, skipinitialspace=True)
    grid, lines_before = [], [0]
    with suppress(csv.Error):  # `_rows` reports it, with the line
        for cells in reader:
            grid.append(cells)
            lines_before.append(reader.line_num)
    header, start = find_header(grid, judge)
    widths = Counter(len(cells) for cells in grid[start:] if any(cells))
    width, count = max(widths.items(), key=lambda pair: pair[1], default=(len(header), 0))
    is_regular = width > 1 and 2 * count >= widths.total() and width >= len(header) - 1
    score = judge.header_score(header)
    fit = (score if score > 1 else 0, is_regular, score, len(header) if is_regular else 0)
    return _Dialect(fit, separator, header, lines_before[start])


def _lines(text: IO[str]) -> Iterator[str]:
    while line := text.readline(MAX_LINE_CHARACTERS):
        if len(line) == MAX_LINE_CHARACTERS:
            raise CompanionError(
                f"It has a line of over {MAX_LINE_CHARACTERS:,} characters. Give an export with "
                "one review in each row."
            )
        yield line


def _rows(lines: Iterator[str], separator: str, skipped: int) -> Iterator[ExportRow]:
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
