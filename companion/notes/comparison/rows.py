"""One app's row: its answer to each fact and on each data type."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.comparison import Cell, Column, Grade, Row, main_phrase
from companion.core.datatypes import DataType
from companion.core.note import Phrase, Tone, status_of
from companion.core.policy import Action, Block, Fact, PolicyReading, Quote, Stance
from companion.core.trackers import KitScan
from companion.notes.audit.trackers import tracker_answer, trackers_in
from companion.notes.cards.answers import NOT_STATED, answer_line
from companion.notes.cards.facts import FACTS, FactPhrase, fact_phrase, with_limited_facts_apart

NOT_READ_YET = Phrase("Not read yet", Tone.UNKNOWN)
REREAD_COMMAND = "companion policy reread"

_POINTS = {Grade.CONCERNING: 2, Grade.SILENT: 1, Grade.LIMITED: 1, Grade.REASSURING: 0}
COLUMNS: tuple[Column, ...] = (*FACTS, *DataType)


def label_of(column: Column) -> str:
    return column.label if isinstance(column, DataType) else FACTS[column].label


def row_of(name: str, reading: PolicyReading, *, is_stored: bool, is_outdated: bool = False) -> Row:
    cells = {column: cell_of(column, reading) for column in COLUMNS}
    facts, points, stated = None, None, with_limited_facts_apart(reading)
    if reading.has_claims:
        facts = stated.facts
        points = sum(_POINTS[cells[fact].grade] for fact in FACTS if FACTS[fact].concerning)
    return Row(
        name,
        is_stored,
        reading.source,
        reading.day,
        cells,
        facts,
        points,
        is_outdated,
        stated.limited_facts,
    )


def with_trackers(row: Row, scan: KitScan, blocks: Sequence[Block]) -> Row:
    trackers = trackers_in(scan, blocks)
    return replace(row, trackers=trackers, tracker_line=tracker_answer(scan, trackers).text)


def cell_of(column: Column, reading: PolicyReading) -> Cell:
    """A reading with no claims cannot say who gets any data, so none of it is compared."""
    if not reading.has_claims:
        return Cell(Grade.UNREAD, (NOT_READ_YET,), NOT_READ_YET.text)
    if isinstance(column, Fact):
        said = fact_phrase(column, reading)
        return Cell(
            _grade((said.phrase,), ()),
            (said.phrase,),
            _yes_or_no(said, column, reading),
            against=said.against,
        )
    phrases, quotes = answer_line(column, reading), reading.types.get(column, [])
    practices = [quote for quote in quotes if quote.stance is Stance.PRACTICE]
    is_shared = any(Action.SHARED in q.actions or Action.SOLD in q.actions for q in practices)
    short = main_phrase(phrases).text
    return Cell(_grade(phrases, practices), phrases, short, status_of(quotes), is_shared)


def _yes_or_no(said: FactPhrase, fact: Fact, reading: PolicyReading) -> str:
    if not (quote := said.phrase.quote):
        return NOT_STATED.text
    answer = reading.facts[fact].answer.capitalize()
    if said.answer == "limited":
        return f"{answer}, with limits"
    return f"{answer}, in some cases" if quote.limited_to else answer


def _grade(phrases: Sequence[Phrase], practices: Sequence[Quote]) -> Grade:
    first = phrases[0]
    if any(phrase.tone is Tone.CONCERNING for phrase in phrases):
        return Grade.CONCERNING
    # "Optional" and "Not sold" reassure, but the data is still taken.
    is_local = first.tone is Tone.REASSURING and all(quote.on_device for quote in practices)
    if practices and not is_local:
        return Grade.USED
    if first.tone is Tone.REASSURING:
        return Grade.REASSURING
    return Grade.LIMITED if first.quote else Grade.SILENT
