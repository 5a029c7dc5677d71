"""What is known about one data type in one app."""

from enum import StrEnum

import msgspec

from companion.core.datatypes import DataType
from companion.core.policy import Quote


class NoteStatus(StrEnum):
    DISCLOSED = "disclosed"
    DENIED = "denied"
    SILENT = "silent"
    NO_POLICY = "no_policy"


class Opinions(msgspec.Struct, frozen=True):
    """How many reviews raise concerns about one data type, and how many praise its handling."""

    concerns: int = 0
    praise: int = 0
    top_issue: str | None = None


class Note(msgspec.Struct, frozen=True):
    type: DataType
    status: NoteStatus
    quotes: tuple[Quote, ...] = ()
    reviews: Opinions | None = None
    permission: str | None = None  # a sentence on the matching Android permission
