"""Looking for damage in the store."""

import sqlite3
from collections.abc import Iterator

import msgspec

from companion.core.errors import CompanionError
from companion.store.database import snapshot
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore


def check_store(db: sqlite3.Connection) -> None:
    """Raises an error at the first damage. It reads everything, so it can take seconds."""
    with snapshot(db):
        if fault := next(_broken_structure(db), None):
            raise sqlite3.DatabaseError(fault)
        # SQLite checks how pages are linked, not what they hold, so long values are decoded too.
        _read_policies(PolicyStore(db))
        _read_reviews(ReviewStore(db))


def _broken_structure(db: sqlite3.Connection) -> Iterator[str]:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        yield "some of its pages are damaged"
    if db.execute("PRAGMA foreign_key_check").fetchone():
        yield "some of its rows are missing"


def _read_policies(store: PolicyStore) -> None:
    for package in store.packages():
        for version in range(1, len(store.dates(package)) + 1):
            store.text(package, version)
            store.source(package, version)
    for package in store.declaring_packages():
        store.data_safety(package)


def _read_reviews(store: ReviewStore) -> None:
    for package in store.packages():
        try:
            for _ in store.privacy_reviews(package):
                pass
        except (msgspec.DecodeError, ValueError):
            raise CompanionError(
                f"The stored reviews of {package} are damaged. "
                f"Run `companion reviews remove {package}`, then add them again."
            ) from None
