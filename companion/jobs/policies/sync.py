"""Getting and refreshing many apps' policies, going on after each failure."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from typing import Literal

import msgspec

from companion.core.errors import CompanionError
from companion.core.policy import Source
from companion.core.text import checked_package, is_package
from companion.jobs.policies.read import Change, keep, link_on_play
from companion.notes.changes.answers import AnswerChange
from companion.policy.fetch.play import PlayUnavailable
from companion.policy.fetch.web import fetch_source
from companion.policy.load import load_source
from companion.store.policies import Origin, PolicyStore

_PLAY_FAILURES = 3  # in a row, before we stop asking


class Synced(msgspec.Struct, frozen=True, omit_defaults=True):
    package: str
    status: Change | Literal["kept", "failed"]  # a policy from a file is kept as it is
    covered: bool  # a policy is stored, even if this refresh failed
    error: str | None = None
    answers: list[AnswerChange] = []  # those that the new version changed


def sync(
    db: sqlite3.Connection,
    packages: Iterable[str],
    starting: Callable[[str], object] = lambda package: None,
    country: str | None = None,
) -> Iterator[Synced]:
    """Missing policies come first, then the stalest, so a second run goes on from a stopped one."""
    store, run = PolicyStore(db), _SyncRun(db, country)

    def last_checked(package: str) -> float:
        origin = store.origin(package) if is_package(package) else None
        return origin.checked_at.timestamp() if origin else 0

    for package in sorted(dict.fromkeys(packages), key=last_checked):
        starting(package)
        try:
            yield run.refresh(checked_package(package))
        except CompanionError as error:
            yield Synced(package, "failed", bool(last_checked(package)), str(error))


class _SyncRun:
    def __init__(self, db: sqlite3.Connection, country: str | None) -> None:
        self._db, self._country = db, country
        self._play_failures: list[PlayUnavailable] = []
        # One developer's apps share a policy, and their names sort together.
        self._fetch: Callable[[str], Source] = lru_cache(8)(
            lambda url: fetch_source(url, typed=False)
        )

    def refresh(self, package: str) -> Synced:
        origin = PolicyStore(self._db).origin(package)
        if origin and origin.url is None:
            return Synced(package, "kept", covered=True)
        kind = origin.kind if origin else "play"
        url = origin.url if origin and origin.url and kind != "play" else self._link(package)
        source = load_source(url) if kind == "address" else self._fetch(url)
        checked = Origin(kind, url, datetime.now(UTC))
        added = keep(self._db, package, source, checked, refresh=True)
        return Synced(package, added.change, covered=True, answers=added.answers)

    def _link(self, package: str) -> str:
        failures = self._play_failures
        if failures and (failures[-1].is_block or len(failures) >= _PLAY_FAILURES):
            raise CompanionError(str(failures[-1]))
        self._play_failures = []
        try:
            return link_on_play(self._db, package, self._country)
        except PlayUnavailable as error:
            self._play_failures = [*failures, error]
            raise
