"""Opening the store: one SQLite file, safe to share between processes."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from companion.core.errors import CompanionError
from companion.files.output import private_folder
from companion.files.paths import home

FORMAT_VERSION = 3
_SCHEMA = Path(__file__).with_name("schema")
# Each format so far only adds tables: those of these schema files.
_NEW_IN_FORMAT = {2: ["notices.sql"], 3: ["review_rows.sql", "scans.sql"]}
_WAIT_SECONDS = 60
_TURN_SECONDS = 0.5
_PAUSE_SECONDS = 0.12  # a waiting writer asks for the lock every 0.1 s
_DISK_FAULTS = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)

_T = TypeVar("_T")


@contextmanager
def open_store(path: Path | None = None) -> Iterator[sqlite3.Connection]:
    """A connection for one thread. Writes belong inside `transaction`.

    On a full or read-only disk it still opens, and only the writes fail.
    """
    path = path or home() / "companion.db"
    try:
        with closing(_connect(path)) as db:
            yield db
    except sqlite3.DatabaseError as error:
        raise _explained(path, error) from error


def empty_store() -> sqlite3.Connection:
    """A store in memory, with nothing in it."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    _create_tables(db)
    return db


def is_read_only(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA query_only").fetchone()[0])


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing. It takes the write lock at once, so keep slow work outside."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def in_turns(writes: Iterable[_T]) -> Iterator[_T]:
    """Pauses a long run of transactions now and then, as SQLite keeps no queue for its lock."""
    start = time.monotonic()
    for write in writes:
        yield write
        if time.monotonic() - start > _TURN_SECONDS:
            time.sleep(_PAUSE_SECONDS)
            start = time.monotonic()


@contextmanager
def snapshot(db: sqlite3.Connection) -> Iterator[None]:
    """The reads inside see one state of the store, whatever other commands write meanwhile."""
    if db.in_transaction:
        yield
        return
    db.execute("BEGIN")
    with db:
        yield


@contextmanager
def if_writable(db: sqlite3.Connection, *, wait: float) -> Iterator[None]:
    """Gives up the block quietly if the disk fails, or the store is busy for `wait` seconds."""
    db.execute(f"PRAGMA busy_timeout = {int(wait * 1000)}")
    try:
        yield
    except sqlite3.OperationalError as error:
        if _code(error) not in (sqlite3.SQLITE_BUSY, *_DISK_FAULTS):
            raise
    finally:
        db.execute(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000}")


def _connect(path: Path) -> sqlite3.Connection:
    try:
        private_folder(path.parent)
        if not path.exists():
            path.touch(mode=0o600)
        return _opened(path, create=True)
    except (FileExistsError, NotADirectoryError):
        raise CompanionError(
            f"{path.parent} is not a folder. Set COMPANION_HOME to a folder."
        ) from None
    except (OSError, sqlite3.OperationalError) as error:
        if isinstance(error, sqlite3.Error) and _code(error) not in _DISK_FAULTS:
            raise
    db = _read_only(path)
    db.execute("PRAGMA query_only = ON")
    return db


def _read_only(path: Path) -> sqlite3.Connection:
    """Even to read, SQLite makes two files beside the store. These ways need neither."""
    if not _size(path):
        return empty_store()
    try:
        db = _opened(path, "mode=ro&readonly_shm=1")
    except sqlite3.OperationalError:
        if _size(Path(f"{path}-wal")):
            raise  # the log holds writes that the file alone would lack
        db = _opened(path, "immutable=1")
    if 0 < _version(db) < FORMAT_VERSION:  # it cannot be migrated: what it lacks is made in memory
        db.execute("PRAGMA temp_store = MEMORY")
        for statement in _missing_tables(db):
            db.execute(statement.replace("CREATE TABLE", "CREATE TEMP TABLE"))
    if _version(db):
        return db
    db.close()
    return empty_store()


def _size(path: Path) -> int:
    with suppress(FileNotFoundError):
        return path.stat().st_size
    return 0


def _opened(path: Path, options: str = "", *, create: bool = False) -> sqlite3.Connection:
    name = f"{path.absolute().as_uri()}?{options}" if options else path
    db = sqlite3.connect(name, timeout=_WAIT_SECONDS, isolation_level=None, uri=bool(options))
    try:
        if _version(db) > FORMAT_VERSION:
            raise CompanionError(
                f"The store at {path} has format {_version(db)}, from a newer companion; this one "
                f"reads format {FORMAT_VERSION}. Upgrade companion. The store was not changed."
            )
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        if create and _version(db) == 0:
            _create(db, path)
        elif create and _version(db) < FORMAT_VERSION:
            _migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _create(db: sqlite3.Connection, path: Path) -> None:
    from filelock import FileLock

    # Switching to WAL does not wait for other connections, so first users take turns.
    with FileLock(f"{path}.lock"):
        if _version(db) == 0:
            db.execute("PRAGMA journal_mode = WAL")
            _create_tables(db)


def _migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        if _version(db) < FORMAT_VERSION:  # another process may have migrated it meanwhile
            for statement in _missing_tables(db):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _missing_tables(db: sqlite3.Connection) -> list[str]:
    """The statements that make what this store's format lacks."""
    later = range(_version(db) + 1, FORMAT_VERSION + 1)
    files = [_SCHEMA / name for version in later for name in _NEW_IN_FORMAT[version]]
    return [part for file in files for part in file.read_text(encoding="utf-8").split(";\n")]


def _create_tables(db: sqlite3.Connection) -> None:
    files = sorted(_SCHEMA.glob("*.sql"))
    schema = "\n".join(file.read_text(encoding="utf-8") for file in files)
    db.executescript(f"BEGIN; {schema}\nPRAGMA user_version = {FORMAT_VERSION}; COMMIT;")


def _code(error: sqlite3.Error) -> int:
    """SQLite's primary result code. An error that Python's module raised itself has none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _explained(path: Path, error: sqlite3.DatabaseError) -> CompanionError:
    if _code(error) == sqlite3.SQLITE_BUSY:
        step = "Another program is writing to it. Try again when that has ended."
    elif _code(error) in _DISK_FAULTS:
        step = "Check the disk's free space, and the permissions of the file and its folder."
    else:
        step = "If it is damaged, put back a copy, or move it away to start a new one."
    return CompanionError(f"The store at {path} cannot be used ({error}). {step}")
