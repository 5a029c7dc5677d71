"""Adding reviews to the store, all or nothing.

Rows wait in this connection's temporary tables, which SQLite keeps in an unnamed file. So memory
stays flat, other writers wait only for the closing merge, and a kill leaves nothing behind.
"""

import hashlib
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, Self

import msgspec

from companion.core.datatypes import DataType
from companion.core.review import Review, ReviewAssessment
from companion.store.database import transaction
from companion.store.reviews.queries import ReviewStore

MAX_TEXT_CHARACTERS = 6000  # the App Store's limit; Play's is 500
_BATCH = 2000
_MIN_UNIQUE_ID_LENGTH = 9  # shorter ids are row numbers, which differ from one export to the next

_TABLES = {
    "incoming": "(content INTEGER, by_id INTEGER, text TEXT, rating INTEGER, day TEXT)",
    "fresh": "(fingerprint INTEGER PRIMARY KEY, by_id INTEGER, row INTEGER, day TEXT, unread "
    "INTEGER DEFAULT 0)",
    "found": "(fingerprint INTEGER PRIMARY KEY, score REAL, emotion TEXT, quality REAL, "
    "issues TEXT)",
}
# Two people can write "Good" in the same minute, so the nth such row is a review of its own.
_NUMBER_ROWS = """
    INSERT OR IGNORE INTO fresh (fingerprint, by_id, row, day)
    SELECT content + row_number() OVER (PARTITION BY content), by_id, row, day
    FROM (SELECT content, by_id, min(rowid) AS row, day FROM incoming
          GROUP BY content, coalesce(by_id, rowid))
"""
_DROP_KNOWN = """
    DELETE FROM fresh WHERE EXISTS (
        SELECT 1 FROM review_fingerprints AS known
        WHERE app = (SELECT id FROM review_apps WHERE package = ?)
        AND known.fingerprint IN (fresh.fingerprint, fresh.by_id))
"""
_MERGE = (
    "INSERT OR IGNORE INTO review_fingerprints SELECT :app, fingerprint FROM fresh",
    """INSERT OR IGNORE INTO review_fingerprints
       SELECT :app, by_id FROM fresh WHERE by_id IS NOT NULL ORDER BY by_id""",
    """INSERT INTO review_days
       SELECT :app, coalesce(day, ''), count(*), sum(unread) FROM fresh WHERE true GROUP BY 2
       ON CONFLICT DO UPDATE
       SET reviews = reviews + excluded.reviews, unread = unread + excluded.unread""",
    """INSERT INTO review_findings
       SELECT :app, fingerprint, text, rating, fresh.day, score, emotion, quality, issues
       FROM found CROSS JOIN fresh USING (fingerprint) JOIN incoming ON incoming.rowid = row""",
)


class AddedReviews(NamedTuple):
    reviews: int
    about_privacy: int
    unread: int


class ReviewImport:
    """In a `with` block: `stage`, then `record` for each of `batches`, then `commit`."""

    def __init__(self, db: sqlite3.Connection, package: str) -> None:
        self._db = db
        self._package = package

    def __enter__(self) -> Self:
        for name, columns in _TABLES.items():
            self._db.execute(f"CREATE TEMP TABLE {name} {columns}")
        return self

    def __exit__(self, *_: object) -> None:
        for name in _TABLES:
            self._db.execute(f"DROP TABLE temp.{name}")

    def stage(self, reviews: Iterable[Review]) -> tuple[int, int]:
        """How many reviews there are, and how many of them are new."""
        rows = map(_row, reviews)
        total = 0
        while batch := list(islice(rows, _BATCH)):
            self._write_many("INSERT INTO incoming VALUES (?, ?, ?, ?, ?)", batch)
            total += len(batch)
        self._db.execute(_NUMBER_ROWS)
        self._db.execute(_DROP_KNOWN, (self._package,))
        return total, self._db.execute("SELECT count(*) FROM fresh").fetchone()[0]

    def batches(self) -> Iterator[dict[int, str]]:
        """The new reviews' texts, by fingerprint."""
        query = """SELECT fingerprint, text FROM fresh JOIN incoming ON incoming.rowid = row
                   WHERE fingerprint > ? ORDER BY fingerprint LIMIT ?"""
        last = -1
        while batch := dict(self._db.execute(query, (last, _BATCH))):
            yield batch
            last = max(batch)

    def record(self, findings: Mapping[int, ReviewAssessment], unread: Iterable[int] = ()) -> None:
        rows = [
            (key, one.score, one.emotion, one.quality, msgspec.json.encode(one.issues).decode())
            for key, one in findings.items()
        ]
        self._write_many("INSERT INTO found VALUES (?, ?, ?, ?, ?)", rows)
        marks = [(key,) for key in unread]
        self._write_many("UPDATE fresh SET unread = 1 WHERE fingerprint = ?", marks)

    def commit(self) -> AddedReviews:
        db = self._db
        with transaction(db):
            db.execute(_DROP_KNOWN, (self._package,))  # another import may have ended meanwhile
            added = AddedReviews(
                *db.execute(
                    "SELECT count(*), count(score), coalesce(sum(unread), 0) "
                    "FROM fresh LEFT JOIN found USING (fingerprint)"
                ).fetchone()
            )
            if added.reviews:
                (app,) = db.execute(
                    "INSERT INTO review_apps (package) VALUES (?) "
                    "ON CONFLICT DO UPDATE SET package = package RETURNING id",
                    (self._package,),
                ).fetchall()[0]
                for statement in _MERGE:
                    db.execute(statement, {"app": app})
                self._sum_opinions(app)
        return added

    def _write_many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self._db.execute("BEGIN")  # deferred: it touches no table of the store, so it takes no lock
        with self._db:
            self._db.executemany(statement, rows)

    def _sum_opinions(self, app: int) -> None:
        reviews: Counter[tuple[DataType, bool]] = Counter()
        complaints: dict[DataType, Counter[str]] = defaultdict(Counter)
        for review in ReviewStore(self._db).privacy_reviews(self._package):
            typed = [(kind, issue) for issue in review.assessment.issues for kind in issue.types]
            reviews.update({(kind, issue.praise) for kind, issue in typed})
            for kind, issue in typed:
                if not issue.praise:
                    complaints[kind][issue.title] += 1
        for kind in {kind for kind, _ in reviews}:
            top_issue = max(
                sorted(complaints[kind]), key=complaints[kind].__getitem__, default=None
            )
            self._db.execute(
                "INSERT OR REPLACE INTO review_opinions VALUES (?, ?, ?, ?, ?)",
                (app, kind, reviews[kind, False], reviews[kind, True], top_issue),
            )


def _row(review: Review) -> tuple[int, int | None, str, int | None, str | None]:
    """A review is known by its words and minute, and by its id too, as time zones vary."""
    text = " ".join(review.text[:MAX_TEXT_CHARACTERS].split()).encode(errors="replace").decode()
    minute = review.written_at.isoformat(timespec="minutes") if review.written_at else ""
    store_id = review.store_id or ""
    by_id = _hash(f"id {store_id} {text}") if len(store_id) >= _MIN_UNIQUE_ID_LENGTH else None
    return _hash(f"at {minute} {text}"), by_id, text, review.rating, minute[:10] or None


def _hash(text: str) -> int:
    """62 bits, which leaves room to add a row number within SQLite's integers."""
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest) >> 2
