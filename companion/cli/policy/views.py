"""Policies in the terminal: by data type, by topic, as a list and as answers."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from companion.cli.output import plain, results
from companion.core.datatypes import DataType
from companion.core.policy import Policy, PolicyReading, Quote, Stance
from companion.core.text import day_name
from companion.jobs.policies.index import Entry
from companion.notes.cards.wording import RIGHT_LABELS, card_quote

_WIDTH = 110  # longer lines are hard to read
_SILENCE = "That does not mean it is not collected."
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


def print_rows(rows: Iterable[Row], label_width: int = 13) -> None:
    for label, content in rows:
        grid = Table.grid(padding=(0, 1))
        grid.add_column(width=label_width)
        grid.add_column(overflow="fold")
        grid.add_row(label, content)
        results.print()
        results.print(grid, width=min(results.width, _WIDTH))


def print_header(name: str, policy: Policy, *, stored: bool) -> None:
    reading = policy.reading
    results.print(plain(name, "bold"), soft_wrap=True)
    facts = [reading.title, reading.source if stored else None]
    facts.append(f"version {policy.version}, read {day_name(policy.added_at)}" if stored else None)
    if any(facts):
        results.print(plain(" · ".join(filter(None, facts)), "dim"), soft_wrap=True)


def print_by_type(reading: PolicyReading) -> None:
    found = [kind for kind in DataType if reading.types.get(kind)]
    print_rows(_type_rows(reading, found))
    if silent := [kind.label for kind in DataType if kind not in found]:
        text = Text.assemble(f"We found nothing on: {', '.join(silent)}. ", (_SILENCE, "dim"))
        print_rows([(Text("□ Not found", "bold"), text)])
    print_rows(
        (Text(label, "bold"), _best(reading.rights[right]))
        for right, label in RIGHT_LABELS.items()
        if reading.rights.get(right)
    )


def _type_rows(reading: PolicyReading, kinds: list[DataType]) -> Iterator[Row]:
    """Types that share their best sentence share a row, with the key words of each in bold."""
    groups: dict[Quote, list[DataType]] = {}
    for kind in kinds:
        groups.setdefault(replace(reading.types[kind][0], bold=(), score=0), []).append(kind)
    for quote, group in groups.items():
        bold = tuple(span for kind in group for span in reading.types[kind][0].bold)
        others = {other.text for kind in group for other in reading.types[kind][1:]}
        labels = Text("\n").join(map(type_label, group))
        yield labels, quote_view(replace(quote, bold=bold), more=len(others))


def print_one_type(reading: PolicyReading, kind: DataType) -> None:
    quotes = reading.types.get(kind, [])
    print_rows(
        (type_label(kind) if index == 0 else "", quote_view(quote, in_full=True))
        for index, quote in enumerate(quotes)
    )
    if not quotes:
        print_rows([(type_label(kind), f"We found nothing on this in the policy. {_SILENCE}")])
        wider = reading.umbrellas.get(kind, [])[:1]
        print_rows(("A wider term may cover it", quote_view(q, in_full=True)) for q in wider)


def print_by_topic(topics: dict[str, list[Quote]]) -> None:
    found = {label: topics[topic] for topic, label in _TOPIC_LABELS.items() if topics.get(topic)}
    print_rows((Text(label, "bold"), _best(quotes)) for label, quotes in found.items())
    if silent := [label for label in _TOPIC_LABELS.values() if label not in found]:
        print_rows([(Text("Not found", "bold"), f"We found nothing on: {'; '.join(silent)}.")])


def print_entries(entries: Sequence[Entry]) -> None:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("App", no_wrap=True, min_width=max(len(e.package[:45]) for e in entries))
    table.add_column("Data types", no_wrap=True, min_width=len(DataType))
    table.add_column("Version", justify="right", min_width=7)
    table.add_column("Checked", no_wrap=True, min_width=11)
    table.add_column("Source")
    for entry in entries:
        types = Text.assemble(
            *(("■", kind.color) if kind in entry.types else ("·", "dim") for kind in DataType)
        )
        source = plain(entry.source.partition("://")[2] or entry.source, "dim")
        source.no_wrap = True
        table.add_row(
            plain(entry.package), types, str(entry.version), day_name(entry.checked_at), source
        )
    results.print(table)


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
