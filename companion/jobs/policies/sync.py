"""Getting and refreshing many apps' policies, going on after each failure."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Literal

import msgspec

from companion.core.errors import CompanionError
from companion.core.policy import Source
from companion.core.text import checked_package, decode, is_package
from companion.jobs.policies.read import Change, keep, link_on_play
from companion.policy.fetch.play import PlayUnavailable
from companion.policy.fetch.web import fetch_source
from companion.policy.load import load_source
from companion.store.policies import Origin, PolicyStore

MAX_LIST_BYTES = 1_000_000
_PLAY_FAILURES = 3  # in a row, before we stop asking


class Synced(msgspec.Struct, frozen=True, omit_defaults=True):
    package: str
    status: Change | Literal["kept", "failed"]  # a policy from a file is kept as it is
    covered: bool  # a policy is stored, even if this refresh failed
    error: str | None = None


def sync(
    db: sqlite3.Connection,
    packages: Iterable[str],
    starting: Callable[[str], object] = lambda package: None,
) -> Iterator[Synced]:
    """Missing policies come first, then the stalest, so a second run takes up a broken one."""
    store, run = PolicyStore(db), _Run(db)

    def last_checked(package: str) -> float:
        origin = store.origin(package) if is_package(package) else None
        return origin.checked_at.timestamp() if origin else 0

    for package in sorted(dict.fromkeys(packages), key=last_checked):
        starting(package)
        try:
            yield Synced(package, run.refresh(checked_package(package)), covered=True)
        except CompanionError as error:
            yield Synced(package, "failed", bool(last_checked(package)), str(error))


class _Run:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._play_failures: list[PlayUnavailable] = []
        # One developer's apps share a policy, and their names sort together.
        self._fetch: Callable[[str], Source] = lru_cache(8)(
            lambda url: fetch_source(url, typed=False)
        )

    def refresh(self, package: str) -> Change | Literal["kept"]:
        origin = PolicyStore(self._db).origin(package)
        if origin and origin.url is None:
            return "kept"
        kind = origin.kind if origin else "play"
        url = origin.url if origin and origin.url and kind != "play" else self._link(package)
        source = load_source(url) if kind == "address" else self._fetch(url)
        checked = Origin(kind, url, datetime.now(UTC))
        return keep(self._db, package, source, checked, refresh=True).change

    def _link(self, package: str) -> str:
        failures = self._play_failures
        # Asking again after a 429 or 503 lengthens Play's ban.
        if failures and (failures[-1].is_rate_limit or len(failures) >= _PLAY_FAILURES):
            raise CompanionError(str(failures[-1]))
        self._play_failures = []
        try:
            return link_on_play(self._db, package)
        except PlayUnavailable as error:
            self._play_failures = [*failures, error]
            raise


def packages_on_phone(serial: str | None, direct: str | None) -> list[str]:
    from companion.phone.adb.apps import launchable_apps
    from companion.phone.adb.connect import connect

    with connect(serial, direct) as phone:
        return launchable_apps(phone)


def packages_in(path: Path) -> list[str]:
    """Names parted by lines, spaces or commas, or the output of `pm list packages`."""
    with path.open("rb") as file:
        data = file.read(MAX_LIST_BYTES + 1)
    if len(data) > MAX_LIST_BYTES:
        raise CompanionError(f"{path} is over 1 MB. Give a list of package names, one a line.")
    text = re.sub(r"#.*|package:(?:/\S*=)?", "", decode(data))
    names = re.findall(r"[^\s,;\"']+", text)
    if not any(map(is_package, names)):
        raise CompanionError(
            f"{path} names no package. Put one, like com.example.shop, on each line."
        )
    return names
