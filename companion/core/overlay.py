"""Marks and cards, worded and coloured, so that the phone, PNG and pages all say the same."""

from typing import Literal

import msgspec

from companion.core.context import ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.note import NoteStatus, Tone


class TextRun(msgspec.Struct, frozen=True):
    """A stretch of a quote in one style."""

    text: str
    bold: bool = False


class CardLink(msgspec.Struct, frozen=True):
    label: str  # it names the real destination, whatever the policy calls the link
    url: str  # http, https or mailto


class CardQuote(msgspec.Struct, frozen=True):
    runs: tuple[TextRun, ...]  # the verbatim sentence
    lead: str | None = None
    section: str | None = None
    plain: str | None = None
    badges: tuple[str, ...] = ()
    block: int = 0
    label: str | None = None  # its job: "What", "Who", "Control", or the name of a right
    links: tuple[CardLink, ...] = ()
    backs_answer: bool = False  # a phrase of the card's first line rests on it


class Answer(msgspec.Struct, frozen=True):
    """A fixed phrase. At a glance it opens its own quotes; on a card, the card holds them."""

    text: str
    tone: Tone
    quotes: tuple[CardQuote, ...] = ()


class CardLine(msgspec.Struct, frozen=True):
    """A labelled line under a card's quotes, such as the state of a permission."""

    label: str
    text: str
    opens_settings: bool = False  # the phone adds a button to the app's page in Settings


class Card(msgspec.Struct, frozen=True):
    data_type: DataType
    title: str
    color: str
    ink: str
    status: NoteStatus
    summary: str  # a sentence under the answers, or "" where they say it all
    quotes: tuple[CardQuote, ...] = ()
    facts: tuple[CardLine, ...] = ()
    answers: tuple[Answer, ...] = ()
    more_quotes: tuple[CardQuote, ...] = ()  # shown on request


class Mark(msgspec.Struct, frozen=True):
    data_type: DataType
    kind: Literal["text", "icon"]
    box: Box
    label: str
    color: str
    ink: str
    folded: bool = False  # it counts on the chip, but is not drawn


class HiddenType(msgspec.Struct, frozen=True):
    """A type that is on the screen, but has no mark or card because the user hid it."""

    data_type: DataType
    title: str


class Overlay(msgspec.Struct, frozen=True):
    app: str | None  # the app whose policy is shown
    state: ScreenState
    marks: tuple[Mark, ...] = ()
    cards: tuple[Card, ...] = ()
    has_policy: bool = False
    notices: tuple[str, ...] = ()  # shown above the cards
    glance: tuple[Answer, ...] = ()  # the facts about the whole policy
    choices: tuple[CardQuote, ...] = ()  # how to delete, access or opt out
    source: str | None = None  # the policy's source and date
    policy_changed: bool = False  # the chip says so, and the last notice says how
    hidden: tuple[HiddenType, ...] = ()
    read: tuple[DataType, ...] = ()  # the cards that the user has read
