"""A privacy policy, as a document and as the quotes read from it."""

from datetime import date, datetime
from enum import StrEnum
from typing import Literal

import msgspec

from companion.core.datatypes import DataType

Span = tuple[int, int]


class Stance(StrEnum):
    PRACTICE = "practice"
    DENIAL = "denial"


class Right(StrEnum):
    DELETE = "delete"
    ACCESS = "access"
    OPT_OUT = "opt_out"
    RETENTION = "retention"


class Link(msgspec.Struct, frozen=True):
    """The words `text[start:end]` of a block, and where they lead."""

    start: int
    end: int
    url: str  # absolute: http, https or mailto


class Block(msgspec.Struct, frozen=True, omit_defaults=True):
    """A heading, paragraph, list item or table cell, in the policy's own words."""

    kind: Literal["heading", "paragraph", "item", "cell"]
    text: str
    heading: str | None = None
    lead: str | None = None  # what introduces a list item, or a cell's column
    row: int = 0  # the blocks of one table row share a number above 0
    links: tuple[Link, ...] = ()


class Document(msgspec.Struct, frozen=True):
    title: str | None
    blocks: list[Block]
    updated: date | None = None  # the date that the policy gives for itself
    contact: str | None = None  # its publisher's email address for privacy questions


class Source(msgspec.Struct, frozen=True, omit_defaults=True):
    """A policy as it was downloaded or saved."""

    name: str  # its address, or its file's name without the folder
    data: bytes
    media_type: str | None = None  # with the charset, where a server named one
    # A fetch fills these in, and they are not stored.
    location: str | None = None  # where redirects ended
    document: Document | None = None  # a fetch has to parse, to know if it needs a browser


class Quote(msgspec.Struct, frozen=True):
    text: str
    lead: str | None = None
    heading: str | None = None
    stance: Stance = Stance.PRACTICE
    party: Literal["app", "third_party"] = "app"
    purposes: tuple[str, ...] = ()
    bold: tuple[Span, ...] = ()  # offsets into `text`
    block: int = 0  # the index of the Block that holds `text`
    limited_to: str | None = None  # what narrows a denial: "children", "another product"...
    score: float = 0.0  # how well it answers "what happens to this data?", from 0 to 1
    plain: str | None = None  # our short version, only where it reads more easily
    flags: tuple[str, ...] = ()  # "risky", "sensitive": only those sure enough for a badge
    topics: tuple[str, ...] = ()


class PolicyReading(msgspec.Struct, frozen=True):
    """Quotes are listed best first. A type or right with no quote has no key."""

    source: str
    types: dict[DataType, list[Quote]]
    rights: dict[Right, list[Quote]] = {}
    # Sentences whose wider term ("contact details") may cover a type without naming it.
    umbrellas: dict[DataType, list[Quote]] = {}
    title: str | None = None
    updated: date | None = None  # the date that the policy gives for itself
    contact: str | None = None  # its publisher's email address for privacy questions


class Policy(msgspec.Struct, frozen=True):
    """One version of one app's policy."""

    reading: PolicyReading
    added_at: datetime
    digest: str  # of the policy's text, so it changes only when the words do
    version: int = 1
