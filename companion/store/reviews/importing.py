"""Adding reviews to the store, all or nothing.

Rows wait in this connection's temporary tables, which SQLite keeps in an unnamed file. So memory
stays flat, other writers wait only for the closing merge, and a kill leaves nothing behind.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from companion.core.errors import CompanionError
from companion.core.review import Review, ReviewAssessment
from companion.core.review_summary import opinions_of
from companion.store.database import snapshot, transaction
from companion.store.reviews.fingerprints import FingerprintSearch, has_fingerprints
from companion.store.reviews.matching import pair_with_stored
from companion.store.reviews.queries import ReviewStore
from companion.store.reviews.rows import IncomingRow, digest, incoming_row

_BATCH = 2000
_TEMPORARY_TABLES = ("incoming", "stored", "unclaimed", "adopted", "changes", "checked", "found")


class AddedReviews(NamedTuple):
    added: int
    known: int  # stored before, whether or not corrected now
    corrected: int
    removed: int  # an earlier reading of the same file took these rows for reviews
    about_privacy: int  # of those added or read anew
    unread: int  # of all that came, known or not


class ReviewImport:
    """In a `with` block: `stage`, then `record` for each of `batches`, then `commit`."""

    def __init__(self, db: sqlite3.Connection, package: str, source: str | None = None) -> None:
        """`source` is the same for every reading of one file, and differs for any other file."""
        self._db = db
        self._package = package
        self._source = digest(source) >> 15 if source else None
        self._paired_with: tuple[int | None, int | None] = (None, None)
        self._staged = 0

    def __enter__(self) -> Self:
        self._run("temporary_tables.sql")
        return self

    def __exit__(self, *_: object) -> None:
        for name in _TEMPORARY_TABLES:
            self._db.execute(f"DROP TABLE temp.{name}")

    def stage(self, reviews: Iterable[Review]) -> int:
        """How many reviews `batches` will give."""
        with_earlier = has_fingerprints(self._db, self._app_and_stamp()[0])
        rows = (incoming_row(review, with_earlier=with_earlier) for review in reviews)
        slots = ", ".join("?" * len(IncomingRow._fields))
        insert = (
            f"INSERT OR IGNORE INTO incoming ({', '.join(IncomingRow._fields)}) VALUES ({slots})"
        )
        while batch := list(islice(rows, _BATCH)):
            with snapshot(self._db):  # it writes no table of the store, so it takes no lock
                self._db.executemany(insert, batch)
            self._staged += len(batch)
        with snapshot(self._db):
            self._plan()
        return self._count("changes WHERE read_anew")

    def batches(self, *, only_for_language: bool = False) -> Iterator[dict[int, Review]]:
        """The reviews that the models have yet to read, by row.

        Or else those of reviews from formats 1 and 2 that keep their findings: these formats did
        not note which review was unread.
        """
        wanted = "unread IS NULL AND NOT read_anew" if only_for_language else "read_anew"
        query = f"""SELECT row, text, stars FROM changes CROSS JOIN incoming USING (row)
                    WHERE row > ? AND {wanted} ORDER BY row LIMIT ?"""
        last = 0
        while rows := self._db.execute(query, (last, _BATCH)).fetchall():
            yield {row: Review(text, rating) for row, text, rating in rows}
            last = rows[-1][0]

    def record(
        self,
        rows: Iterable[int],
        findings: Mapping[int, ReviewAssessment],
        unread: Iterable[int] = (),
    ) -> None:
        found = [
            (row, one.score, one.emotion, one.quality, msgspec.json.encode(one.issues).decode())
            for row, one in findings.items()
        ]
        not_understood = set(unread)
        checked = [(row, row in not_understood) for row in rows]
        with snapshot(self._db):
            self._db.executemany("INSERT INTO found VALUES (?, ?, ?, ?, ?)", found)
            self._db.executemany("INSERT INTO checked VALUES (?, ?)", checked)

    def commit(self) -> AddedReviews:
        with transaction(self._db):
            if self._app_and_stamp() != self._paired_with:  # another command has ended meanwhile
                self._plan()
            if self._count("changes WHERE unread IS NULL AND row NOT IN (SELECT row FROM checked)"):
                raise CompanionError(
                    "Another command changed this app's reviews meanwhile, so none was added. "
                    "Run this one again."
                )
            result = self._result()
            if self._count("changes") or result.removed:
                self._merge()
        return result

    def _app_and_stamp(self) -> tuple[int | None, int | None]:
        query = "SELECT id, stamp FROM review_apps LEFT JOIN review_stamps ON app = id"
        found = self._db.execute(f"{query} WHERE package = ?", (self._package,)).fetchone()
        return found or (None, None)

    def _plan(self) -> None:
        self._paired_with = app, _ = self._app_and_stamp()
        pair_with_stored(self._db, app, self._source)
        FingerprintSearch(self._db, app).run()
        self._run("plan.sql", app)

    def _result(self) -> AddedReviews:
        added = self._count("changes WHERE is_new")
        kept_unread = (
            "stored WHERE unread AND row IS NOT NULL AND row NOT IN (SELECT row FROM checked)"
        )
        return AddedReviews(
            added=added,
            known=self._staged - added,
            corrected=self._count("changes WHERE is_corrected"),
            removed=self._count("stored WHERE row IS NULL AND source = :source")
            * bool(self._staged),
            about_privacy=self._count("found JOIN changes USING (row) WHERE read_anew"),
            unread=self._count("checked WHERE unread") + self._count(kept_unread),
        )

    def _merge(self) -> None:
        (app,) = self._db.execute(
            "INSERT INTO review_apps (package) VALUES (?) "
            "ON CONFLICT DO UPDATE SET package = package RETURNING id",
            (self._package,),
        ).fetchall()[0]
        self._run("merge.sql", app)
        opinions = opinions_of(ReviewStore(self._db).privacy_reviews(self._package))
        self._db.execute("DELETE FROM review_opinions WHERE app = ?", (app,))
        self._db.executemany(
            "INSERT INTO review_opinions VALUES (?, ?, ?, ?, ?)",
            [(app, kind, *msgspec.structs.astuple(said)) for kind, said in opinions.items()],
        )

    def _run(self, script: str, app: int | None = None) -> None:
        # Not `executescript`, which takes no values and ends the open transaction.
        for statement in Path(__file__).with_name(script).read_text("utf-8").split(";\n"):
            self._db.execute(statement, {"app": app, "source": self._source})

    def _count(self, rows: str) -> int:
        query = f"SELECT count(*) FROM {rows}"
        return int(self._db.execute(query, {"source": self._source}).fetchone()[0])
