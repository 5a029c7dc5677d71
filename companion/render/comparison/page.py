"""The comparison page. Cells open with no script; one adds sorting and the arrow keys."""

from companion.core.comparison import Cell, Comparison, ComparisonWords, Grade
from companion.core.datatypes import DataType
from companion.core.note import Phrase
from companion.core.policy import Fact, Quote
from companion.core.text import day_name, printable
from companion.render.pages import render_page


def comparison_page(comparison: Comparison, words: ComparisonWords) -> str:
    """The columns that a filter asks about come first."""
    columns = sorted(words.labels, key=lambda column: column not in comparison.filters.columns)
    page = render_page(
        "comparison.html",
        rows=comparison.rows,
        facts=[column for column in columns if isinstance(column, Fact)],
        types=[column for column in columns if isinstance(column, DataType)],
        ranks={grade: rank for rank, grade in enumerate(Grade)},
        words=words,
        day_name=day_name,
        by_quote=_by_quote,
    )
    return printable(page)


def _by_quote(cell: Cell) -> dict[Quote | None, list[Phrase]]:
    """Phrases that rest on one quote share it."""
    groups: dict[Quote | None, list[Phrase]] = {}
    for phrase in cell.phrases:
        groups.setdefault(phrase.quote, []).append(phrase)
    return groups
