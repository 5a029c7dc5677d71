"""Brings the readings that an earlier reader made up to date, from their stored sources."""

import sqlite3
from collections.abc import Iterable, Iterator

from companion.core.errors import CompanionError
from companion.jobs.policies.read import READER, stored_text
from companion.store.policies import PolicyStore


def outdated_packages(db: sqlite3.Connection) -> list[str]:
    return sorted(PolicyStore(db).read_by_others(READER))


def reread(db: sqlite3.Connection, packages: Iterable[str]) -> Iterator[CompanionError | None]:
    """Each app's failure, or None. Each is saved as it is done, so a stopped run loses nothing."""
    for package in packages:
        try:
            stored_text(db, package, must_save=True)
            yield None
        except CompanionError as error:
            yield error
