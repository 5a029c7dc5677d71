"""Store reviews, and what is found in them. No record has a field for a reviewer's name."""

from datetime import date, datetime
from enum import StrEnum

import msgspec

from companion.core.datatypes import DataType


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class Review(msgspec.Struct, frozen=True):
    text: str
    rating: int | None = None
    written_at: datetime | None = None
    store_id: str | None = None  # only ever stored as a hash


class Issue(msgspec.Struct, frozen=True):
    title: str
    theme: str
    types: tuple[DataType, ...] = ()
    praise: bool = False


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


class DayCount(msgspec.Struct, frozen=True):
    reviews: int
    unread: int
