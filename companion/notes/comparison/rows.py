"""One app's row: its answer to each fact and on each data type."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum

import msgspec

from companion.core.datatypes import DataType
from companion.core.note import NoteStatus, Phrase, Tone
from companion.core.policy import Action, Fact, FactAnswer, PolicyReading, Quote, Stance
from companion.notes.cards.answers import FACTS, answer_line, fact_phrase
from companion.notes.cards.notes import status_of

NOT_READ_YET = Phrase("Not read yet", Tone.UNKNOWN)
REREAD_COMMAND = "companion policy reread"

Column = Fact | DataType
COLUMNS: tuple[Column, ...] = (*FACTS, *DataType)


class Grade(StrEnum):
    """A cell at a glance, from the most concerning down."""

    CONCERNING = "concerning"
    USED = "used"  # a data type is collected or used, with no concerning phrase
    UNREAD = "unread"
    SILENT = "silent"
    LIMITED = "limited"  # a reassurance that the policy narrows or contradicts
    REASSURING = "reassuring"


class Cell(msgspec.Struct, frozen=True):
    grade: Grade
    phrases: tuple[Phrase, ...]
    status: NoteStatus | None = None  # of a data type that has been read
    is_shared: bool = False
    against: Quote | None = None  # words that point the other way from a fact's answer

    @property
    def line(self) -> str:
        return " · ".join(phrase.text for phrase in self.phrases)

    @property
    def main_phrase(self) -> Phrase:
        concerning = (phrase for phrase in self.phrases if phrase.tone is Tone.CONCERNING)
        return next(concerning, self.phrases[0])


class Row(msgspec.Struct, frozen=True):
    name: str  # a package, or a file or address as it was given
    is_stored: bool
    source: str
    day: date | None
    cells: dict[Column, Cell]
    facts: dict[Fact, FactAnswer] | None  # None if the policy is not read yet
    is_outdated: bool = False  # an earlier reader made the reading


def label_of(column: Column) -> str:
    return column.label if isinstance(column, DataType) else FACTS[column].label


def row_of(name: str, reading: PolicyReading, *, is_stored: bool, is_outdated: bool = False) -> Row:
    cells = {column: cell_of(column, reading) for column in COLUMNS}
    facts = reading.facts if reading.has_claims else None
    return Row(name, is_stored, reading.source, reading.day, cells, facts, is_outdated)


def cell_of(column: Column, reading: PolicyReading) -> Cell:
    """A reading with no claims cannot say who gets any data, so none of it is compared."""
    if not reading.has_claims:
        return Cell(Grade.UNREAD, (NOT_READ_YET,))
    if isinstance(column, Fact):
        said = fact_phrase(column, reading)
        return Cell(_grade((said.phrase,), ()), (said.phrase,), against=said.against)
    phrases, quotes = answer_line(column, reading), reading.types.get(column, [])
    practices = [quote for quote in quotes if quote.stance is Stance.PRACTICE]
    is_shared = any(Action.SHARED in q.actions or Action.SOLD in q.actions for q in practices)
    return Cell(_grade(phrases, practices), phrases, status_of(quotes), is_shared)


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
