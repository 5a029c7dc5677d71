"""Showing and removing stored reviews. Neither needs a model."""

import sqlite3
from pathlib import Path

from companion.core.errors import CompanionError
from companion.core.review_summary import ReviewSummary
from companion.core.text import checked_package
from companion.files.output import private_folder, write_whole
from companion.reviews.summary import summarise
from companion.store.database import snapshot
from companion.store.reviews.queries import ReviewStore


def review_summary(db: sqlite3.Connection, package: str, quotes: int = 3) -> ReviewSummary:
    store = ReviewStore(db)
    with snapshot(db):
        if not (days := store.days(checked_package(package))):
            raise _none_stored(store, package)
        reviews = store.privacy_reviews(package)
        return summarise(package, reviews, days, store.opinions(package), quotes)


def write_review_page(summary: ReviewSummary, folder: Path) -> Path:
    from companion.render.reviews.page import review_page

    path = private_folder(folder) / "reviews.html"
    write_whole(path, review_page(summary))
    return path


def remove_reviews(db: sqlite3.Connection, package: str) -> None:
    store = ReviewStore(db)
    if not store.remove(checked_package(package)):
        raise _none_stored(store, package)


def _none_stored(store: ReviewStore, package: str) -> CompanionError:
    others = store.packages()
    return CompanionError(
        f"No reviews of {package} are stored. Add some with `companion reviews add {package} FILE` "
        f"or `companion reviews fetch {package}`."
        + (f" There are reviews of: {', '.join(others[:10])}." if others else "")
    )
