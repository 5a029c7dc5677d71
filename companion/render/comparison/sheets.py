"""A comparison as CSV. The apps that a filter could not settle follow those that meet it."""

from collections.abc import Iterator
from typing import IO

from companion.notes.comparison.rows import COLUMNS, Row
from companion.notes.comparison.table import Comparison, points
from companion.render.spreadsheet import write_csv


def write_answers_csv(file: IO[bytes], comparison: Comparison) -> None:
    """A row for each app."""
    rows = (
        (row.name, row.source, row.day, points(row), match, *(row.cells[c].line for c in COLUMNS))
        for row, match in _rows(comparison)
    )
    write_csv(file, f"app policy policy_date points filter {' '.join(COLUMNS)}", rows)


def write_quotes_csv(file: IO[bytes], comparison: Comparison) -> None:
    """A row for each phrase, with the words that back it."""
    rows = (
        (row.name, column, phrase.text, phrase.tone, *((q.heading, q.lead, q.text) if q else ()))
        for row, _ in _rows(comparison)
        for column in COLUMNS
        for phrase in row.cells[column].phrases
        for q in [phrase.quote]
    )
    write_csv(file, "app about answer tone section quote_lead quote", rows)


def _rows(comparison: Comparison) -> Iterator[tuple[Row, str]]:
    yield from ((row, "met" if comparison.filters.columns else "") for row in comparison.rows)
    yield from ((row, "not ruled out") for row in comparison.unsettled)
