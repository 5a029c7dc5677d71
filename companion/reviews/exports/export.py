"""One export file, as a stream of reviews."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from companion.core.errors import CompanionError
from companion.core.review import DateOrder, Review
from companion.core.text import counted, is_package
from companion.reviews.exports.columns import ColumnFinder
from companion.reviews.exports.dates import (
    evident_order,
    first_evident_order,
    needs_order,
    parse_date,
)
from companion.reviews.exports.tables import read_table

MAX_FILE_BYTES = 4 << 30
MAX_ROWS = 10_000_000

_RATING = re.compile(r"(?:rated )?([1-5])(?:[.,]0+)?(?: ?(?:/ ?5|stars?|★|out of 5)\D*)?", re.I)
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
    ) -> None:
        if not path.is_file():
            raise CompanionError("It is not a file. Give the path of a CSV or JSON export.")
        self.size = path.stat().st_size
        if self.size > MAX_FILE_BYTES:
            raise CompanionError(f"It is over {MAX_FILE_BYTES >> 30} GB. Split it.")
        self.bytes_read = 0
        self._path = path
        self._package = package
        self._finder = ColumnFinder(columns or {})
        self._order = date_order
        self._missing: list[str] = []
        self._oddities: Counter[str] = Counter()
        self._first_place: dict[str, str] = {}

    @property
    def remarks(self) -> list[str]:
        absent = [
            f"No {role} column was found; --{role}-column names one." for role in self._missing
        ]
        return absent + [
            f"{counted(count, 'row')} {_REMARKS[kind]} (first at {self._first_place[kind]})."
            for kind, count in self._oddities.items()
        ]

    def __iter__(self) -> Iterator[Review]:
        other_app, ours = None, False
        for place, row in self._rows():
            if row is None:
                self._note("misshapen", place)
            elif (app := row.get("package", "")) != self._package and is_package(app):
                other_app = app
                self._note("other app", place)
            else:
                ours = True
                if review := self._review(place, row):
                    yield review
        if other_app and not ours:
            raise CompanionError(
                f"Its reviews are of {other_app}, not {self._package}. Give that package name."
            )

    def _rows(self, *, follow: bool = True) -> Iterator[tuple[str, dict[str, str] | None]]:
        """Each row's place, and its cells by role or None where they do not fit the header."""
        with self._path.open("rb") as file, read_table(file, self._header_score) as table:
            header, rows, row_word = table
            columns = self._finder.required(header)
            self._missing = [role for role in ("rating", "date") if role not in columns]
            needed = max(columns.values()) + 1
            for count, (number, cells) in enumerate(rows):
                if count == MAX_ROWS:
                    raise CompanionError(f"It has over {MAX_ROWS:,} rows. Split it.")
                if follow and count % 1000 == 0:
                    self.bytes_read = file.tell()
                fits = len(cells) >= needed and not any(cells[len(header) :])
                row = {role: cells[at].strip() for role, at in columns.items()} if fits else None
                yield f"{row_word} {number}", row

    def _header_score(self, header: Sequence[str]) -> int:
        return len(self._finder.find(header))

    def _review(self, place: str, row: dict[str, str]) -> Review | None:
        title, text = row.get("title", ""), row["text"]
        if title and not text.startswith(title):
            text = f"{title}{'.' if text and title[-1].isalnum() else ''} {text}".strip()
        if not text:
            self._note("no text", place)
            return None
        stars = _RATING.fullmatch(row.get("rating", ""))
        if row.get("rating") and not stars:
            self._note("rating", place)
        written_at = self._date(place, row["date"]) if row.get("date") else None
        return Review(text, int(stars[1]) if stars else None, written_at, row.get("id") or None)

    def _date(self, place: str, value: str) -> datetime | None:
        if self._order is None and needs_order(value):
            ahead = (row["date"] for _, row in self._rows(follow=False) if row)
            self._order = first_evident_order(ahead)
            if self._order is None:
                raise CompanionError(
                    f'The date "{value[:40]}" at {place} is ambiguous: no date in the file shows '
                    "whether the day or the month comes first. Add --date-order day-first or "
                    "--date-order month-first."
                )
        if (order := evident_order(value)) and order != self._order:
            raise CompanionError(
                f'The date "{value[:40]}" at {place} is {order}, but the file is being read as '
                f"{self._order}. Check --date-order, or write all its dates one way."
            )
        moment = parse_date(value, self._order)
        if moment is None:
            self._note("date", place)
        return moment

    def _note(self, kind: str, place: str) -> None:
        self._oddities[kind] += 1
        self._first_place.setdefault(kind, place)
