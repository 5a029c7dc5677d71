"""From privacy reviews to themes, their issues and quotes, and a trend."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta

from companion.core.datatypes import DataType
from companion.core.note import Opinions
from companion.core.review import DayCount, Issue, PrivacyReview
from companion.core.review_summary import (
    IssueSummary,
    Period,
    ReviewQuote,
    ReviewSummary,
    Theme,
    TrendPoint,
)
from companion.reviews.quotes import choose_quotes

# The finest period that covers a span of this many days in a readable number of bars.
_PERIODS: dict[Period, int] = {"day": 35, "week": 240, "month": 1100, "quarter": 3300}


def summarise(
    package: str,
    reviews: Iterable[PrivacyReview],
    days: Mapping[date | None, DayCount],
    opinions: Mapping[DataType, Opinions],
    quotes: int,
) -> ReviewSummary:
    timeline = _Timeline(days)
    by_theme: dict[tuple[bool, str], list[PrivacyReview]] = defaultdict(list)
    by_stance: dict[bool, list[PrivacyReview]] = {False: [], True: []}
    for review in reviews:
        themes = {(issue.praise, issue.theme) for issue in review.assessment.issues}
        for theme in themes:
            by_theme[theme].append(review)
        for praise in {praise for praise, _ in themes}:
            by_stance[praise].append(review)
    ordered = sorted(by_theme.items(), key=lambda pair: (pair[0][0], -len(pair[1]), pair[0]))
    return ReviewSummary(
        package=package,
        reviews=sum(count.reviews for count in days.values()),
        unread=sum(count.unread for count in days.values()),
        undated=days[None].reviews if None in days else 0,
        concerns=len(by_stance[False]),
        praise=len(by_stance[True]),
        first_day=min(filter(None, days), default=None),
        last_day=max(filter(None, days), default=None),
        period=timeline.period,
        trend=timeline.trend(by_stance[False]),
        types=dict(sorted(opinions.items(), key=lambda pair: (-pair[1].concerns, pair[0]))),
        themes=tuple(
            Theme(title, len(its), praise, _issues(title, its, quotes), timeline.trend(its))
            for (praise, title), its in ordered
        ),
    )


def _issues(theme: str, reviews: Sequence[PrivacyReview], quotes: int) -> tuple[IssueSummary, ...]:
    groups: dict[str, list[tuple[Issue, PrivacyReview]]] = defaultdict(list)
    for review in reviews:
        own = {
            _stem(issue.title): issue for issue in review.assessment.issues if issue.theme == theme
        }
        for stem, issue in own.items():
            groups[stem].append((issue, review))
    summaries = [
        IssueSummary(
            Counter(issue.title for issue, _ in group).most_common(1)[0][0],
            tuple(sorted({kind for issue, _ in group for kind in issue.types})),
            len(group),
            tuple(
                ReviewQuote(one.text, one.assessment.emotion, one.rating, one.day)
                for one in choose_quotes((review for _, review in group), quotes)
            ),
        )
        for group in groups.values()
    ]
    return tuple(sorted(summaries, key=lambda summary: (-summary.count, summary.issue)))


def _stem(title: str) -> str:
    """Subjects in reviewers' own words vary: "play list", "playlist" and "playlists" are one."""
    return "".join(word.removesuffix("s") for word in title.split())


class _Timeline:
    def __init__(self, days: Mapping[date | None, DayCount]) -> None:
        dated = sorted(filter(None, days))
        span = (dated[-1] - dated[0]).days + 1 if dated else 0
        self.period: Period = next(
            (name for name, most in _PERIODS.items() if span <= most), "year"
        )
        self._totals: Counter[date] = Counter()
        for day in (dated[0] + timedelta(offset) for offset in range(span)):
            self._totals[self._start(day)] += days[day].reviews if day in days else 0

    def trend(self, reviews: Iterable[PrivacyReview]) -> tuple[TrendPoint, ...]:
        counts = Counter(self._start(review.day) for review in reviews if review.day)
        return tuple(
            TrendPoint(start, counts[start], total) for start, total in self._totals.items()
        )

    def _start(self, day: date) -> date:
        if self.period == "day":
            return day
        if self.period == "week":
            return day - timedelta(day.weekday())
        months = {"month": 1, "quarter": 3, "year": 12}[self.period]
        return date(day.year, day.month - (day.month - 1) % months, 1)
