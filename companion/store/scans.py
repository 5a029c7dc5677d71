"""The kits last found in each app."""

import sqlite3

import msgspec

from companion.core.trackers import KitScan


class ScanStore:
    """Callers put writes in a `transaction`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def scan(self, package: str) -> KitScan | None:
        """A damaged one counts as none, and the next audit replaces it."""
        try:
            return msgspec.json.decode(self._column("scan", package) or "null", type=KitScan | None)
        except msgspec.DecodeError:
            return None

    def stamp(self, package: str) -> str | None:
        return self._column("stamp", package)

    def replace(self, package: str, scan: KitScan, stamp: str) -> None:
        row = package, stamp, msgspec.json.encode(scan).decode()
        self._db.execute("REPLACE INTO kit_scans VALUES (?, ?, ?)", row)

    def _column(self, name: str, package: str) -> str | None:
        query = f"SELECT {name} FROM kit_scans WHERE package = ?"
        row = self._db.execute(query, (package,)).fetchone()
        return str(row[0]) if row else None
