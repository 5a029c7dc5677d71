"""What an app's reviewers say about its privacy."""

import sqlite3
from collections.abc import Iterator
from datetime import date

import msgspec

from companion.core.datatypes import DataType
from companion.core.note import Opinions
from companion.core.review import Issue, PrivacyReview, ReviewAssessment, ReviewCount
from companion.store.database import transaction

_OF_PACKAGE = "JOIN review_apps ON id = app WHERE package = :package"


class ReviewStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def opinions(self, package: str) -> dict[DataType, Opinions]:
        """Only the data types that some review speaks of."""
        rows = self._db.execute(
            f"SELECT type, concerns, praise, top_issue FROM review_opinions {_OF_PACKAGE}",
            {"package": package},
        )
        return {DataType(kind): Opinions(*counts) for kind, *counts in rows}

    def packages(self) -> list[str]:
        return [name for (name,) in self._db.execute("SELECT package FROM review_apps ORDER BY 1")]

    def counts(self, package: str) -> list[ReviewCount]:
        rows = self._db.execute(
            "SELECT date(minute * 60, 'unixepoch'), version, count(*), sum(unread) "
            f"FROM reviews {_OF_PACKAGE} GROUP BY minute / 1440, version "
            f"UNION ALL SELECT day, NULL, reviews, unread FROM review_days {_OF_PACKAGE}",
            {"package": package},
        )
        return [ReviewCount(_date(day), *rest) for day, *rest in rows]

    def privacy_reviews(self, package: str) -> Iterator[PrivacyReview]:
        rows = self._db.execute(
            "SELECT text, rating, day, score, emotion, quality, issues, "
            "(SELECT version FROM reviews WHERE app = found.app AND key = fingerprint) "
            f"FROM review_findings AS found {_OF_PACKAGE} ORDER BY fingerprint",
            {"package": package},
        )
        issues_from = msgspec.json.Decoder(tuple[Issue, ...]).decode
        for text, rating, day, score, emotion, quality, issues, version in rows:
            assessment = ReviewAssessment(score, emotion, quality, issues_from(issues))
            yield PrivacyReview(text, rating, _date(day), assessment, version)

    def remove(self, package: str) -> bool:
        with transaction(self._db):
            gone = self._db.execute("DELETE FROM review_apps WHERE package = ?", (package,))
        return gone.rowcount > 0


def _date(day: str | None) -> date | None:
    return date.fromisoformat(day) if day else None
