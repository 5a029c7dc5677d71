"""Policy work beside the live loop, which shows what is stored until the store changes."""

import math
import sqlite3
import threading
import time
from collections.abc import Callable
from pathlib import Path

from companion.core.errors import CompanionError
from companion.jobs.live.reader_process import Outcome, ReaderProcess, Task
from companion.jobs.policies.reader_id import reader_id
from companion.store.database import is_read_only, open_store
from companion.store.policies import PolicyStore

FIRST_RETRY_SECONDS = 60.0  # it doubles with each failure
LONGEST_RETRY_SECONDS = 6 * 3600.0  # and at once, for an app with no policy to be had
BLOCK_SECONDS = 3600.0  # Play's bans last about this long
_IDLE_SECONDS = 30  # then the child ends, and its memory is freed


class Retries:
    """When each app may be fetched again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._blocked_until = -math.inf
        self._failed: dict[str, tuple[float, float]] = {}  # when it last failed, and its pause

    def is_due(self, package: str) -> bool:
        failed_at, pause = self._failed.get(package, (-math.inf, 0))
        return self._clock() >= max(self._blocked_until, failed_at + pause)

    def record(self, package: str, outcome: Outcome) -> None:
        now, (_, pause) = self._clock(), self._failed.pop(package, (0, 0))
        if outcome.status == "blocked":
            self._blocked_until = now + BLOCK_SECONDS
        elif outcome.status == "refused":
            self._failed[package] = now, LONGEST_RETRY_SECONDS
        elif outcome.status == "failed":
            self._failed[package] = (
                now,
                min(2 * pause or FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS),
            )


class PolicyWorker:
    """Has old readings made again, and with `fetch` gets missing policies. The app in front
    comes first. This thread only chooses; a `ReaderProcess` does the work."""

    def __init__(
        self,
        store: Path | None,
        notice: Callable[[str], None],
        *,
        fetch: bool = False,
        country: str | None = None,
    ) -> None:
        self._store, self._notice, self._fetch, self._country = store, notice, fetch, country
        self._process, self._retries = ReaderProcess(), Retries()
        self._reread: set[tuple[str, str]] = set()  # each app and old reader is tried once
        self._told: set[str] = set()
        self._news, self._closed = threading.Event(), False
        self._lock = threading.Lock()  # guards the next two
        self._front: str | None = None
        self._wanted: list[str] = []
        threading.Thread(target=self._work, name="policies", daemon=True).start()

    def in_front(self, package: str, lacks_policy: bool) -> None:
        """Called for each screen. A failed fetch is tried again only when its app is seen again."""
        with self._lock:
            is_wanted = self._fetch and lacks_policy and package not in self._wanted
            if is_wanted := is_wanted and self._retries.is_due(package):
                self._wanted.append(package)
            if is_wanted or package != self._front:
                self._front = package
                self._news.set()

    def close(self) -> None:
        self._closed = True
        self._news.set()
        self._process.close()

    def _work(self) -> None:
        try:
            with open_store(self._store) as db:
                if is_read_only(db):
                    self._notice("The store's disk is full or read-only, so nothing can be saved.")
                else:
                    self._follow(db)
        except CompanionError as error:
            self._notice(str(error))

    def _follow(self, db: sqlite3.Connection) -> None:
        while True:
            self._news.clear()
            if self._closed:
                return
            if task := self._next(PolicyStore(db)):
                (self._get if task.action == "fetch" else self._read_again)(task)
            elif not self._news.wait(_IDLE_SECONDS):
                self._process.rest()

    def _next(self, policies: PolicyStore) -> Task | None:
        old = dict(sorted(policies.read_by_others(reader_id()).items() - self._reread))
        with self._lock:
            self._wanted = list(filter(self._retries.is_due, self._wanted))
            waiting = [*reversed(self._wanted), *old]
            package = self._front if self._front in waiting else next(iter(waiting), None)
        if package is None:
            return None
        store = str(self._store) if self._store else None
        if package in old:
            self._reread.add((package, old[package]))
            return Task("reread", package, store)
        return Task("fetch", package, store, self._country)

    def _get(self, task: Task) -> None:
        self._tell(f"Fetching the policy of {task.package}.")
        outcome = self._process.run(task)
        with self._lock:
            self._retries.record(task.package, outcome)
            self._wanted.remove(task.package)
        if outcome.status == "blocked":
            self._tell(f"{outcome.error} No policy is fetched until then.")
        elif outcome.error:
            self._tell(f"Could not fetch the policy of {task.package}: {outcome.error}")

    def _read_again(self, task: Task) -> None:
        if error := self._process.run(task).error:
            self._tell(f"A stored policy keeps its earlier reading. {error}")

    def _tell(self, message: str) -> None:
        """Once, as a retry or the next of 300 apps may fail in the same way."""
        if not self._closed and message not in self._told:
            self._told.add(message)
            self._notice(message)
