"""Bringing reviews into the store."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

import msgspec

from companion.core.errors import CompanionError
from companion.core.language import is_foreign
from companion.core.review import DateOrder, Review
from companion.core.text import checked_package
from companion.reviews.exports.export import Export
from companion.reviews.labeller import ReviewLabeller
from companion.store.reviews.importing import ReviewImport

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, out of how much

_PROGRESS_ROWS = 2000
_labeller = cache(ReviewLabeller)


class Imported(msgspec.Struct, frozen=True, omit_defaults=True):
    source: str
    added: int
    known: int
    about_privacy: int
    remarks: tuple[str, ...] = ()
    error: str | None = None


def _quietly(stage: str, done: int, total: int) -> None:
    pass


def add_export(
    db: sqlite3.Connection,
    package: str,
    path: Path,
    columns: Mapping[str, str] | None = None,
    date_order: DateOrder | None = None,
    progress: Progress = _quietly,
) -> Imported:
    """All of the file's new reviews, or with an `error` none of them."""
    checked_package(package)

    def followed(export: Export) -> Iterator[Review]:
        for count, review in enumerate(export):
            if count % _PROGRESS_ROWS == 0:
                progress("Reading", export.bytes_read, export.size)
            yield review

    try:
        export = Export(path, package, columns, date_order)
        result = _add(db, package, str(path), followed(export), progress)
    except CompanionError as error:
        return Imported(str(path), 0, 0, 0, error=str(error))
    except OSError as error:
        return Imported(str(path), 0, 0, 0, error=f"{error.strerror}. Check its permissions.")
    empty = not result.added and not result.known
    error_text = "It holds no review with any text. Check the export." if empty else None
    remarks = (*export.remarks, *result.remarks)
    return msgspec.structs.replace(result, remarks=remarks, error=error_text)


def fetch_reviews(
    db: sqlite3.Connection, package: str, count: int, country: str, progress: Progress = _quietly
) -> Imported:
    """Pages that came before an `error` are kept, so that Play need not be asked for them again."""
    from companion.reviews.play import review_pages

    checked_package(package)
    reviews: list[Review] = []
    failure = None
    try:
        for page in review_pages(package, count, country):
            reviews += [review for review in page if review.text]
            progress("Fetching", len(reviews), count)
    except CompanionError as error:
        failure = str(error)
    if not reviews and not failure:
        failure = f"It shows no reviews of {package}. Check the name, or try another --country."
    result = _add(db, package, "Google Play", reviews, progress)
    return msgspec.structs.replace(result, error=failure)


def _add(
    db: sqlite3.Connection, package: str, source: str, reviews: Iterable[Review], progress: Progress
) -> Imported:
    with ReviewImport(db, package) as pending:
        total, new = pending.stage(reviews)
        done = 0
        for batch in pending.batches():
            progress("Classifying", done, new)
            keys = list(batch)
            assess_privacy_reviews = _labeller().assess_privacy_reviews(list(batch.values()))
            pending.record(
                {keys[at]: finding for at, finding in assess_privacy_reviews.items()},
                unread=[key for key, text in batch.items() if is_foreign(text)],
            )
            done += len(batch)
        added = pending.commit()
    unread = f"{added.unread:,} in other languages could not be read: only English is understood."
    remarks = (unread,) if added.unread else ()
    return Imported(source, added.reviews, total - added.reviews, added.about_privacy, remarks)
