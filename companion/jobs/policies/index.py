"""What the store holds, and carrying it to another machine. Nothing here needs a model."""

import gzip
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from typing import IO, Annotated

import msgspec
from msgspec.structs import replace

from companion.core.comparison import Grade
from companion.core.data_safety import DataSafety
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.text import checked_package
from companion.files.output import whole_file
from companion.files.tokens import shareable
from companion.notes.comparison.rows import cell_of
from companion.store.database import in_turns, snapshot, transaction
from companion.store.policies import Edition, Origin, PolicyStore

EXPORT_FORMAT = 1
MAX_RECORD_BYTES = 64_000_000
MAX_EXPORT_BYTES = 2_000_000_000  # unpacked
_DAMAGE = (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, ValueError, OverflowError)


class ListedPolicy(msgspec.Struct, frozen=True):
    package: str
    source: str
    title: str | None
    version: int
    added_at: datetime
    checked_at: datetime
    types: list[DataType]  # those that it speaks of
    date: date | None  # the policy's own, or the one that it was added with
    grades: dict[DataType, Grade]


class Moved(msgspec.Struct):
    """How much was exported or imported."""

    apps: int = 0
    versions: int = 0


class _Header(msgspec.Struct):
    companion_policies: int


class _App(msgspec.Struct, tag="app"):
    package: str
    origin: Origin | None
    data_safety: DataSafety | None


class _ExportedVersion(msgspec.Struct, tag="version"):
    """A stored version. In an export, it follows the record of its app."""

    added_at: Annotated[datetime, msgspec.Meta(tz=True)]
    edition: Edition


def list_policies(db: sqlite3.Connection) -> Iterator[ListedPolicy]:
    store = PolicyStore(db)
    for package in store.packages():
        policy, origin = store.current(package), store.origin(package)
        if policy and origin:
            reading = policy.reading
            yield ListedPolicy(
                package,
                reading.source,
                reading.title,
                policy.version,
                policy.added_at,
                origin.checked_at,
                [kind for kind in DataType if reading.types.get(kind)],
                reading.day,
                {kind: cell_of(kind, reading).grade for kind in DataType},
            )


def remove_policy(db: sqlite3.Connection, package: str) -> None:
    with transaction(db):
        if not PolicyStore(db).remove(checked_package(package)):
            raise CompanionError(f"No policy is stored for {package}. See: companion policy list")


def export_policies(db: sqlite3.Connection, path: Path, packages: Sequence[str] = ()) -> Moved:
    """Gzipped JSON Lines: a header, then each app followed by its versions."""
    store, moved = PolicyStore(db), Moved()
    for package in packages:
        store.required(package)
    if not store.packages():
        raise CompanionError("No policy is stored yet. Run: companion policy sync")
    if path.exists() and not _is_export(path):
        raise CompanionError(f"{path} exists and is not an earlier export. Choose another name.")
    with (
        snapshot(db),
        whole_file(path) as raw,
        gzip.GzipFile("", "wb", compresslevel=6, fileobj=raw) as file,
    ):
        file.write(msgspec.json.encode(_Header(EXPORT_FORMAT)) + b"\n")
        for package in sorted(set(packages) or {*store.packages(), *store.declaring_packages()}):
            for record in _records(store, package):
                file.write(msgspec.json.encode(record) + b"\n")
                _count(moved, record)
    return moved


def import_policies(db: sqlite3.Connection, path: Path) -> Moved:
    """Adds the versions that the store lacks, and counts them.

    The whole file is checked first, so a bad one adds nothing. Each version is then a transaction
    of its own, so that other commands can write in between.
    """
    store, added = PolicyStore(db), []
    with _rereadable(path) as raw:
        for _ in _read_export(raw, path):
            pass
        raw.seek(0)
        app = None
        for record in in_turns(_read_export(raw, path)):
            with transaction(db):
                if isinstance(record, _App):
                    _merge_data_safety(store, app := record)
                elif app and app.origin:
                    _merge_origin(store, app.package, app.origin)
                    if store.merge(app.package, record.added_at, record.edition):
                        added.append(app.package)
    return Moved(len(set(added)), len(added))


