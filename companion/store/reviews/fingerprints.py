"""Recognising reviews that were stored in formats 1 and 2.

Those kept only a hash of a review's minute and text, plus n for the nth such review, and a hash
of its id and text. So a row is known by hashing each minute and text that it may have been read as.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from companion.store.reviews.rows import DAY, MAX_ZONE_OFFSET, digest, minute_of, moment_of

_BATCH = 2000
_MAX_TWINS = 10_000_000
# A row with no date could be from any minute of any day. This many days take about a minute.
_MAX_BLIND_DAYS = 10_000
_CLOCK = [f"T{minute // 60:02}:{minute % 60:02}" for minute in range(DAY)]


class _Row(NamedTuple):
    row: int
    minute: int | None
    swapped: int | None  # only where the day and month may have been exchanged
    distinctive: bool
    store_id: str | None
    texts: list[str]


def has_fingerprints(db: sqlite3.Connection, app: int | None) -> bool:
    return bool(db.execute("SELECT 1 FROM review_days WHERE app = ?", (app,)).fetchone())


class FingerprintSearch:
    """`run` fills the temporary table `adopted`, from the rows that `stored` left unpaired."""

    def __init__(self, db: sqlite3.Connection, app: int | None) -> None:
        self._db, self._app = db, app
        days = db.execute("SELECT day, reviews FROM review_days WHERE app = ?", (app,))
        self._left = {_day_number(day): count for day, count in days}
        self._days_of_text: dict[int, list[int]] = {}
        quoted = "SELECT text, day FROM review_findings WHERE app = ? AND day IS NOT NULL"
        for text, day in db.execute(quoted, (app,)):
            self._days_of_text.setdefault(digest(text), []).append(_day_number(day) or 0)
        self._blind_days = 0
        self._last_hour = 0

    def run(self) -> None:
        self._db.execute("DELETE FROM adopted")
        self._db.execute("DELETE FROM unclaimed")
        if not self._left:
            return
        self._db.execute(
            "INSERT INTO unclaimed SELECT fingerprint FROM review_fingerprints WHERE app = ?",
            (self._app,),
        )
        searches: tuple[Callable[[_Row], Iterable[Sequence[int | None]]], ...]
        searches = (self._as_read, self._read_otherwise, self._at_any_time)
        for search in searches:
            for row in self._waiting():
                if not any(self._left.values()):
                    return
                any(self._claim(row, minutes) for minutes in search(row))
        for row in self._waiting():
            if self._has_known_id(row):  # it stays in the counts of its unknown day
                self._db.execute("INSERT INTO adopted (row) VALUES (?)", (row.row,))

    def _as_read(self, row: _Row) -> Iterator[Sequence[int | None]]:
        yield [row.minute]

    def _read_otherwise(self, row: _Row) -> Iterator[Sequence[int | None]]:
        """With no time, in the other date order, in another time zone, or with no date."""
        if row.minute is None:
            return
        readings = [row.minute, *filter(None, [row.swapped])]
        yield [*readings[1:], *(minute // DAY * DAY for minute in readings)]
        if row.minute % DAY and (row.distinctive or self._has_known_id(row)):
            yield range(row.minute - MAX_ZONE_OFFSET, row.minute + MAX_ZONE_OFFSET + 1, 15)
        yield [None]

    def _at_any_time(self, row: _Row) -> Iterator[Sequence[int | None]]:
        """For a row that says less about its time than the stored review did."""
        if row.minute is None:
            days: Iterable[int] = self._possible_days(row)
        else:
            days = (one // DAY for one in (row.minute, row.swapped) if one and one % DAY == 0)
        for day in filter(self._left.get, days):
            # Exports are mostly in order of time, so the hours nearest the last find go first.
            for hour in sorted(range(24), key=lambda hour: abs(hour - self._last_hour)):
                yield range(day * DAY + hour * 60, day * DAY + (hour + 1) * 60)

    def _possible_days(self, row: _Row) -> Iterator[int]:
        for text in row.texts:
            yield from self._days_of_text.get(digest(text), ())
        for day, left in self._left.items():
            if self._blind_days >= _MAX_BLIND_DAYS:
                return
            if day and left:
                self._blind_days += 1
                yield day

    def _claim(self, row: _Row, minutes: Sequence[int | None]) -> bool:
        stamps = {one: _stamp(one) for one in minutes if self._left.get(one and one // DAY)}
        if not stamps:
            return False
        firsts = {
            digest(f"at {stamp} {text}") + 1: (minute, text)
            for text in row.texts
            for minute, stamp in stamps.items()
        }
        found = self._db.execute(
            "SELECT value FROM json_each(?) CROSS JOIN unclaimed ON fingerprint = value LIMIT 1",
            (json.dumps(list(firsts)),),
        ).fetchone()
        if found is None:
            return False
        # The last twin goes first, so that the first one can be found for as long as any is left.
        (last,) = self._db.execute(
            "SELECT max(fingerprint) FROM unclaimed WHERE fingerprint < ?", (found[0] + _MAX_TWINS,)
        ).fetchone()
        minute, text = firsts[found[0]]
        self._left[minute and minute // DAY] -= 1
        self._last_hour = (minute or 0) % DAY // 60
        self._db.execute("DELETE FROM unclaimed WHERE fingerprint = ?", (last,))
        self._db.execute(
            "INSERT INTO adopted SELECT row, ?, ?, ?, text = ? FROM incoming WHERE row = ?",
            (last, minute, stamps[minute][:10], text, row.row),
        )
        return True

    def _has_known_id(self, row: _Row) -> bool:
        query = "SELECT 1 FROM unclaimed WHERE fingerprint = ?"
        return row.store_id is not None and any(
            self._db.execute(query, (digest(f"id {row.store_id} {text}"),)).fetchone()
            for text in row.texts
        )

    def _waiting(self) -> Iterator[_Row]:
        query = """
            SELECT row, minute, iif(order_assumed OR distinctive, swapped, NULL), distinctive,
                   earlier FROM incoming
            WHERE row > ? AND earlier IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM stored WHERE stored.row = incoming.row)
            AND NOT EXISTS (SELECT 1 FROM adopted WHERE adopted.row = incoming.row)
            ORDER BY row LIMIT ?"""
        last = 0
        while rows := self._db.execute(query, (last, _BATCH)).fetchall():
            for last, minute, swapped, distinctive, earlier in rows:
                store_id, *texts = json.loads(earlier)
                yield _Row(last, minute, swapped, distinctive, store_id, texts)


def _day_number(day: str) -> int | None:
    return minute_of(datetime.fromisoformat(day)) // DAY if day else None


def _stamp(minute: int | None) -> str:
    return "" if minute is None else _day_stamp(minute // DAY) + _CLOCK[minute % DAY]


@lru_cache(maxsize=4096)
def _day_stamp(day: int) -> str:
    return moment_of(day * DAY).date().isoformat()
