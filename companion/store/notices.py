"""Changes in policies that the phone has yet to tell the user of."""

import sqlite3
from datetime import datetime
from typing import NamedTuple


class ChangeNotice(NamedTuple):
    since: datetime  # when the version that the user last knew was added
    text: str


class NoticeStore:
    """An app has one notice at most."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def waiting(self, package: str) -> ChangeNotice | None:
        query = "SELECT since, text FROM change_notices WHERE package = ?"
        row = self._db.execute(query, (package,)).fetchone()
        return ChangeNotice(datetime.fromisoformat(row[0]), row[1]) if row else None

    def replace(self, package: str, notice: ChangeNotice | None) -> None:
        self._db.execute("DELETE FROM change_notices WHERE package = ?", (package,))
        if notice:
            row = package, notice.since.isoformat(), notice.text
            self._db.execute("INSERT INTO change_notices VALUES (?, ?, ?)", row)

    def mark_told(self, package: str, notice: ChangeNotice) -> None:
        """A newer notice, which another command may have left meanwhile, stays."""
        query = "DELETE FROM change_notices WHERE package = ? AND text = ?"
        self._db.execute(query, (package, notice.text))
