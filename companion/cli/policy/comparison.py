"""`policy compare` in the terminal, and as JSON."""

from collections.abc import Sequence
from textwrap import TextWrapper

from rich.segment import Segment, Segments
from rich.text import Text

from companion.cli.output import plain, print_json, results, say
from companion.cli.policy.grid import Mark, print_grid
from companion.cli.policy.signs import GRADE_STYLES, answer_text, legend
from companion.cli.policy.views import MAX_WIDTH, type_label
from companion.core.comparison import Column, Comparison, Grade, Row
from companion.core.datatypes import DataType
from companion.core.policy import Fact, Quote
from companion.core.text import printable
from companion.jobs.policies.compare import Compared, Failure
from companion.notes.cards.facts import FACTS
from companion.notes.comparison import words


def print_comparison(compared: Compared) -> None:
    comparison = compared.comparison
    results.print(words.title(comparison), style="bold")
    if comparison.filters.columns:
        _print_matches(comparison)
    elif comparison.rows:
        _print_tables(comparison)
    if lines := words.tracker_lines(comparison):
        results.print("\nTrackers", style="bold")
        for name, line in lines.items():
            results.print(plain("") + plain(f"{name}: ", "bold") + plain(line), soft_wrap=True)
    for note in words.notices(comparison):
        results.print()
        results.print(plain(note, "magenta"), soft_wrap=True)
    for failure in compared.failures:
        say(f"Error: {failure.error}", "red")


def print_comparison_json(compared: Compared, names: Sequence[str]) -> None:
    """Named inputs keep their order. The apps that a filter cannot settle are told as a message."""
    places = {printable(name): place for place, name in enumerate(names)}
    lines: list[Row | Failure] = [*compared.comparison.rows, *compared.failures]
    for line in sorted(lines, key=lambda line: places.get(line.name, 0)):
        fields = _fields(line) if isinstance(line, Row) else {"error": line.error}
        print_json({"package" if line.is_stored else "source": line.name, **fields})
    for note in words.notices(compared.comparison):
        say(note)


def _fields(row: Row) -> dict[str, object]:
    return {
        "date": row.day,
        "points": row.points,
        "facts": row.facts,
        "limited_facts": row.limited_facts,
        "types": {kind: row.cells[kind].status or "not_read" for kind in DataType},
        "answers": {column: cell.line for column, cell in row.cells.items()},
        "trackers": row.trackers,
    }


def _print_matches(comparison: Comparison) -> None:
    """Quotes are wrapped by textwrap, as rich takes a second over a few hundred."""
    width = min(results.width, MAX_WIDTH)
    wrapper = TextWrapper(width, initial_indent="    ", subsequent_indent="    ")
    for row in comparison.rows:
        results.print(plain(f"\n{row.name}", "bold"), soft_wrap=True)
        for column in comparison.filters.columns:
            phrases = row.cells[column].phrases
            label = [type_label(column), Text("  ")] if isinstance(column, DataType) else []
            results.print(Text.assemble("  ", *label, answer_text(phrases)), soft_wrap=True)
            quotes = dict.fromkeys(_in_quotes(phrase.quote) for phrase in phrases if phrase.quote)
            results.print(Segments(Segment(f"{wrapper.fill(quote)}\n") for quote in quotes))


def _in_quotes(quote: Quote) -> str:
    return printable(f"“{quote.lead} › {quote.text}”" if quote.lead else f"“{quote.text}”")


def _print_tables(comparison: Comparison) -> None:
    rows, width = comparison.rows, min(results.width, MAX_WIDTH)
    names = [row.name for row in rows]
    facts = {FACTS[fact].label: [_mark(row, fact) for row in rows] for fact in FACTS}
    print_grid(names, {"Points": [_points(row) for row in rows], **facts}, cell_width=5)
    results.print(legend(words.FACT_LEGEND))
    results.print(words.ORDER_RULES[comparison.order], style="dim", width=width)
    types = {kind.label: [_mark(row, kind) for row in rows] for kind in DataType}
    print_grid(names, types, cell_width=2)
    results.print(legend(words.TYPE_LEGEND))
    results.print()
    step = "For its words, add a filter such as --fact sells or --shared location, or --out DIR."
    results.print(f"{words.CAVEAT} {step}", style="dim", width=width)


def _mark(row: Row, column: Column) -> Mark:
    grade = row.cells[column].grade
    answer = words.yes_or_no(row, column) if isinstance(column, Fact) else ""
    return words.SIGNS[grade] + answer, GRADE_STYLES[grade]


def _points(row: Row) -> Mark:
    return (words.SIGNS[Grade.UNREAD] if row.points is None else str(row.points)), "bold"
