"""Marks and cards, worded and coloured, so that the phone, PNG and pages all say the same."""

from typing import Literal

import msgspec

from companion.core.context import ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.note import NoteStatus


class TextRun(msgspec.Struct, frozen=True):
    """A stretch of a quote in one style."""

    text: str
    bold: bool = False


class CardQuote(msgspec.Struct, frozen=True):
    runs: tuple[TextRun, ...]  # the verbatim sentence
    lead: str | None = None
    section: str | None = None
    plain: str | None = None
    badges: tuple[str, ...] = ()
    block: int = 0


class CardLine(msgspec.Struct, frozen=True):
    """A labelled line under a card's quotes, such as the state of a permission."""

    label: str
    text: str


class Card(msgspec.Struct, frozen=True):
    data_type: DataType
    title: str
    color: str
    ink: str
    status: NoteStatus
    summary: str
    quotes: tuple[CardQuote, ...] = ()
    facts: tuple[CardLine, ...] = ()


class Mark(msgspec.Struct, frozen=True):
    data_type: DataType
    kind: Literal["text", "icon"]
    box: Box
    label: str
    color: str
    ink: str
    folded: bool = False  # its card has been read: it counts on the chip but is not drawn


class Overlay(msgspec.Struct, frozen=True):
    app: str | None  # the app whose policy is shown
    state: ScreenState
    marks: tuple[Mark, ...] = ()
    cards: tuple[Card, ...] = ()
    has_policy: bool = False
    notices: tuple[str, ...] = ()  # shown above the cards
    rights: tuple[
        CardLine, ...
    ] = ()  # how to delete, access or opt out; shown once, below the cards
    source: str | None = None  # the policy's source and date
