"""Pairing the rows of an import with the stored reviews that they repeat.

Each stored review pairs with one row at most, so people who wrote the same words stay apart. The
rules run from the surest to the loosest, and each sees only what those before it left unpaired.
In them, `new` is a row of the temporary table `incoming`, and `old` one of `stored`.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from companion.store.reviews.rows import DAY, MAX_ZONE_OFFSET

_BATCH = 2000
_ENOUGH_TO_JUDGE = 20  # distinctive reviews, in the file and in the store

_IDS_AGREE = "coalesce(old.store_id & 3 != new.store_id & 3 OR old.store_id = new.store_id, true)"
_RATINGS_AGREE = "coalesce(old.rating = new.rating, true)"
_AUTHORS_AGREE = "coalesce(old.author_check = new.author_check, true)"
_COULD_BE = f"""{_IDS_AGREE} AND {_RATINGS_AGREE} AND {_AUTHORS_AGREE}
                AND (new.distinctive OR :overlaps)"""
_NEW_TIMED, _OLD_TIMED = f"new.minute % {DAY} > 0", f"old.minute % {DAY} > 0"


def _on_day_of(minute: str) -> str:
    return f"old.minute BETWEEN {minute} / {DAY} * {DAY} AND {minute} / {DAY} * {DAY} + {DAY - 1}"


_SAME_ROW = "old.place = new.place AND old.source = :source"  # whichever columns were read
_SAME_ID = "old.words = new.words AND old.store_id = new.store_id"
# The rules below are for reviews of equal words.
_SAME_TIME = (
    f"old.minute IS new.minute AND {_COULD_BE}",
    # Some tools hide or renumber names, and a reviewer can change the stars.
    f"""old.minute = new.minute AND {_NEW_TIMED} AND {_IDS_AGREE}
        AND (new.distinctive OR {_RATINGS_AGREE})""",
    # One of the two has no time of day.
    f"{_on_day_of('new.minute')} AND NOT ({_NEW_TIMED} AND {_OLD_TIMED}) AND {_COULD_BE}",
    # One of the two had its day and month exchanged.
    f"""{_on_day_of("new.swapped")} AND (new.order_assumed OR old.order_assumed)
        AND (old.minute = new.swapped OR NOT ({_NEW_TIMED} AND {_OLD_TIMED})) AND {_COULD_BE}""",
)
_OTHER_ZONE = f"old.minute = new.minute + :offset AND {_COULD_BE}"
# The same, where one of the two has no time of day.
_NEXT_DAY = f"""old.minute BETWEEN new.minute - {2 * DAY} AND new.minute + {2 * DAY}
                AND abs(old.minute / {DAY} - new.minute / {DAY}) = 1
                AND ({_NEW_TIMED}) != ({_OLD_TIMED}) AND {_COULD_BE}"""
_NO_DATE = (f"old.minute IS NULL AND {_COULD_BE}", f"new.minute IS NULL AND {_COULD_BE}")


def pair_with_stored(db: sqlite3.Connection, app: int | None, source: int | None) -> None:
    """Fills `stored` with the reviews that may be meant, and sets `row` on those that are."""
    db.execute("DELETE FROM stored")
    db.execute(
        """INSERT INTO stored SELECT key, NULL, words, reading, distinctive, minute, order_assumed,
           rating, version, store_id, author_check, source, place, unread FROM reviews
           WHERE app = ? AND (source = ? OR words IN (SELECT words FROM incoming))""",
        (app, source),
    )
    overlaps = _overlaps(db, app)

    def pair_equal_words(condition: str, offset: int = 0) -> int:
        return _pair(db, f"old.words = new.words AND {condition}", overlaps=overlaps, offset=offset)

    with _indexed(db, "place"):
        _pair(db, _SAME_ROW, source=source)
    with _indexed(db, "words, store_id"):
        _pair(db, _SAME_ID)
    with _indexed(db, "words, minute"):
        # The commonest offset goes first, or one "Good" would take the place of another's.
        for offset in dict.fromkeys([*_zone_offsets(db), 0]):
            for condition in (_OTHER_ZONE,) if offset else _SAME_TIME:
                pair_equal_words(condition, offset)
        # A day's difference is put down to time zones only between exports that share reviews.
        shares = db.execute("SELECT 1 FROM stored WHERE distinctive AND row NOT NULL").fetchone()
        if shares and pair_equal_words(f"new.distinctive AND {_NEXT_DAY}"):
            pair_equal_words(_NEXT_DAY)
        for condition in _NO_DATE:
            pair_equal_words(condition)


@contextmanager
def _indexed(db: sqlite3.Connection, columns: str) -> Iterator[None]:
    db.execute(f"CREATE INDEX temp.unpaired ON stored ({columns}) WHERE row IS NULL")
    yield
    db.execute("DROP INDEX temp.unpaired")


def _overlaps(db: sqlite3.Connection, app: int | None) -> bool:
    """False where the longer reviews show that the file is another month's, or another store's.

    Its "Good" is then someone else's "Good", even with no date or id to say so.
    """
    if db.execute("SELECT 1 FROM stored WHERE distinctive").fetchone():
        return True
    fewest = db.execute(
        "SELECT min((SELECT count(*) FROM incoming WHERE distinctive), "
        "(SELECT count(*) FROM reviews WHERE app = ? AND distinctive))",
        (app,),
    ).fetchone()[0]
    return bool(fewest < _ENOUGH_TO_JUDGE)


def _zone_offsets(db: sqlite3.Connection) -> list[int]:
    """The minutes by which several longer reviews have moved alike, if by any, commonest first."""
    offsets = db.execute(
        f"""SELECT old.minute - new.minute AS shift
            FROM incoming AS new CROSS JOIN stored AS old INDEXED BY unpaired
            WHERE new.distinctive AND old.row IS NULL AND old.words = new.words
            AND old.minute BETWEEN new.minute - {MAX_ZONE_OFFSET} AND new.minute + {MAX_ZONE_OFFSET}
            AND shift % 15 = 0
            AND NOT EXISTS (SELECT 1 FROM stored WHERE stored.row = new.row)
            GROUP BY shift HAVING count(DISTINCT new.words) > 1 ORDER BY count(*) DESC LIMIT 3"""
    )
    return [offset for (offset,) in offsets]


def _pair(db: sqlite3.Connection, condition: str, **values: int | None) -> int:
    """How many pairs the rule made."""
    if not db.execute("SELECT 1 FROM stored WHERE row IS NULL").fetchone():
        return 0
    waiting = """SELECT row FROM incoming WHERE row > ? AND NOT EXISTS
                 (SELECT 1 FROM stored WHERE stored.row = incoming.row) ORDER BY row LIMIT ?"""
    claim = f"""UPDATE stored SET row = :row WHERE key = (
                SELECT old.key FROM incoming AS new CROSS JOIN stored AS old INDEXED BY unpaired
                WHERE new.row = :row AND old.row IS NULL AND {condition} LIMIT 1)"""
    last = pairs = 0
    while rows := db.execute(waiting, (last, _BATCH)).fetchall():
        pairs += db.executemany(claim, (values | {"row": row} for (row,) in rows)).rowcount
        (last,) = rows[-1]
    return pairs
