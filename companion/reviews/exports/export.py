"""One export file, as a stream of reviews."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import IO

from companion.core.errors import CompanionError
from companion.core.review import DateOrder, Review, RowClues
from companion.core.text import counted, is_package
from companion.reviews.exports.columns.content import is_missing, is_name, parse_rating
from companion.reviews.exports.columns.earlier import EarlierReading, titled
from companion.reviews.exports.columns.finder import ColumnFinder
from companion.reviews.exports.dates import (
    evident_order,
    first_evident_order,
    needs_order,
    parse_date,
)
from companion.reviews.exports.tables.reading import read_table
from companion.reviews.exports.tables.table import ExportRow, Table

MAX_FILE_BYTES = 4 << 30
MAX_ROWS = 10_000_000

_MAX_VERSION_CHARACTERS = 60
_REPORTED_ROLES = ("text", "title", "translation", "translated title", "rating", "date", "version")
_REMARKS = {
    "other app": "left out as another app's",
    "misshapen": "left out for having too many or too few columns",
    "no text": "left out for having no text",
    "date": "kept without a date, which could not be read",
    "rating": "kept without a rating, which was not 1 to 5",
}


class Export:
    """Iterate over it once. `bytes_read` gives the progress; `remarks` is complete at the end."""

    def __init__(
        self,
        path: Path,
        package: str,
        columns: Mapping[str, str] | None = None,
        date_order: DateOrder | None = None,
        sheet: str | None = None,
    ) -> None:
        if not path.is_file():
            raise CompanionError("It is not a file. Give the path of a CSV, JSON or Excel export.")
        self.size = path.stat().st_size
        if self.size > MAX_FILE_BYTES:
            raise CompanionError(f"It is over {MAX_FILE_BYTES >> 30} GB. Split it.")
        self.bytes_read = 0
        self._path = path
        self._package = package
        self._finder = ColumnFinder(columns or {})
        self._given_order = date_order
        self._sheet = sheet
        self._oddities: Counter[str] = Counter()
        self._first_number: dict[str, int] = {}
        with self._opened() as (_, self._table):
            self._columns = self._finder.find(self._table.header, self._table.sample)
        self._earlier = EarlierReading(self._table.header)

    @property
    def identity(self) -> str:
        """The same for every reading of this file and sheet, under any name."""
        with self._path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() + self._table.sheet

    @property
    def columns(self) -> dict[str, str]:
        """The names of the columns that are used, by role."""
        roles = (role for role in _REPORTED_ROLES if role in self._columns)
        return {role: self._table.header[self._columns[role]].strip()[:80] for role in roles}

    @property
    def remarks(self) -> list[str]:
        table = self._table
        remarks = [
            f"No {role} column was found; --{role}-column names one."
            for role in ("rating", "date")
            if role not in self._columns
        ]
        if table.other_sheets:
            remarks.append(
                f'Only the sheet "{table.sheet}" was read. --sheet names another: '
                f"{', '.join(table.other_sheets)}."
            )
        return remarks + [
            f"{counted(count, 'row')} {_REMARKS[kind]} "
            f"(first at {table.row_word} {self._first_number[kind]})."
            for kind, count in self._oddities.items()
        ]

    def __iter__(self) -> Iterator[Review]:
        other_app, ours = None, False
        for row, cells in self._rows():
            if cells is None:
                self._note("misshapen", row)
            elif (app := cells.get("package", "")) != self._package and is_package(app):
                other_app = app
                self._note("other app", row)
            else:
                ours = True
                if review := self._review(row, cells):
                    yield review
        if other_app and not ours:
            raise CompanionError(
                f"Its reviews are of {other_app}, not {self._package}. Give that package name."
            )

    @contextmanager
    def _opened(self) -> Iterator[tuple[IO[bytes], Table]]:
        with self._path.open("rb") as file, read_table(file, self._finder, self._sheet) as table:
            yield file, table

    def _rows(self, *, follow: bool = True) -> Iterator[tuple[ExportRow, dict[str, str] | None]]:
        """Each row, with its cells by role or None where they do not fit the header."""
        columns, needed = self._columns, max(self._columns.values()) + 1
        with self._opened() as (file, table):
            for count, row in enumerate(table.rows):
                if count == MAX_ROWS:
                    raise CompanionError(f"It has over {MAX_ROWS:,} rows. Split it.")
                if follow and count % 1000 == 0:
                    self.bytes_read = file.tell()
                if len(row.cells) < needed or any(row.cells[len(table.header) :]):
                    yield row, None
                else:
                    yield row, {role: row.cells[at].strip() for role, at in columns.items()}

    def _review(self, row: ExportRow, cells: dict[str, str]) -> Review | None:
        body = cells["text"]
        filled = {role: value for role, value in cells.items() if not is_missing(value)}
        title, author = filled.get("title", ""), filled.get("author")
        if title and (title == author or (body and "author" not in cells and is_name(title))):
            title = ""
        elif title and "translation" in filled:
            title = filled.get("translated title", "")
        text = titled(title, filled.get("translation", body))
        if not text:
            self._note("no text", row)
            return None
        stars = parse_rating(filled.get("rating", ""))
        if "rating" in filled and not stars:
            self._note("rating", row)
        date = filled.get("date", "")
        clues = RowClues(
            place=row.number,
            own_words=body or None,
            author_check=_author_check(author, body) if author else None,
            order_assumed=needs_order(date) and self._shown_order is None,
            earlier_texts=self._earlier.texts(row.cells, body),
        )
        version = " ".join(filled.get("version", "").split())[:_MAX_VERSION_CHARACTERS]
        written_at = self._date(row, date) if date else None
        return Review(text, stars, written_at, filled.get("id"), version or None, clues)

    @cached_property
    def _shown_order(self) -> DateOrder | None:
        return first_evident_order(cells["date"] for _, cells in self._rows(follow=False) if cells)

    def _date(self, row: ExportRow, value: str) -> datetime | None:
        order = self._given_order
        if needs_order(value):
            order = order or self._shown_order
            where = f'The date "{value[:40]}" at {self._table.row_word} {row.number}'
            if order is None:
                raise CompanionError(
                    f"{where} is ambiguous: no date in the file shows whether the day or the month "
                    "comes first. Add --date-order day-first or --date-order month-first."
                )
            if (shown := evident_order(value)) and shown != order:
                raise CompanionError(
                    f"{where} is {shown}, but the file is being read as {order}. "
                    "Check --date-order, or write all its dates one way."
                )
        moment = parse_date(value, order)
        if moment is None:
            self._note("date", row)
        return moment

    def _note(self, kind: str, row: ExportRow) -> None:
        self._oddities[kind] += 1
        self._first_number.setdefault(kind, row.number)


def _author_check(author: str, words: str) -> int:
    # Letters and digits only, as spreadsheets and encodings spoil the rest.
    plain = "".join(
        filter(str.isalnum, f"{author}{words[:100]}".encode("ascii", "ignore").decode())
    )
    return int.from_bytes(hashlib.blake2b(plain.lower().encode(), digest_size=2).digest())
