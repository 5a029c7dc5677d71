"""The periods of a trend."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import accumulate

from companion.core.review import PrivacyReview, ReviewCount
from companion.core.review_summary import Period, TrendPoint

# The finest period that covers a span of this many days in a readable number of bars.
_PERIODS: dict[Period, int] = {"day": 35, "week": 240, "month": 1100, "quarter": 3300}
_OUTLYING_SHARE = 0.05
_MIN_KEPT_DAYS = 3  # that have reviews


class Timeline:
    """It spans the bulk of the reviews, as one from years ago would squeeze the rest into a bar."""

    def __init__(self, counts: Sequence[ReviewCount]) -> None:
        reviews: Counter[date] = Counter()
        unread: Counter[date] = Counter()
        for count in counts:
            if count.day:
                reviews[count.day] += count.reviews
                unread[count.day] += count.unread
        self.days = _bulk(reviews)
        span = _span(self.days)
        self.period: Period = next(
            (name for name, most in _PERIODS.items() if span <= most), "year"
        )
        self._reviews: Counter[date] = Counter()
        self._unread: Counter[date] = Counter()
        for day in (self.days[0] + timedelta(offset) for offset in range(span)):
            self._reviews[self._start(day)] += reviews[day]
            self._unread[self._start(day)] += unread[day]
        self.outlying = reviews.total() - self._reviews.total()

    def spans(self, review: PrivacyReview) -> bool:
        return review.day is not None and self.days[0] <= review.day <= self.days[-1]

    def trend(self, reviews: Iterable[PrivacyReview]) -> tuple[TrendPoint, ...]:
        counts = Counter(self._start(one.day) for one in reviews if one.day and self.spans(one))
        return tuple(
            TrendPoint(start, counts[start], total, self._unread[start])
            for start, total in self._reviews.items()
        )

    def _start(self, day: date) -> date:
        if self.period == "day":
            return day
        if self.period == "week":
            return day - timedelta(day.weekday())
        months = {"month": 1, "quarter": 3, "year": 12}[self.period]
        return date(day.year, day.month - (day.month - 1) % months, 1)


def _span(days: Sequence[date]) -> int:
    return (days[-1] - days[0]).days + 1 if days else 0


def _bulk(reviews: Counter[date]) -> list[date]:
    """The days with reviews, less a few far-off ones that would more than double the span."""
    days = sorted(reviews)
    before = [0, *accumulate(reviews[day] for day in days)]
    spare = max(1, reviews.total() * _OUTLYING_SHARE)
    for most in _PERIODS.values():
        if _span(days) <= most:
            break
        ends = [bisect_left(days, day + timedelta(most)) for day in days]
        first = max(range(len(days)), key=lambda at: (before[ends[at]] - before[at], at))
        kept = days[first : ends[first]]
        outside = reviews.total() - (before[ends[first]] - before[first])
        # Only old reviews are left out in numbers: the newest are what a developer comes for.
        newer = before[-1] - before[ends[first]]
        is_bulk = outside <= spare and newer <= 1 and len(kept) >= _MIN_KEPT_DAYS
        if is_bulk and 2 * _span(kept) < _span(days):
            return kept
    return days
