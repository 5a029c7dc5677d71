"""Store reviews, and what is found in them. No record has a field for a reviewer's name."""

from datetime import date, datetime
from enum import StrEnum

import msgspec

from companion.core.datatypes import DataType


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class RowClues(msgspec.Struct, frozen=True):
    """What an export's row gives, beyond the review, to recognise that review another time."""

    place: int | None = None  # the row's number in its file
    own_words: str | None = None  # the review with no title and no translation
    # 16 bits of a hash of the reviewer and the words: it tells two people apart, and names neither.
    author_check: int | None = None
    order_assumed: bool = False  # only --date-order says which number is the month
    earlier_texts: tuple[str, ...] = ()  # what store formats 1 and 2 may have taken for its text


class Review(msgspec.Struct, frozen=True):
    text: str
    rating: int | None = None
    written_at: datetime | None = None  # midnight stands for a day with no time
    store_id: str | None = None  # only ever stored as a hash
    version: str | None = None  # the app's
    clues: RowClues = RowClues()


class OwnWords(msgspec.Struct, frozen=True):
    """A reviewer's phrase for a subject or topic that no list of ours holds."""

    phrase: str
    title: str  # the issue's title with that phrase in it


class Issue(msgspec.Struct, frozen=True):
    title: str
    theme: str
    types: tuple[DataType, ...] = ()
    praise: bool = False
    own_words: OwnWords | None = None


class ReviewAssessment(msgspec.Struct, frozen=True):
    """The models' result for a review that is about privacy."""

    score: float
    emotion: str
    quality: float
    issues: tuple[Issue, ...]


class PrivacyReview(msgspec.Struct, frozen=True):
    text: str
    rating: int | None
    day: date | None
    assessment: ReviewAssessment
    version: str | None = None


class ReviewCount(msgspec.Struct, frozen=True):
    """The reviews of one day and one version of the app, about privacy or not."""

    day: date | None
    version: str | None
    reviews: int
    unread: int
