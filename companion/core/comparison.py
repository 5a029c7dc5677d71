"""Many apps in one table: a row for each, with a cell for each fact and data type."""

from datetime import date
from enum import StrEnum

import msgspec

from companion.core.audit import Tracker
from companion.core.datatypes import DataType
from companion.core.note import NoteStatus, Phrase, Tone
from companion.core.overlay import CardQuote
from companion.core.policy import Fact, FactAnswer, Quote

Column = Fact | DataType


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
    short: str  # the answer to its column's heading
    status: NoteStatus | None = None  # of a data type that has been read
    is_shared: bool = False
    against: Quote | None = None  # words that point the other way from a fact's answer

    @property
    def line(self) -> str:
        return " · ".join(phrase.text for phrase in self.phrases)

    @property
    def main_phrase(self) -> Phrase:
        return main_phrase(self.phrases)


def main_phrase(phrases: tuple[Phrase, ...]) -> Phrase:
    """The one to show where there is no room for all."""
    return next((phrase for phrase in phrases if phrase.tone is Tone.CONCERNING), phrases[0])


class Row(msgspec.Struct, frozen=True):
    name: str  # a package, or a file or address as it was given
    is_stored: bool
    source: str
    day: date | None
    cells: dict[Column, Cell]
    facts: dict[Fact, FactAnswer] | None  # None if the policy is not read yet
    points: int | None  # likewise; more for more concerns
    is_outdated: bool = False  # an earlier reader made the reading
    limited_facts: dict[Fact, FactAnswer] = {}  # each "no" that is narrowed or contradicted
    trackers: tuple[Tracker, ...] | None = None  # None unless an audit has read the app's code
    tracker_line: str = ""


class Order(StrEnum):
    CONCERN = "concern"
    NAME = "name"


class Filters(msgspec.Struct, frozen=True):
    """An app must meet them all."""

    facts: tuple[Fact, ...] = ()  # its policy says yes to these
    used: tuple[DataType, ...] = ()
    shared: tuple[DataType, ...] = ()

    @property
    def columns(self) -> list[Column]:
        return list(dict.fromkeys((*self.facts, *self.used, *self.shared)))


class Comparison(msgspec.Struct, frozen=True):
    rows: list[Row]
    unsettled: list[Row]  # the policy neither meets the filters nor rules them out
    ruled_out: int
    filters: Filters
    order: Order


class ComparisonWords(msgspec.Struct, frozen=True):
    """What a page says around a comparison's cells."""

    title: str
    caveat: str
    notices: list[str]
    order_rule: str
    reread_command: str
    tracker_lines: dict[str, str]
    labels: dict[Column, str]  # in the order of display
    signs: dict[Grade, str]
    fact_legend: dict[Grade, str]
    type_legend: dict[Grade, str]
    quotes: dict[Quote, CardQuote]  # with their key words in bold
