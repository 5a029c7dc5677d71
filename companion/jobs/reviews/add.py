"""Bringing reviews into the store."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

import msgspec

from companion.core.errors import CompanionError
from companion.core.review import DateOrder, Review, ReviewAssessment
from companion.core.text import checked_package, counted
from companion.reviews.exports.export import Export
from companion.reviews.labeller import ReviewLabeller
from companion.reviews.language import is_unread
from companion.reviews.tone import with_rating
from companion.store.reviews.importing import ReviewImport

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, out of how much

_PROGRESS_ROWS = 2000
_labeller = cache(ReviewLabeller)


class Imported(msgspec.Struct, frozen=True, omit_defaults=True):
    source: str
    added: int
    known: int
    about_privacy: int
    unread: int = 0
    corrected: int = 0  # of those known
    columns: dict[str, str] = {}  # the names of those used, by role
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
    sheet: str | None = None,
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
        export = Export(path, package, columns, date_order, sheet)
        result = _add(db, package, str(path), followed(export), progress, export.identity)
    except CompanionError as error:
        return Imported(str(path), 0, 0, 0, error=str(error))
    except OSError as error:
        return Imported(str(path), 0, 0, 0, error=f"{error.strerror}. Check its permissions.")
    empty = not result.added and not result.known
    error_text = "It holds no review with any text. Check the export." if empty else None
    remarks = (*export.remarks, *result.remarks)
    return msgspec.structs.replace(
        result, columns=export.columns, remarks=remarks, error=error_text
    )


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
            reviews += page
            progress("Fetching", len(reviews), count)
    except CompanionError as error:
        failure = str(error)
    if not reviews and not failure:
        failure = f"It shows no reviews of {package}. Check the name, or try another --country."
    written = [review for review in reviews if review.text]
    result = _add(db, package, "Google Play", written, progress)
    remarks = list(result.remarks)
    if 0 < len(reviews) < count:
        cause = "" if failure else f" Play lists no more in English for --country {country}."
        remarks.append(f"Only {len(reviews):,} of the {count:,} reviews asked for came.{cause}")
    if len(written) < len(reviews):
        remarks.append(f"{len(reviews) - len(written):,} left out for having no text.")
    return msgspec.structs.replace(result, remarks=tuple(remarks), error=failure)


def _add(
    db: sqlite3.Connection,
    package: str,
    source: str,
    reviews: Iterable[Review],
    progress: Progress,
    identity: str | None = None,
) -> Imported:
    with ReviewImport(db, package, identity) as pending:
        total, done = pending.stage(reviews), 0
        for batch in pending.batches():
            progress("Classifying", done, total)
            pending.record(batch, _findings(batch), _unread(batch))
            done += len(batch)
        for batch in pending.batches(only_for_language=True):
            pending.record(batch, {}, _unread(batch))
        result = pending.commit()
    remarks = []
    if result.unread:
        remarks.append(
            f"{counted(result.unread, 'review')} could not be read, and may be about privacy: "
            "only English is understood."
        )
    if result.removed:
        remarks.append(f"{result.removed:,} from an earlier reading of this file removed.")
    return Imported(
        source=source,
        added=result.added,
        known=result.known,
        about_privacy=result.about_privacy,
        unread=result.unread,
        corrected=result.corrected,
        remarks=tuple(remarks),
    )


def _findings(batch: Mapping[int, Review]) -> dict[int, ReviewAssessment]:
    rows = list(batch)
    found = _labeller().assess_privacy_reviews([review.text for review in batch.values()])
    return {rows[at]: with_rating(one, batch[rows[at]].rating) for at, one in found.items()}


def _unread(batch: Mapping[int, Review]) -> list[int]:
    return [row for row, review in batch.items() if is_unread(review.text)]
