"""A review as the hashes and numbers that the store keeps of it."""

import hashlib
import json
import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from companion.core.review import Review

MAX_TEXT_CHARACTERS = 6000  # the App Store's limit; Play's is 500
DAY = 1440  # minutes
MAX_ZONE_OFFSET = 14 * 60

_EPOCH = datetime(1970, 1, 1)
_MINUTE = timedelta(minutes=1)
_DISTINCTIVE_CHARACTERS = 40
_MIN_UNIQUE_ID_LENGTH = 9  # shorter ids are row numbers, which differ from one export to the next
# Each tool numbers reviews in its own way, so only ids of one shape can contradict each other.
_ID_SHAPES = re.compile(r"(\d+)|([0-9a-fA-F-]{36})|(gp:.*)")


class IncomingRow(NamedTuple):
    """schema/review_rows.sql explains most fields."""

    text: str
    words: int
    reading: int
    distinctive: bool
    minute: int | None
    swapped: int | None  # the minute with day and month exchanged, where that is another date
    order_assumed: bool
    rating: int | None
    version: str | None
    store_id: int | None
    author_check: int | None
    place: int | None
    earlier: str | None  # JSON: the id and the texts that formats 1 and 2 may have hashed


def incoming_row(review: Review, *, with_earlier: bool) -> IncomingRow:
    clues, text = review.clues, _tidy(review.text)
    words = _tidy(clues.own_words) if clues.own_words else text
    store_id = review.store_id if len(review.store_id or "") >= _MIN_UNIQUE_ID_LENGTH else None
    earlier = None
    if with_earlier:
        texts = dict.fromkeys([*map(_tidy, clues.earlier_texts), text, words])
        earlier = json.dumps([store_id, *texts])
    return IncomingRow(
        text=text,
        words=digest(unicodedata.normalize("NFKC", words)),
        reading=digest(text) >> 31,
        distinctive=len(words) >= _DISTINCTIVE_CHARACTERS,
        minute=minute_of(review.written_at) if review.written_at else None,
        swapped=_swapped(review.written_at),
        order_assumed=clues.order_assumed,
        rating=review.rating,
        version=review.version,
        store_id=_id_digest(store_id) if store_id else None,
        author_check=clues.author_check,
        place=clues.place,
        earlier=earlier,
    )


def digest(text: str) -> int:
    """62 bits, which leaves room within SQLite's integers. Stored values depend on it."""
    hashed = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(hashed) >> 2


def minute_of(moment: datetime) -> int:
    return (moment - _EPOCH) // _MINUTE


def moment_of(minute: int) -> datetime:
    return _EPOCH + minute * _MINUTE


def _tidy(text: str) -> str:
    return " ".join(text[:MAX_TEXT_CHARACTERS].split()).encode(errors="replace").decode()


def _swapped(moment: datetime | None) -> int | None:
    if moment and moment.day != moment.month:
        with suppress(ValueError):
            return minute_of(moment.replace(month=moment.day, day=moment.month))
    return None


def _id_digest(store_id: str) -> int:
    shape = _ID_SHAPES.fullmatch(store_id)
    return digest(store_id) & ~3 | ((shape and shape.lastindex) or 0)
