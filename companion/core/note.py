"""What is known about one data type in one app."""

from collections.abc import Sequence
from enum import StrEnum

import msgspec

from companion.core.datatypes import DataType
from companion.core.policy import Quote, Stance


class NoteStatus(StrEnum):
    DISCLOSED = "disclosed"
    DENIED = "denied"
    SILENT = "silent"
    NO_POLICY = "no_policy"


class Tone(StrEnum):
    """How an answer should strike its reader. It sets the answer's colour and sign."""

    CONCERNING = "concerning"
    NEUTRAL = "neutral"
    REASSURING = "reassuring"
    UNKNOWN = "unknown"  # the policy is silent or was not read, which is never good news


class Job(StrEnum):
    """The question that a phrase or a quote on a card answers."""

    WHAT = "what"
    WHO = "who"
    CONTROL = "control"


class Phrase(msgspec.Struct, frozen=True):
    """A fixed answer in our words, with the policy's words that back it."""

    text: str
    tone: Tone
    quote: Quote | None = None  # only silence has none
    job: Job = Job.WHAT


class Opinions(msgspec.Struct, frozen=True):
    """How many reviews raise concerns about one data type, and how many praise its handling."""

    concerns: int = 0
    praise: int = 0
    top_issue: str | None = None


class PermissionLine(msgspec.Struct, frozen=True):
    text: str
    granted: bool


class Note(msgspec.Struct, frozen=True):
    type: DataType
    status: NoteStatus
    quotes: tuple[Quote, ...] = ()
    reviews: Opinions | None = None
    permission: str | None = None  # a sentence on the matching Android permission
    revocable: bool = False  # that permission is granted, so the user can take it back
    answers: tuple[Phrase, ...] = ()  # the card's first line; empty with no policy


def status_of(quotes: Sequence[Quote]) -> NoteStatus:
    if not quotes:
        return NoteStatus.SILENT
    only_denials = all(quote.stance is Stance.DENIAL for quote in quotes)
    return NoteStatus.DENIED if only_denials else NoteStatus.DISCLOSED
