"""An app's privacy reviews, from themes down to quotes. Every count is of reviews."""

import datetime
from typing import Literal

import msgspec

from companion.core.datatypes import DataType
from companion.core.note import Opinions

Period = Literal["day", "week", "month", "quarter", "year"]


class TrendPoint(msgspec.Struct, frozen=True):
    start: datetime.date
    count: int
    reviews: int  # all reviews of the period, about privacy or not

    @property
    def share(self) -> float:
        return self.count / self.reviews if self.reviews else 0.0


class ReviewQuote(msgspec.Struct, frozen=True):
    text: str
    emotion: str
    rating: int | None
    date: datetime.date | None


class IssueSummary(msgspec.Struct, frozen=True):
    issue: str
    types: tuple[DataType, ...]
    count: int
    quotes: tuple[ReviewQuote, ...]


class Theme(msgspec.Struct, frozen=True):
    theme: str
    count: int
    praise: bool
    issues: tuple[IssueSummary, ...]
    trend: tuple[TrendPoint, ...]


class ReviewSummary(msgspec.Struct, frozen=True):
    package: str
    reviews: int
    unread: int
    undated: int
    concerns: int
    praise: int
    first_day: datetime.date | None
    last_day: datetime.date | None
    period: Period
    trend: tuple[TrendPoint, ...]  # of concerns
    types: dict[DataType, Opinions]
    themes: tuple[Theme, ...]  # concerns by size, then praise
