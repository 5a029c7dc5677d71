"""An app's privacy reviews, from themes down to quotes. Every count is of reviews."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal

import msgspec

from companion.core.datatypes import DataType
from companion.core.note import Opinions, Phrase
from companion.core.policy import Fact
from companion.core.review import PrivacyReview

Period = Literal["day", "week", "month", "quarter", "year"]

MIN_REVIEWS_FOR_SHARE = 30  # one concern in three reviews is no trend


class Scope(msgspec.Struct, frozen=True):
    """Which of the stored reviews are asked for."""

    since: datetime.date | None = None
    version: str | None = None


EVERYTHING = Scope()


class TrendPoint(msgspec.Struct, frozen=True):
    start: datetime.date
    count: int
    reviews: int  # all reviews of the period, about privacy or not
    unread: int = 0

    @property
    def read(self) -> int:
        return self.reviews - self.unread

    @property
    def share(self) -> float | None:
        """Of the reviews that were read, or None where those are too few."""
        return self.count / self.read if self.read >= MIN_REVIEWS_FOR_SHARE else None


class ReviewQuote(msgspec.Struct, frozen=True):
    text: str
    emotion: str
    rating: int | None
    date: datetime.date | None
    version: str | None = None


class Stretch(msgspec.Struct, frozen=True, omit_defaults=True):
    """One side of a comparison: some versions of the app, or else some days."""

    reviews: int  # that were read
    versions: tuple[str, ...] = ()  # oldest first
    first_day: datetime.date | None = None
    last_day: datetime.date | None = None


class Change(msgspec.Struct, frozen=True):
    """A concern whose share of the reviews has grown by more than chance explains."""

    kind: Literal["new", "rising"]
    count: int
    count_before: int
    now: Stretch
    before: Stretch


class Rise(msgspec.Struct, frozen=True):
    theme: str
    issue: str | None  # None where the theme has grown, but no single issue of it
    change: Change
    quotes: tuple[ReviewQuote, ...]


class Comparison(msgspec.Struct, frozen=True):
    now: Stretch
    before: Stretch
    rises: tuple[Rise, ...]  # the surest first


class PolicyAnswer(msgspec.Struct, frozen=True):
    fact: Fact
    answer: str | None  # None where no policy is stored
    quote: str | None


class IssueSummary(msgspec.Struct, frozen=True):
    issue: str
    types: tuple[DataType, ...]
    count: int
    quotes: tuple[ReviewQuote, ...]
    change: Change | None = None
    facts: tuple[PolicyAnswer, ...] = ()


class Theme(msgspec.Struct, frozen=True):
    theme: str
    count: int
    praise: bool
    issues: tuple[IssueSummary, ...]
    trend: tuple[TrendPoint, ...]
    change: Change | None = None


class FactSummary(msgspec.Struct, frozen=True):
    """What reviewers say on one of a policy's facts, and what the policy says."""

    fact: Fact
    concerns: int
    praise: int
    quotes: tuple[ReviewQuote, ...]  # of concern, or of praise where there is no concern
    policy: Phrase | None  # None where no policy is stored


class TypeSummary(msgspec.Struct, frozen=True):
    concerns: int
    praise: int
    top_issue: str | None
    top_issue_count: int  # of the type's concerns


class ReviewSummary(msgspec.Struct, frozen=True):
    package: str
    scope: Scope
    quotes_wanted: int  # for each issue
    reviews: int
    unread: int
    undated: int
    left_out: int  # for lacking the date or version that the scope goes by
    outlying: int  # so far from the others in time that the trend leaves them out
    outlying_concerns: int
    concerns: int
    praise: int
    first_day: datetime.date | None
    last_day: datetime.date | None
    period: Period
    trend: tuple[TrendPoint, ...]  # of concerns
    comparison: Comparison | None  # None where there are too few reviews to compare
    facts: tuple[FactSummary, ...]
    types: dict[DataType, TypeSummary]
    themes: tuple[Theme, ...]  # concerns by size, then praise


def summarise_types(reviews: Iterable[PrivacyReview]) -> dict[DataType, TypeSummary]:
    """The data types that some review speaks of, those with most concerns first."""
    counts: Counter[tuple[DataType, bool]] = Counter()
    complaints: dict[DataType, Counter[str]] = defaultdict(Counter)
    for review in reviews:
        typed = [(kind, issue) for issue in review.assessment.issues for kind in issue.types]
        counts.update({(kind, issue.praise) for kind, issue in typed})
        for kind, title in {(kind, issue.title) for kind, issue in typed if not issue.praise}:
            complaints[kind][title] += 1
    types = {}
    for kind in sorted({kind for kind, _ in counts}, key=lambda kind: (-counts[kind, False], kind)):
        top = max(sorted(complaints[kind].items()), key=lambda pair: pair[1], default=(None, 0))
        types[kind] = TypeSummary(counts[kind, False], counts[kind, True], *top)
    return types


def opinions_of(reviews: Iterable[PrivacyReview]) -> dict[DataType, Opinions]:
    types = summarise_types(reviews).items()
    return {kind: Opinions(said.concerns, said.praise, said.top_issue) for kind, said in types}
