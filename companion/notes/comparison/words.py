"""The words and signs of a comparison, the same in the terminal and on the page."""

from collections.abc import Iterator

from companion.core.comparison import Comparison, ComparisonWords, Filters, Grade, Order, Row
from companion.core.policy import Fact
from companion.core.text import counted
from companion.notes.cards.answers import NOT_STATED
from companion.notes.cards.facts import FACTS
from companion.notes.cards.wording import card_quote
from companion.notes.comparison.rows import COLUMNS, NOT_READ_YET, REREAD_COMMAND, label_of

SIGNS = {
    Grade.CONCERNING: "!",
    Grade.USED: "+",
    Grade.LIMITED: "~",
    Grade.REASSURING: "✓",
    Grade.SILENT: "?",
    Grade.UNREAD: "…",
}
_UNKNOWN = {
    Grade.SILENT: f"{NOT_STATED.text}, which is no promise",
    Grade.UNREAD: NOT_READ_YET.text,
}
FACT_LEGEND = {
    Grade.CONCERNING: "A concern",
    Grade.LIMITED: "A reassurance, with limits",
    Grade.REASSURING: "A plain reassurance",
    **_UNKNOWN,
}
TYPE_LEGEND = {
    Grade.CONCERNING: "Sold, shared with advertisers or third parties, or taken in the background",
    Grade.USED: "Collected or used",
    Grade.LIMITED: "Denied, with limits",
    Grade.REASSURING: "Not collected, or stays on your phone",
    **_UNKNOWN,
}
ORDER_RULES = {
    Order.CONCERN: (
        "Most points first. A fact gives 2 for a concern, 1 if it is not stated or has limits, and "
        "0 for a plain reassurance; “Collects nothing” gives none. Ties go to more data types "
        "marked !, then to fewer marked ✓."
    ),
    Order.NAME: "In order of name.",
}
CAVEAT = "This is what each policy says, as a model read it. It is not what the app does."


def page_words(comparison: Comparison) -> ComparisonWords:
    cells = [cell for row in comparison.rows for cell in row.cells.values()]
    quotes = {phrase.quote for cell in cells for phrase in cell.phrases}
    quotes |= {cell.against for cell in cells}
    return ComparisonWords(
        title(comparison),
        CAVEAT,
        notices(comparison),
        ORDER_RULES[comparison.order],
        REREAD_COMMAND,
        tracker_lines(comparison),
        {column: label_of(column) for column in COLUMNS},
        SIGNS,
        FACT_LEGEND,
        TYPE_LEGEND,
        {quote: card_quote(quote) for quote in quotes if quote},
    )


def tracker_lines(comparison: Comparison) -> dict[str, str]:
    """By app. Empty unless the code of at least one has been read."""
    if not any(row.tracker_line for row in comparison.rows):
        return {}
    unread = "Not checked. With the phone plugged in, run: companion audit"
    return {row.name: row.tracker_line or unread for row in comparison.rows}


def yes_or_no(row: Row, fact: Fact) -> str:
    """Empty where the policy gives no answer."""
    found = (row.facts or {}).get(fact) or row.limited_facts.get(fact)
    return found.answer if found else ""


def title(comparison: Comparison) -> str:
    shown = len(comparison.rows)
    if not comparison.filters.columns:
        return f"{counted(shown, 'app')} compared"
    total = shown + len(comparison.unsettled) + comparison.ruled_out
    return f"{'; '.join(_conditions(comparison.filters))}: {shown} of {counted(total, 'app')}"


def _conditions(filters: Filters) -> Iterator[str]:
    yield from (FACTS[fact].yes for fact in filters.facts)
    yield from (f"Collects or uses your {kind.noun}" for kind in filters.used)
    yield from (f"Shares your {kind.noun}" for kind in filters.shared)


def notices(comparison: Comparison) -> list[str]:
    return list(filter(None, [_unsettled_note(comparison), _reread_note(comparison)]))


def _unsettled_note(comparison: Comparison) -> str | None:
    """Without it, an app that a filter leaves out would seem to have said no."""
    names = [row.name for row in comparison.unsettled if row.facts is not None]
    if not names:
        return None
    return f"No clear yes or no was found for {counted(len(names), 'app')}: {', '.join(names)}."


def _reread_note(comparison: Comparison) -> str | None:
    rows = [*comparison.rows, *comparison.unsettled]
    unread = sum(row.facts is None for row in rows)
    return reread_advice(unread, sum(row.is_outdated and row.facts is not None for row in rows))


def reread_advice(unread: int, outdated: int = 0) -> str | None:
    parts = [f"{NOT_READ_YET.text}: {counted(unread, 'app')}."] if unread else []
    if outdated:
        parts.append(f"Read by an earlier version of companion: {counted(outdated, 'app')}.")
    step = f"To bring the readings up to date, with no network, run: {REREAD_COMMAND}"
    return " ".join([*parts, step]) if parts else None
