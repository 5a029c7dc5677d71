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


class Action(StrEnum):
    """What a sentence says happens to a type of data, beside its stance."""

    COLLECTED = "collected"
    SHARED = "shared"
    SOLD = "sold"
    NOT_SHARED = "not_shared"  # or not sold, and perhaps only with some recipients
    KEPT = "kept"  # it says for how long
    CONTROLLED = "controlled"  # optional, or the user can switch it off, hide it or delete it


class Recipient(StrEnum):
    PROVIDERS = "providers"
    ADVERTISERS = "advertisers"
    USERS = "users"  # other users, or the public
    AUTHORITIES = "authorities"
    AFFILIATES = "affiliates"
    PARTNERS = "partners"  # any other third party


class Fact(StrEnum):
    """A yes-or-no question about a whole policy."""

    SELLS = "sells"
    TARGETED_ADS = "targeted_ads"
    OTHER_SOURCES = "other_sources"
    TRAINS_AI = "trains_ai"
    AUTHORITIES = "authorities"
    BACKGROUND_LOCATION = "background_location"
    READS_MESSAGES = "reads_messages"
    CAN_DELETE = "can_delete"
    KEEPS_AFTER_DELETION = "keeps_after_deletion"
    COLLECTS_NOTHING = "collects_nothing"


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


# Readings hold thousands of quotes and no cycles, so the garbage collector need not visit them.
class Quote(msgspec.Struct, frozen=True, gc=False):
    text: str
    lead: str | None = None
    heading: str | None = None
    stance: Stance = Stance.PRACTICE
    party: Literal["app", "third_party"] = "app"
    purposes: tuple[str, ...] = ()
    bold: tuple[Span, ...] = ()  # offsets into `text`
    block: int = 0  # the index of the Block that holds `text`
    limited_to: str | None = None  # the narrow case that it holds for: "children", "a region"...
    score: float = 0.0  # how well it answers "what happens to this data?", from 0 to 1
    plain: str | None = None  # our short version, only where it reads more easily
    flags: tuple[str, ...] = ()  # "risky", "sensitive": only those sure enough for a badge
    topics: tuple[str, ...] = ()
    on_device: bool = False  # the app uses this data, but it stays on the phone
    actions: tuple[Action, ...] = ()
    recipients: tuple[Recipient, ...] = ()
    named_recipients: tuple[str, ...] = ()  # in the policy's words: "Google Analytics"
    periods: tuple[str, ...] = ()  # of retention, in the policy's words: "30 days"
    links: tuple[Link, ...] = ()  # offsets into `text`


class FactAnswer(msgspec.Struct, frozen=True):
    answer: Literal["yes", "no"]
    quotes: list[Quote]  # those that give this answer, best first
    # Where the answer is yes, any sentences that say no. Policies often say both.
    contrary: list[Quote] = []


class PolicyReading(msgspec.Struct, frozen=True):
    """Quotes are listed best first. A type, right or fact with no quote has no key."""

    source: str
    types: dict[DataType, list[Quote]]
    rights: dict[Right, list[Quote]] = {}
    # Sentences whose wider term ("contact details") may cover a type without naming it.
    umbrellas: dict[DataType, list[Quote]] = {}
    title: str | None = None
    updated: date | None = None  # the date that the policy gives for itself
    contact: str | None = None  # its publisher's email address for privacy questions
    facts: dict[Fact, FactAnswer] = {}
    # False in an old capture session, whose reader sought no actions, facts or further types.
    has_claims: bool = False
    dated: date | None = None  # the date that the user gave this version
    # A "no" that the policy narrows or contradicts, once it is set apart from `facts`.
    limited_facts: dict[Fact, FactAnswer] = {}

    @property
    def day(self) -> date | None:
        return self.dated or self.updated


class Policy(msgspec.Struct, frozen=True):
    """One version of one app's policy."""

    reading: PolicyReading
    added_at: datetime
    digest: str  # of the policy's text, so it changes only when the words do
    version: int = 1
