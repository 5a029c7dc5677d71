"""What the user asked not to see: a pause, ignored apps, hidden types, and cards already read."""

import sqlite3
from collections import deque
from collections.abc import Callable
from enum import StrEnum

import msgspec

from companion.core.datatypes import DataType
from companion.store.database import empty_store, if_writable, transaction


class MuteKind(StrEnum):
    PAUSED = "paused"
    IGNORED = "ignored"
    HIDDEN = "hidden"
    READ = "read"


class Mute(msgspec.Struct, frozen=True):
    kind: MuteKind
    app: str | None = None
    type: DataType | None = None


class MuteStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, mute: Mute, policy_digest: str = "") -> None:
        with transaction(self._db):
            self._db.execute(
                "INSERT OR REPLACE INTO mutes VALUES (?, ?, ?, ?)",
                (mute.kind, mute.app or "", mute.type or "", policy_digest),
            )

    def undo(
        self,
        kind: MuteKind | None = None,
        app: str | None = None,
        data_type: DataType | None = None,
    ) -> int:
        """Removes the mutes that match everything given, and counts them."""
        with transaction(self._db):
            return self._db.execute(
                "DELETE FROM mutes WHERE kind = coalesce(?, kind) AND app = coalesce(?, app) "
                "AND data_type = coalesce(?, data_type)",
                (kind, app, data_type),
            ).rowcount

    def all(self) -> list[Mute]:
        rows = self._db.execute("SELECT kind, app, data_type FROM mutes ORDER BY 2, 1, 3")
        return [
            Mute(MuteKind(kind), app or None, DataType(data_type) if data_type else None)
            for kind, app, data_type in rows
        ]

    def paused(self) -> bool:
        return bool(self._db.execute("SELECT 1 FROM mutes WHERE app = ''").fetchall())

    def ignored_apps(self) -> tuple[str, ...]:
        rows = self._db.execute("SELECT app FROM mutes WHERE kind = 'ignored' ORDER BY app")
        return tuple(app for (app,) in rows)

    def hidden_types(self, app: str) -> frozenset[DataType]:
        return self._types(app, MuteKind.HIDDEN, "")

    def read_types(self, app: str, policy_digest: str) -> frozenset[DataType]:
        """Cards count as read only while the policy's words stay the same."""
        return self._types(app, MuteKind.READ, policy_digest)

    def _types(self, app: str, kind: MuteKind, policy_digest: str) -> frozenset[DataType]:
        rows = self._db.execute(
            "SELECT data_type FROM mutes WHERE app = ? AND kind = ? AND policy_digest = ?",
            (app, kind, policy_digest),
        )
        return frozenset(DataType(name) for (name,) in rows)


class DeferredMutes:
    """Changes that count at once, and are saved when the store is free. None waits or fails."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self._stored = db, MuteStore(db)
        self._copy: sqlite3.Connection | None = None
        self._unsaved: deque[Callable[[MuteStore], object]] = deque()
        self.current = self._stored  # for reading; it includes the unsaved changes

    def change(self, change: Callable[[MuteStore], object]) -> None:
        self._unsaved.append(change)
        self.save()

    def save(self, wait: float = 0) -> bool:
        """True if every change is now in the store."""
        if not self._unsaved:
            return True
        with if_writable(self._db, wait=wait):
            while self._unsaved:
                self._unsaved[0](self._stored)
                self._unsaved.popleft()
        self.current = self._with_unsaved() if self._unsaved else self._stored
        return not self._unsaved

    def _with_unsaved(self) -> MuteStore:
        copy = self._copy = self._copy or empty_store()
        with transaction(copy):
            copy.execute("DELETE FROM mutes")
            rows = self._db.execute("SELECT * FROM mutes")
            copy.executemany("INSERT INTO mutes VALUES (?, ?, ?, ?)", rows)
        mutes = MuteStore(copy)
        for change in self._unsaved:
            change(mutes)
        return mutes
