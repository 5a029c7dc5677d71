"""Which rows a comparison shows, and in what order. Silence never counts in an app's favour."""

from collections.abc import Iterable, Iterator

from companion.core.comparison import Comparison, Filters, Grade, Order, Row
from companion.core.datatypes import DataType
from companion.notes.cards.answers import NOT_SHARED


def comparison_of(rows: Iterable[Row], filters: Filters, order: Order) -> Comparison:
    ordered = sorted(rows, key=lambda row: row.name.casefold())
    if order is Order.CONCERN:
        ordered.sort(key=_concern, reverse=True)
    matching, unsettled = [], []
    for row in ordered:
        verdicts = set(_verdicts(row, filters))
        if verdicts <= {True}:
            matching.append(row)
        elif False not in verdicts:
            unsettled.append(row)
    ruled_out = len(ordered) - len(matching) - len(unsettled)
    return Comparison(matching, unsettled, ruled_out, filters, order)


def _concern(row: Row) -> tuple[bool, int, int, int]:
    grades = [row.cells[kind].grade for kind in DataType]
    ties = grades.count(Grade.CONCERNING), -grades.count(Grade.REASSURING)
    return row.facts is None, row.points or 0, *ties


def _verdicts(row: Row, filters: Filters) -> Iterator[bool | None]:
    """For each filter: True if it is met, False if plainly ruled out, and else None."""
    for fact in filters.facts:
        found = (row.facts or {}).get(fact)
        is_plain = found and row.cells[fact].grade is not Grade.LIMITED
        yield True if found and found.answer == "yes" else False if is_plain else None
    for kind in filters.used:
        grade = row.cells[kind].grade
        yield {Grade.CONCERNING: True, Grade.USED: True, Grade.REASSURING: False}.get(grade)
    for kind in filters.shared:
        cell = row.cells[kind]
        is_kept = cell.grade is Grade.REASSURING or NOT_SHARED in (p.text for p in cell.phrases)
        yield True if cell.is_shared else False if is_kept else None
