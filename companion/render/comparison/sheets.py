"""A comparison as CSV. The apps that a filter could not settle follow those that meet it."""

from collections.abc import Iterator
from typing import IO

from companion.core.comparison import Column, Comparison, Row
from companion.core.datatypes import DataType
from companion.core.policy import Fact
from companion.render.spreadsheet import write_csv

_COLUMNS: list[Column] = [*Fact, *DataType]


def write_answers_csv(file: IO[bytes], comparison: Comparison) -> None:
    """A row for each app."""
    rows = (
        (
            *(row.name, row.source, row.day, row.points, match),
            *(row.cells[column].line for column in _COLUMNS),
            row.tracker_line or "Not checked",
        )
        for row, match in _rows(comparison)
    )
    write_csv(file, f"app policy policy_date points filter {' '.join(_COLUMNS)} trackers", rows)


def write_quotes_csv(file: IO[bytes], comparison: Comparison) -> None:
    """A row for each phrase, with the words that back it."""
    rows = (
        (row.name, column, phrase.text, phrase.tone, *((q.heading, q.lead, q.text) if q else ()))
        for row, _ in _rows(comparison)
        for column in _COLUMNS
        for phrase in row.cells[column].phrases
        for q in [phrase.quote]
    )
    write_csv(file, "app about answer tone section quote_lead quote", rows)


def _rows(comparison: Comparison) -> Iterator[tuple[Row, str]]:
    yield from ((row, "met" if comparison.filters.columns else "") for row in comparison.rows)
    yield from ((row, "not ruled out") for row in comparison.unsettled)
