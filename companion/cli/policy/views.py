"""Policies in the terminal: by data type, by topic, as a list and as answers."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from companion.cli.output import plain, results
from companion.cli.policy.signs import answer_text, legend, sign
from companion.core.comparison import Cell, Grade
from companion.core.datatypes import DataType
from companion.core.policy import Policy, PolicyReading, Quote, Stance
from companion.core.text import counted, day_name
from companion.jobs.policies.index import ListedPolicy
from companion.notes.cards.answers import NOT_STATED
from companion.notes.cards.facts import FACTS
from companion.notes.cards.wording import RIGHT_LABELS, card_quote
from companion.notes.comparison.rows import cell_of
from companion.notes.comparison.words import TYPE_LEGEND, reread_advice

MAX_WIDTH = 110  # longer lines are hard to read
_SILENCE = "That does not mean it is not collected."
_MAX_STACKED_LABELS = 4
_TOPIC_LABELS = {
    "first_party_collection": "What it collects",
    "permission_acquisition": "Permissions",
    "usage": "What it is used for",
    "third_party_sharing": "Who else gets it",
    "data_retention": "How long it is kept",
    "data_security": "Security",
    "edit_control": "Your choices",
    "specific_audiences": "Children and regions",
    "policy_change": "Changes to the policy",
    "cease_operation": "If the service closes",
    "contact_information": "Whom to contact",
}

Row = tuple[RenderableType, RenderableType]


def type_label(kind: DataType) -> Text:
    return Text.assemble(("■ ", kind.color), (kind.label, "bold"))


def print_rows(rows: Iterable[Row], label_width: int = 15) -> None:
    for label, content in rows:
        grid = Table.grid(padding=(0, 1))
        grid.add_column(width=label_width)
        grid.add_column(overflow="fold")
        grid.add_row(label, content)
        results.print()
        results.print(grid, width=min(results.width, MAX_WIDTH))


def print_heading(text: str) -> None:
    results.print()
    results.print(text, style="bold underline")


def print_header(name: str, policy: Policy, *, stored: bool) -> None:
    reading = policy.reading
    results.print(plain(name, "bold"), soft_wrap=True)
    facts = [reading.title, reading.source if stored else None]
    facts.append(f"dated {day_name(reading.day)}" if reading.day else None)
    facts.append(f"version {policy.version}, read {day_name(policy.added_at)}" if stored else None)
    if any(facts):
        results.print(plain(" · ".join(filter(None, facts)), "dim"), soft_wrap=True)


def print_by_type(reading: PolicyReading) -> None:
    print_heading("At a glance")
    print_rows(_fact_rows(reading), label_width=1)
    print_heading("Your data")
    print_rows(_type_rows(reading))
    if reading.rights:
        print_heading("Your choices")
    print_rows(
        (Text(label, "bold"), _best(reading.rights[right]))
        for right, label in RIGHT_LABELS.items()
        if reading.rights.get(right)
    )


def _fact_rows(reading: PolicyReading) -> Iterator[Row]:
    """Concerns first, and last what the policy leaves unsaid."""
    cells = {fact: cell_of(fact, reading) for fact in FACTS}
    for cell in sorted(cells.values(), key=lambda cell: list(Grade).index(cell.grade)):
        if quote := cell.main_phrase.quote:
            against = filter(None, [cell.against])
            also = (Text.assemble(("It also says: ", "dim"), quote_text(q)) for q in against)
            yield sign(cell.grade), Group(answer_text(cell.phrases), quote_text(quote), *also)
    unsaid = [f for f, cell in cells.items() if not cell.main_phrase.quote and FACTS[f].concerning]
    if unsaid:
        cell, labels = cells[unsaid[0]], ", ".join(FACTS[fact].label for fact in unsaid)
        answer = answer_text([NOT_STATED] if cell.grade is Grade.SILENT else cell.phrases)
        yield sign(cell.grade), Group(answer, f"{labels}. That is neither a yes nor a no.")


def _type_rows(reading: PolicyReading) -> Iterator[Row]:
    """Types with the same answer and the same sentence behind it share a row."""
    groups: dict[tuple[str, str | None, str | None], dict[DataType, Cell]] = {}
    for kind in DataType:
        cell = cell_of(kind, reading)
        quote = cell.main_phrase.quote
        key = (cell.line, quote.lead, quote.text) if quote else (cell.line, None, None)
        groups.setdefault(key, {})[kind] = cell
    for _, cells in sorted(groups.items(), key=lambda group: group[0][2] is None):
        yield _type_row(cells, reading)


def _type_row(cells: dict[DataType, Cell], reading: PolicyReading) -> Row:
    answer = answer_text(next(iter(cells.values())).phrases)
    quotes = [quote for cell in cells.values() if (quote := cell.main_phrase.quote)]
    label, names = Text(counted(len(cells), "type"), "bold"), ", ".join(k.label for k in cells)
    if not quotes:
        return label, Group(answer, f"We found nothing on: {names}. {_SILENCE}")
    others = {q.text for kind in cells for q in reading.types.get(kind, [])} - {quotes[0].text}
    bold = tuple(span for quote in quotes for span in quote.bold)
    view = quote_view(replace(quotes[0], bold=bold), more=len(others))
    if len(cells) > _MAX_STACKED_LABELS:
        return label, Group(answer, Text(names, "bold"), view)
    return Text("\n").join(map(type_label, cells)), Group(answer, view)


def print_one_type(reading: PolicyReading, kind: DataType) -> None:
    phrases = cell_of(kind, reading).phrases
    print_rows([(type_label(kind), answer_text(phrases))])
    quotes = reading.types.get(kind, [])
    if not quotes:
        print_rows([("", f"We found nothing on this by name in the policy. {_SILENCE}")])
    listed = {quote.text for quote in quotes}
    backing = [p.quote for p in phrases if p.quote and p.quote.text not in listed]
    print_rows(("", quote_view(quote, in_full=True)) for quote in (*quotes, *backing))


def print_by_topic(topics: dict[str, list[Quote]]) -> None:
    found = {label: topics[topic] for topic, label in _TOPIC_LABELS.items() if topics.get(topic)}
    print_rows((Text(label, "bold"), _best(quotes)) for label, quotes in found.items())
    if silent := [label for label in _TOPIC_LABELS.values() if label not in found]:
        print_rows([(Text("Not found", "bold"), f"We found nothing on: {'; '.join(silent)}.")])


def print_entries(entries: Sequence[ListedPolicy]) -> None:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("App", no_wrap=True, min_width=max(len(e.package[:45]) for e in entries))
    table.add_column(
        "".join(kind.label[0] for kind in DataType), no_wrap=True, min_width=len(DataType)
    )
    table.add_column("Version", justify="right", min_width=7)
    table.add_column("Checked", no_wrap=True, min_width=11)
    table.add_column("Source")
    for entry in entries:
        types = Text.assemble(*map(sign, entry.grades.values()))
        source = plain(entry.source.partition("://")[2] or entry.source, "dim")
        source.no_wrap = True
        table.add_row(
            plain(entry.package), types, str(entry.version), day_name(entry.checked_at), source
        )
    results.print(table)
    results.print()
    order = f"A sign for each data type, in this order: {', '.join(k.label for k in DataType)}."
    results.print(order, style="dim", width=min(results.width, MAX_WIDTH))
    results.print(legend(TYPE_LEGEND))
    if advice := reread_advice(sum(Grade.UNREAD in entry.grades.values() for entry in entries)):
        results.print()
        results.print(advice, style="magenta", soft_wrap=True)


def quote_view(quote: Quote, *, in_full: bool = False, more: int = 0) -> Group:
    return Group(*_quote_lines(quote, in_full=in_full, more=more))


def quote_text(quote: Quote) -> Text:
    """Key words are bold, and a list item follows what introduces it."""
    runs = (plain(run.text, "bold" if run.bold else "") for run in card_quote(quote).runs)
    lead = plain(f"{quote.lead} › ", "dim") if quote.lead else ""
    return Text.assemble(lead, *runs)


def _best(quotes: Sequence[Quote]) -> Group:
    return quote_view(quotes[0], more=len(quotes) - 1)


def _quote_lines(quote: Quote, *, in_full: bool, more: int) -> Iterator[Text]:
    yield quote_text(quote)
    if quote.plain:
        yield Text.assemble(("In short (our words): ", "cyan"), plain(quote.plain))
    notes = [
        Text(badge, "green" if quote.stance is Stance.DENIAL and index == 0 else "yellow")
        for index, badge in enumerate(card_quote(quote).badges)
    ]
    if in_full and quote.purposes:
        notes.append(plain(f"for {', '.join(quote.purposes)}", "dim"))
    if in_full and quote.heading:
        notes.append(plain(f"under “{quote.heading}”", "dim"))
    if more:
        notes.append(Text(f"{more} more", "dim"))
    if notes:
        yield Text(" · ").join(notes)