def _count(moved: Moved, record: _App | _ExportedVersion) -> None:
    moved.apps += isinstance(record, _App) and record.origin is not None
    moved.versions += isinstance(record, _ExportedVersion)


def _records(store: PolicyStore, package: str) -> Iterator[_App | _ExportedVersion]:
    origin = store.origin(package)
    yield _App(package, origin and _exported(origin), store.data_safety(package))
    for version, added_at in enumerate(store.dates(package), 1):
        source, reader = store.source(package, version), store.reader(package, version)
        if origin and source and reader:
            policy, blocks = store.text(package, version)
            source = origin.cleaned(source)
            reading = replace(policy.reading, source=source.name)
            yield _ExportedVersion(added_at, Edition(source, blocks, reading, reader))


def _exported(origin: Origin) -> Origin:
    """The other machine must not take an address for one that its own user typed."""
    if origin.kind == "play" or origin.url is None:
        return origin
    address = origin.url.partition("#")[0]
    if shareable(address) == address:
        return Origin("link", address, origin.checked_at)
    return Origin("file", None, origin.checked_at)  # without its token, it leads somewhere else


def _is_export(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(30).startswith(b'{"companion_policies":')
    except (OSError, EOFError, zlib.error):
        return False


@contextmanager
def _rereadable(path: Path) -> Iterator[IO[bytes]]:
    """The file, or a temporary copy where it is a pipe."""
    with path.open("rb") as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            yield copy


def _read_export(raw: IO[bytes], path: Path) -> Iterator[_App | _ExportedVersion]:
    decoder = msgspec.json.Decoder(_App | _ExportedVersion)
    try:
        with gzip.open(raw) as file:
            header = msgspec.json.decode(file.readline(1000), type=_Header)
            if header.companion_policies > EXPORT_FORMAT:
                step = "Upgrade, then import it again."
                raise CompanionError(f"{path} is from a newer companion. {step}")
            while line := file.readline(MAX_RECORD_BYTES):
                if len(line) == MAX_RECORD_BYTES or file.tell() > MAX_EXPORT_BYTES:
                    raise CompanionError(
                        f"{path} unpacks to over {MAX_RECORD_BYTES // 10**6} MB for one policy or "
                        f"{MAX_EXPORT_BYTES // 10**9} GB in all. Export fewer apps. "
                        "Nothing was imported."
                    )
                yield _checked(decoder.decode(line))
    except _DAMAGE:
        raise CompanionError(
            f"{path} is damaged, or was not made by `companion policy export`. "
            "Export and copy it again. Nothing was imported."
        ) from None


def _checked(record: _App | _ExportedVersion) -> _App | _ExportedVersion:
    """With its times in UTC. What could not be stored fails here, before the first write."""
    if isinstance(record, _ExportedVersion):
        return replace(record, added_at=record.added_at.astimezone(UTC))
    checked_package(record.package)
    if origin := record.origin:
        origin = replace(origin, checked_at=origin.checked_at.astimezone(UTC))
    if safety := record.data_safety:
        safety = replace(safety, fetched_at=safety.fetched_at.astimezone(UTC))
    return _App(record.package, origin, safety)


def _merge_origin(store: PolicyStore, package: str, theirs: Origin) -> None:
    """An import never changes how an app is refreshed, and so who learns that the user has it."""
    ours = store.origin(package)
    kind = "link" if theirs.kind == "address" else theirs.kind
    if ours is None or (ours.kind == kind and ours.checked_at < theirs.checked_at):
        store.set_origin(package, Origin(kind, theirs.url, theirs.checked_at))


def _merge_data_safety(store: PolicyStore, app: _App) -> None:
    ours, theirs = store.data_safety(app.package), app.data_safety
    if theirs and (ours is None or ours.fetched_at.timestamp() < theirs.fetched_at.timestamp()):
        store.set_data_safety(app.package, theirs)
