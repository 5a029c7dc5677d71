"""Policy work beside the live loop, which sees the results when the store changes."""

import queue
import threading
from collections.abc import Callable
from pathlib import Path

from companion.core.errors import CompanionError
from companion.store.database import open_store


class PolicyWorker:
    """Reads again what an older reader stored, then fetches what it is asked to, once each."""

    def __init__(self, store: Path | None, notice: Callable[[str], None]) -> None:
        self._store, self._notice = store, notice
        self._asked: set[str] = set()
        self._packages: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        # A daemon, so that Ctrl-C does not wait for a download. Each write is one transaction.
        threading.Thread(target=self._work, name="policies", daemon=True).start()

    def fetch(self, package: str) -> None:
        if package not in self._asked:
            self._asked.add(package)
            self._packages.put(package)

    def close(self) -> None:
        self._packages.put(None)

    def _work(self) -> None:
        from companion.jobs.policies.read import add_policy, reread_stale

        try:
            with open_store(self._store) as db:
                reread_stale(db)
                while package := self._packages.get():
                    self._notice(f"Fetching the policy of {package}.")
                    try:
                        add_policy(db, package)
                    except CompanionError as error:
                        self._notice(f"No policy for {package}: {error}")
        except CompanionError as error:
            self._notice(str(error))
