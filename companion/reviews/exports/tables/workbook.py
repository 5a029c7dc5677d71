"""Excel workbooks. Rows are streamed, but a workbook keeps its texts in one list that is not."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import IO, Any

import openpyxl
from openpyxl.utils.escape import unescape

from companion.core.errors import CompanionError
from companion.reviews.exports.tables.table import (
    HEADER_SEARCH_ROWS,
    ExportRow,
    Judge,
    Table,
    find_header,
    sampled,
)

MAX_LOADED_BYTES = 100_000_000  # unpacked, of all that is not a sheet's rows
MAX_UNPACKED_BYTES = 4 << 30


@contextmanager
def workbook_table(file: IO[bytes], judge: Judge, sheet: str | None) -> Iterator[Table]:
    """The sheet of that name, or else the one that looks most like reviews."""
    with _explaining_damage():
        _check_contents(file)
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        tables = [_table(one, judge) for one in book.worksheets]
        if sheet:
            yield _named(tables, sheet)
            return
        scores = {table.sheet: judge.table_score(table.header, table.sample) for table in tables}
        best = max(tables, key=lambda table: scores[table.sheet], default=None)
        if best is None or not best.header:
            raise CompanionError("It is empty. Export the reviews again.")
        like_it = (name for name, score in scores.items() if score[0] == scores[best.sheet][0])
        yield best._replace(other_sheets=[name for name in like_it if name != best.sheet])


def _named(tables: list[Table], sheet: str) -> Table:
    for table in tables:
        if table.sheet.strip().casefold() == sheet.strip().casefold():
            return table
    raise CompanionError(
        f'It has no sheet named "{sheet}"; its sheets are: '
        f"{', '.join(table.sheet for table in tables)}. Name one with --sheet."
    )


def _check_contents(file: IO[bytes]) -> None:
    with zipfile.ZipFile(file) as archive:
        sizes = {part.filename: part.file_size for part in archive.infolist()}
    if not any(name.startswith("xl/") and name.endswith(".xml") for name in sizes):
        raise CompanionError("It is a zip archive, not an Excel workbook. Unpack it.")
    streamed = ("xl/worksheets/", "xl/media/")
    loaded = sum(size for name, size in sizes.items() if not name.startswith(streamed))
    if loaded > MAX_LOADED_BYTES or sum(sizes.values()) > MAX_UNPACKED_BYTES:
        raise CompanionError(
            f"It holds over {MAX_LOADED_BYTES // 10**6} MB of text. Save the sheet as CSV."
        )


def _table(sheet: Any, judge: Judge) -> Table:
    rows = _rows(sheet)
    top = list(islice(rows, HEADER_SEARCH_ROWS))
    header, start = find_header([row.cells for row in top], judge)
    # A sheet leaves out a row's last empty cells, and a note beside the table is no column of it.
    blanks = [""] * len(header)
    fitted = (
        ExportRow(number, [*cells, *blanks][: len(header)])
        for number, cells in chain(top[start:], rows)
        if cells != header
    )
    return sampled(header, fitted, "row")._replace(sheet=sheet.title)


def _rows(sheet: Any) -> Iterator[ExportRow]:
    sheet.reset_dimensions()  # some programs state a size that would cut the table short
    rows = enumerate(sheet.iter_rows(values_only=True), 1)
    while True:
        with _explaining_damage():
            batch = list(islice(rows, 200))
        if not batch:
            return
        for number, values in batch:
            if any(cells := [_text(value) for value in values]):
                yield ExportRow(number, cells)


def _text(value: object) -> str:
    return "" if value is None else unescape(value) if isinstance(value, str) else str(value)


@contextmanager
def _explaining_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and charts, which are not read
            yield
    except CompanionError:
        raise
    except Exception:  # openpyxl passes on whatever its zip, XML and number parsers raise
        raise CompanionError(
            "It is a damaged Excel workbook or zip archive. Save it again, as .xlsx or CSV."
        ) from None
