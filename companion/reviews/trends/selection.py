"""The reviews that a scope asks for, and the stretches of reviews to compare."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple, TypeVar

from companion.core.errors import CompanionError
from companion.core.review import PrivacyReview, ReviewCount
from companion.core.review_summary import MIN_REVIEWS_FOR_SHARE, Scope, Stretch
from companion.reviews.trends.timeline import Timeline

Test = Callable[[PrivacyReview | ReviewCount], bool]

_Key = TypeVar("_Key")

_USUAL_DAYS = 30
_VERSIONS_LISTED = 12


class Contrast(NamedTuple):
    now: Stretch
    before: Stretch
    is_now: Test
    is_before: Test
    is_older: Test  # than `now`, by however much


class Selection:
    def __init__(self, counts: Sequence[ReviewCount], scope: Scope) -> None:
        self._counts, self._since = counts, scope.since
        self._all_versions = sorted({one.version for one in counts if one.version}, key=_order)
        self._versions = self._named(scope.version) if scope.version is not None else []
        if scope.since and not any(one.day for one in counts):
            raise CompanionError(
                "No stored review has a date, so --since cannot choose among them. "
                "Add the export again, with --date-column."
            )

    def holds(self, one: PrivacyReview | ReviewCount) -> bool:
        in_time = not self._since or (one.day is not None and one.day >= self._since)
        return in_time and (not self._versions or one.version in self._versions)

    def cannot_place(self, one: ReviewCount) -> bool:
        """It may belong here, but lacks the date or the version that would show it."""
        in_time = not self._since or one.day is None or one.day >= self._since
        in_version = not self._versions or one.version in (None, *self._versions)
        return in_time and in_version and not self.holds(one)

    def contrasts(self) -> Iterator[Contrast]:
        """What was asked for against what came before it, or else the newest release and days."""
        found: list[Contrast | None]
        if self._versions:
            found = [self._releases(self._versions, self.holds)]
        elif self._since:
            found = [self._periods(self._since)]
        else:
            found = [self._newest_release(), self._newest_period()]
        for contrast in filter(None, found):
            if min(contrast.now.reviews, contrast.before.reviews) >= MIN_REVIEWS_FOR_SHARE:
                yield contrast

    def _named(self, wanted: str) -> list[str]:
        """That version, or else all that begin so: 5.1 is 5.1.2 too, but not 5.10."""
        bare, known = _bare(wanted), self._all_versions
        begins = re.compile(re.escape(bare) + r"(?!\w)")
        named = [one for one in known if _bare(one) == bare]
        if bare and (named := named or [one for one in known if begins.match(_bare(one))]):
            return named
        if not known:
            raise CompanionError(
                "No stored review names the app's version. Add an export that does, with "
                "--version-column if the column is not found."
            )
        newest = ", ".join(reversed(known[-_VERSIONS_LISTED:]))
        raise CompanionError(
            f'No stored review is of version "{wanted}". The newest are: {newest}.'
        )

    def _read(self, test: Test) -> int:
        return sum(one.reviews - one.unread for one in self._counts if test(one))

    def _read_by_version(self) -> Counter[str | None]:
        read: Counter[str | None] = Counter()
        for one in self._counts:
            read[one.version] += one.reviews - one.unread
        return read

    def _read_by_day(self) -> Counter[date]:
        read: Counter[date] = Counter()
        for one in self._counts:
            if one.day:
                read[one.day] += one.reviews - one.unread
        return read

    def _newest_release(self) -> Contrast | None:
        newest = _last_until(self._all_versions, self._read_by_version(), MIN_REVIEWS_FOR_SHARE)
        return self._releases(newest, lambda one: one.version in newest) if newest else None

    def _releases(self, versions: Sequence[str], is_now: Test) -> Contrast:
        """A release with few reviews, such as a hotfix, is joined by those before it."""
        older = self._all_versions[: self._all_versions.index(versions[0])]
        now = Stretch(self._read(is_now), tuple(versions), self._since)
        before = _last_until(older, self._read_by_version(), _enough_beside(now))

        def is_before(one: PrivacyReview | ReviewCount) -> bool:
            return one.version in before

        earlier = Stretch(self._read(is_before), tuple(before))
        return Contrast(now, earlier, is_now, is_before, lambda one: one.version in older)

    def _newest_period(self) -> Contrast | None:
        days = Timeline(self._counts).days
        if len(days) < 2:
            return None
        length = min(_USUAL_DAYS, ((days[-1] - days[0]).days + 1) // 2)
        busy = _last_until(days, self._read_by_day(), MIN_REVIEWS_FOR_SHARE)
        return self._periods(min(days[-1] - timedelta(length - 1), busy[0]))

    def _periods(self, since: date) -> Contrast | None:
        """Against as many days before, or as many more as it takes to have enough reviews."""
        read = self._read_by_day()
        older = sorted(day for day in read if day < since)
        if not older or (last := max(read)) < since:
            return None

        def is_now(one: PrivacyReview | ReviewCount) -> bool:
            return one.day is not None and one.day >= since

        def is_older(one: PrivacyReview | ReviewCount) -> bool:
            return one.day is not None and one.day < since

        def is_before(one: PrivacyReview | ReviewCount) -> bool:
            return one.day is not None and first <= one.day < since

        now = Stretch(self._read(is_now), (), since, last)
        as_long = since - (last - since + timedelta(1))
        first = max(older[0], min(as_long, _last_until(older, read, _enough_beside(now))[0]))
        before = Stretch(self._read(is_before), (), first, since - timedelta(1))
        return Contrast(now, before, is_now, is_before, is_older)


def _enough_beside(now: Stretch) -> int:
    return max(MIN_REVIEWS_FOR_SHARE, now.reviews // 10)


def _last_until(keys: Sequence[_Key], read: Mapping[Any, int], enough: int) -> list[_Key]:
    """As many of the last keys as it takes to have enough reviews."""
    start, total = len(keys), 0
    while start and total < enough:
        start -= 1
        total += read[keys[start]]
    return list(keys[start:])


def _bare(version: str) -> str:
    return re.sub(r"^v(?:ersion)?\.? ?(?=\d)", "", version.strip().casefold())


def _order(version: str) -> tuple[list[int], bool, list[int], str]:
    """5.9 comes before 5.10, and 5.10-beta before 5.10."""
    release, suffix = re.split(r"(?<=\d)(?=[^\d.]|\.\D|$)|$", _bare(version), maxsplit=1)
    is_final = not re.search("alpha|beta|rc|dev|pre", suffix)
    numbers, build = ([int(n) for n in re.findall("[0-9]+", part)] for part in (release, suffix))
    return numbers, is_final, build, version
