"""What the store holds, and carrying it to another machine. Nothing here needs a model."""

import gzip
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec

from companion.core.data_safety import DataSafety
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.text import checked_package
from companion.store.database import snapshot, transaction
from companion.store.policies import Edition, Origin, PolicyStore

EXPORT_FORMAT = 1
MAX_RECORD_BYTES = 64_000_000
MAX_EXPORT_BYTES = 2_000_000_000  # unpacked


class Entry(msgspec.Struct, frozen=True):
    package: str
    source: str
    title: str | None
    version: int
    added_at: datetime
    checked_at: datetime
    types: list[DataType]


class Carried(msgspec.Struct):
    apps: int = 0
    versions: int = 0


class _Header(msgspec.Struct):
    companion_policies: int


class _App(msgspec.Struct, tag="app"):
    package: str
    origin: Origin | None
    data_safety: DataSafety | None


class _Version(msgspec.Struct, tag="version"):
    """Of the app before it."""

    added_at: Annotated[datetime, msgspec.Meta(tz=True)]
    edition: Edition


def list_policies(db: sqlite3.Connection) -> Iterator[Entry]:
    store = PolicyStore(db)
    for package in store.packages():
        policy, origin = store.current(package), store.origin(package)
        if policy and origin:
            reading = policy.reading
            yield Entry(
                package,
                reading.source,
                reading.title,
                policy.version,
                policy.added_at,
                origin.checked_at,
                [kind for kind in DataType if reading.types.get(kind)],
            )


def remove_policy(db: sqlite3.Connection, package: str) -> None:
    with transaction(db):
        if not PolicyStore(db).remove(checked_package(package)):
            raise CompanionError(f"No policy is stored for {package}. See: companion policy list")


def export_policies(db: sqlite3.Connection, path: Path, packages: Sequence[str] = ()) -> Carried:
    """Gzipped JSON Lines: a header, then each app followed by its versions."""
    store, carried = PolicyStore(db), Carried()
    for package in packages:
        store.required(package)
    if not store.packages():
        raise CompanionError("No policy is stored yet. Run: companion policy sync")
    if path.exists() and not _is_export(path):
        raise CompanionError(f"{path} exists and is not an earlier export. Choose another name.")
    partial = path.with_name(f"{path.name}.part")
    try:
        with snapshot(db), gzip.open(partial, "wb", compresslevel=6) as file:
            file.write(msgspec.json.encode(_Header(EXPORT_FORMAT)) + b"\n")
            for package in sorted(
                set(packages) or {*store.packages(), *store.declaring_packages()}
            ):
                for record in _records(store, package):
                    file.write(msgspec.json.encode(record) + b"\n")
                    _count(carried, record)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return carried


def import_policies(db: sqlite3.Connection, path: Path) -> Carried:
    """Adds the versions that the store lacks, all or none. It counts those."""
    store, carried = PolicyStore(db), Carried()
    changed = set()
    try:
        with gzip.open(path) as file, transaction(db):
            _check_header(file, path)
            app = None
            for record in _read_records(file, path):
                if isinstance(record, _App):
                    _merge_data_safety(store, app := record)
                elif app and app.origin:
                    _merge_origin(store, app.package, app.origin)
                    if store.merge(app.package, record.added_at, record.edition):
                        changed.add(app.package)
                        carried.versions += 1
    except (
        gzip.BadGzipFile,
        EOFError,
        zlib.error,
        msgspec.DecodeError,
        UnicodeError,
        OverflowError,
    ):
        raise CompanionError(
            f"{path} is damaged, or was not made by `companion policy export`. "
            "Export and copy it again. Nothing was imported."
        ) from None
    carried.apps = len(changed)
    return carried


def _count(carried: Carried, record: _App | _Version) -> None:
    carried.apps += isinstance(record, _App) and record.origin is not None
    carried.versions += isinstance(record, _Version)


def _records(store: PolicyStore, package: str) -> Iterator[_App | _Version]:
    origin = store.origin(package)
    if origin and origin.kind == "address":
        # The other machine must not take it for an address that its own user typed, and the
        # source's name is that address without any password.
        origin = Origin("link", store.required(package).reading.source, origin.checked_at)
    yield _App(package, origin, store.data_safety(package))
    for version, added_at in enumerate(store.dates(package), 1):
        source, reader = store.source(package, version), store.reader(package, version)
        if source and reader:
            blocks, reading = (
                store.blocks(package, version),
                store.required(package, version).reading,
            )
            yield _Version(added_at, Edition(source, blocks, reading, reader))


def _is_export(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(30).startswith(b'{"companion_policies":')
    except (OSError, EOFError, zlib.error):
        return False


def _check_header(file: gzip.GzipFile, path: Path) -> None:
    header = msgspec.json.decode(file.readline(1000), type=_Header)
    if header.companion_policies > EXPORT_FORMAT:
        raise CompanionError(f"{path} is from a newer companion. Upgrade, then import it again.")


def _read_records(file: gzip.GzipFile, path: Path) -> Iterator[_App | _Version]:
    decoder = msgspec.json.Decoder(_App | _Version)
    while line := file.readline(MAX_RECORD_BYTES):
        if len(line) == MAX_RECORD_BYTES or file.tell() > MAX_EXPORT_BYTES:
            raise CompanionError(
                f"{path} unpacks to over {MAX_RECORD_BYTES // 10**6} MB for one policy or "
                f"{MAX_EXPORT_BYTES // 10**9} GB in all. Export fewer apps. Nothing was imported."
            )
        yield decoder.decode(line)


def _merge_origin(store: PolicyStore, package: str, theirs: Origin) -> None:
    ours = store.origin(package)
    if ours is None or (ours.checked_at < theirs.checked_at.astimezone(UTC)):
        kind = "link" if theirs.kind == "address" else theirs.kind
        store.set_origin(package, Origin(kind, theirs.url, theirs.checked_at))


def _merge_data_safety(store: PolicyStore, app: _App) -> None:
    ours, theirs = store.data_safety(checked_package(app.package)), app.data_safety
    if theirs and (ours is None or ours.fetched_at.timestamp() < theirs.fetched_at.timestamp()):
        store.set_data_safety(app.package, theirs)
