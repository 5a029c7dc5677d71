"""The comparison page. Cells open with no script; one adds sorting and the arrow keys."""

from companion.core.datatypes import DataType
from companion.core.note import Phrase
from companion.core.policy import Quote
from companion.core.text import day_name, printable
from companion.notes.cards.answers import FACTS, NOT_STATED
from companion.notes.cards.wording import card_quote
from companion.notes.comparison import words
from companion.notes.comparison.rows import REREAD_COMMAND, Cell, Column, Grade, Row, label_of
from companion.notes.comparison.table import Comparison, points
from companion.render.pages import render_page


def comparison_page(comparison: Comparison) -> str:
    asked = comparison.filters.columns

    def asked_first(columns: list[Column]) -> list[Column]:
        return sorted(columns, key=lambda column: column not in asked)

    page = render_page(
        "comparison.html",
        comparison=comparison,
        facts=asked_first(list(FACTS)),
        types=asked_first(list(DataType)),
        ranks={grade: rank for rank, grade in enumerate(Grade)},
        reread_command=REREAD_COMMAND,
        words=words,
        label_of=label_of,
        points=points,
        day_name=day_name,
        card_quote=card_quote,
        cell_text=_cell_text,
        by_quote=_by_quote,
    )
    return printable(page)


def _cell_text(row: Row, column: Column) -> str:
    cell = row.cells[column]
    if isinstance(column, DataType) or cell.grade is Grade.UNREAD:
        return cell.main_phrase.text
    answer, quote = words.yes_or_no(row, column).capitalize(), cell.main_phrase.quote
    if cell.grade is Grade.LIMITED:
        return f"{answer}, with limits"
    return f"{answer}, in some cases" if quote and quote.limited_to else answer or NOT_STATED.text


def _by_quote(cell: Cell) -> dict[Quote | None, list[Phrase]]:
    """Phrases that rest on one quote share it."""
    groups: dict[Quote | None, list[Phrase]] = {}
    for phrase in cell.phrases:
        groups.setdefault(phrase.quote, []).append(phrase)
    return groups
