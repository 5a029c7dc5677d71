"""Opening the store: one SQLite file, safe to share between processes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.core.errors import CompanionError
from companion.files.paths import home

FORMAT_VERSION = 1
_WAIT_SECONDS = 60


@contextmanager
def open_store(path: Path | None = None) -> Iterator[sqlite3.Connection]:
    """A connection for one thread. Writes belong inside `transaction`."""
    path = path or home() / "companion.db"
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)) as db:
            _prepare(db, path)
            yield db
    except sqlite3.DatabaseError as error:
        raise CompanionError(
            f"The store at {path} cannot be used ({error}). Check the disk's free space and the "
            "file's permissions; if it is damaged, move it away to start a new one."
        ) from error


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing. It takes the write lock at once, so keep slow work outside."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def snapshot(db: sqlite3.Connection) -> Iterator[None]:
    """The reads inside see one state of the store, whatever other commands write meanwhile."""
    db.execute("BEGIN")
    with db:
        yield


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    if _version(db) > FORMAT_VERSION:
        raise CompanionError(
            f"The store at {path} has format {_version(db)}, from a newer companion; this one "
            f"reads format {FORMAT_VERSION}. Upgrade companion. The store was not changed."
        )
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    if _version(db) == 0:
        _create(db, path)


def _create(db: sqlite3.Connection, path: Path) -> None:
    from filelock import FileLock

    # Switching to WAL does not wait for other connections, so first users take turns.
    with FileLock(f"{path}.lock"):
        if _version(db) == 0:
            db.execute("PRAGMA journal_mode = WAL")
            files = sorted(Path(__file__).with_name("schema").glob("*.sql"))
            schema = "\n".join(file.read_text(encoding="utf-8") for file in files)
            db.executescript(f"BEGIN; {schema}\nPRAGMA user_version = {FORMAT_VERSION}; COMMIT;")
