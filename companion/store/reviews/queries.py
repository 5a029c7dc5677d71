"""What an app's reviewers say about its privacy."""

import sqlite3
from collections.abc import Iterator
from datetime import date

import msgspec

from companion.core.datatypes import DataType
from companion.core.note import Opinions
from companion.core.review import DayCount, Issue, PrivacyReview, ReviewAssessment
from companion.store.database import transaction

_OF_PACKAGE = "JOIN review_apps ON id = app WHERE package = ?"


class ReviewStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def opinions(self, package: str) -> dict[DataType, Opinions]:
        """Only the data types that some review speaks of."""
        rows = self._db.execute(
            f"SELECT type, concerns, praise, top_issue FROM review_opinions {_OF_PACKAGE}",
            (package,),
        )
        return {DataType(kind): Opinions(*counts) for kind, *counts in rows}

    def packages(self) -> list[str]:
        return [name for (name,) in self._db.execute("SELECT package FROM review_apps ORDER BY 1")]

    def days(self, package: str) -> dict[date | None, DayCount]:
        """Counts of all reviews, about privacy or not."""
        rows = self._db.execute(
            f"SELECT day, reviews, unread FROM review_days {_OF_PACKAGE}", (package,)
        )
        return {_date(day): DayCount(*counts) for day, *counts in rows}

    def privacy_reviews(self, package: str) -> Iterator[PrivacyReview]:
        rows = self._db.execute(
            "SELECT text, rating, day, score, emotion, quality, issues "
            f"FROM review_findings {_OF_PACKAGE} ORDER BY fingerprint",
            (package,),
        )
        issues_from = msgspec.json.Decoder(tuple[Issue, ...]).decode
        for text, rating, day, score, emotion, quality, issues in rows:
            finding = ReviewAssessment(score, emotion, quality, issues_from(issues))
            yield PrivacyReview(text, rating, _date(day), finding)

    def remove(self, package: str) -> bool:
        with transaction(self._db):
            gone = self._db.execute("DELETE FROM review_apps WHERE package = ?", (package,))
        return gone.rowcount > 0


def _date(day: str | None) -> date | None:
    return date.fromisoformat(day) if day else None
