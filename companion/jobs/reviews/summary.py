"""Showing and removing stored reviews."""

import sqlite3
from functools import cache, partial
from pathlib import Path

from companion.core.errors import CompanionError
from companion.core.note import Phrase
from companion.core.policy import Fact, PolicyReading
from companion.core.review_summary import EVERYTHING, ReviewSummary, Scope
from companion.core.text import checked_package
from companion.files.output import private_folder, write_whole
from companion.notes.cards.facts import fact_phrase
from companion.reviews.summary import summarise
from companion.reviews.themes import with_emerged_themes
from companion.store.database import snapshot
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore


def review_summary(
    db: sqlite3.Connection, package: str, quotes: int = 3, scope: Scope = EVERYTHING
) -> ReviewSummary:
    store = ReviewStore(db)
    with snapshot(db):
        if not (counts := store.counts(checked_package(package))):
            raise _none_stored(store, package)
        reviews = with_emerged_themes(store.privacy_reviews(package))
    reading = cache(partial(_policy_reading, db, package))  # read only if a review speaks of a fact

    def answer(fact: Fact) -> Phrase | None:
        return fact_phrase(fact, found).phrase if (found := reading()) else None

    return summarise(package, reviews, counts, quotes, scope, answer)


def _policy_reading(db: sqlite3.Connection, package: str) -> PolicyReading | None:
    if not PolicyStore(db).dates(package):
        return None
    from companion.jobs.policies.read import stored_policy

    return stored_policy(db, package).reading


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
