"""Tells the user once, when an app is next opened, that its policy has changed."""

import math
import sqlite3
import time
from collections.abc import Callable

from companion.store.database import if_writable
from companion.store.notices import ChangeNotice, NoticeStore

# The first screen is often a splash, so the notice stays on the next ones for a while.
SHOWN_SECONDS = 120


class ChangeNotices:
    def __init__(self, db: sqlite3.Connection, clock: Callable[[], float] = time.monotonic) -> None:
        self._db, self._store, self._clock = db, NoticeStore(db), clock
        self._shown: dict[str, tuple[ChangeNotice, float]] = {}  # and when it was first shown

    def on_screen(self, app: str) -> str | None:
        """The words for this screen of the app. It never waits for the store."""
        if waiting := self._store.waiting(app):
            if app not in self._shown or self._shown[app][0] != waiting:
                self._shown[app] = waiting, self._clock()
            with if_writable(self._db, wait=0):  # or else at the next screen
                self._store.mark_told(app, waiting)
        if app not in self._shown:
            return None
        notice, first_shown = self._shown[app]
        return notice.text if self._clock() - first_shown < SHOWN_SECONDS else None

    def dismiss(self, app: str) -> None:
        """The user has read the sheet, which had the notice at its top."""
        if app in self._shown:
            self._shown[app] = self._shown[app][0], -math.inf
