"""Each app's policy, in every version, with the bytes that it was read from."""

import hashlib
import sqlite3
import zlib
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from companion.core.data_safety import DataSafety
from companion.core.errors import CompanionError
from companion.core.policy import Block, Policy, PolicyReading, Source
from companion.core.text import checked_package
from companion.files.tokens import shown, without_tokens
from companion.store.database import snapshot

_T = TypeVar("_T")


class Origin(msgspec.Struct, frozen=True):
    """Where `sync` gets an app's policy again.

    `play`: through its Play page. `address`: from an address that the user typed. `link`: from an
    imported address, which must be public. `file`: nowhere, so the stored policy stays.
    """

    kind: Literal["play", "address", "link", "file"]
    url: str | None
    checked_at: datetime

    def cleaned(self, source: Source) -> Source:
        """The source with no token in it. The link that Play publishes is no secret."""
        if self.kind == "play" and source.name == shown(self.url or ""):
            return source
        return without_tokens(source, None if self.kind == "play" else self.url)


class Edition(msgspec.Struct, frozen=True):
    """A policy's source, its parsed text, its reading, and the id of the reader that made them."""

    source: Source
    blocks: list[Block]
    reading: PolicyReading
    reader: str


class StoredText(NamedTuple):
    """A version with the blocks that its quotes point into."""

    policy: Policy
    blocks: list[Block]


def digest_of(blocks: Sequence[Block]) -> str:
    return hashlib.sha256(" ".join(block.text for block in blocks).encode()).hexdigest()


class PolicyStore:
    """Nothing is cached, so what another process adds is seen at once.

    `version` counts from 1, and None means the newest. Callers put writes in a `transaction`.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def packages(self) -> list[str]:
        return [row[0] for row in self._db.execute("SELECT package FROM policy_apps ORDER BY 1")]

    def current(self, package: str) -> Policy | None:
        return self.policy(package)

    def policy(self, package: str, version: int | None = None) -> Policy | None:
        number = (
            "(SELECT count(*) FROM policy_versions AS earlier"
            " WHERE earlier.package = chosen.package AND earlier.added_at <= chosen.added_at)"
        )
        row = self._version(f"reading, added_at, digest, {number}", package, version)
        if row is None:
            return None
        reading = _decoded(row[0], PolicyReading, package)
        return Policy(reading, datetime.fromisoformat(row[1]), row[2], row[3])

    def required(self, package: str, version: int | None = None) -> Policy:
        """As `policy`, but a missing app or version raises an error that names the next step."""
        count = len(self.dates(checked_package(package)))
        policy = self.policy(package, version) if 1 <= (version or 1) <= count else None
        if policy:
            return policy
        if count:
            raise CompanionError(f"{package} has no version {version}. Its newest is {count}.")
        raise CompanionError(
            f"No policy is stored for {package}. Run: companion policy add {package}"
        )

    def text(self, package: str, version: int | None = None) -> StoredText:
        with snapshot(self._db):
            return StoredText(self.required(package, version), self.blocks(package, version))

    def blocks(self, package: str, version: int | None = None) -> list[Block]:
        row = self._version("blocks", package, version)
        return _decoded(row[0], list[Block], package) if row else []

    def source(self, package: str, version: int | None = None) -> Source | None:
        row = self._version("source_name, source, media_type", package, version)
        try:
            return Source(row[0], zlib.decompress(row[1]), row[2]) if row else None
        except zlib.error:
            raise _damaged(package) from None

    def reader(self, package: str, version: int | None = None) -> str | None:
        row = self._version("reader", package, version)
        return row[0] if row else None

    def read_by_others(self, reader: str) -> dict[str, str]:
        """The apps whose newest version was not read by `reader`, each with its reader's id."""
        # With max(), SQLite takes the other columns from the row that holds the maximum.
        query = "SELECT package, reader, max(added_at) FROM policy_versions GROUP BY package"
        return {package: other for package, other, _ in self._db.execute(query) if other != reader}

    def dates(self, package: str) -> list[datetime]:
        """When each version was added, oldest first."""
        query = "SELECT added_at FROM policy_versions WHERE package = ? ORDER BY 1"
        return [datetime.fromisoformat(row[0]) for row in self._db.execute(query, (package,))]

    def origin(self, package: str) -> Origin | None:
        query = "SELECT origin, url, checked_at FROM policy_apps WHERE package = ?"
        row = self._db.execute(query, (package,)).fetchone()
        return Origin(row[0], row[1], datetime.fromisoformat(row[2])) if row else None

    def data_safety(self, package: str) -> DataSafety | None:
        query = "SELECT declaration FROM data_safety WHERE package = ?"
        row = self._db.execute(query, (package,)).fetchone()
        return _decoded(row[0], DataSafety, package) if row else None

    def declaring_packages(self) -> list[str]:
        """The apps with a Data safety section, whether or not they have a policy."""
        return [row[0] for row in self._db.execute("SELECT package FROM data_safety ORDER BY 1")]

    def set_origin(self, package: str, origin: Origin) -> None:
        self._db.execute(
            "INSERT INTO policy_apps VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT (package) DO UPDATE SET origin = ?2, url = ?3, checked_at = ?4",
            (package, origin.kind, origin.url, _stamp(origin.checked_at)),
        )

    def set_data_safety(self, package: str, declaration: DataSafety) -> None:
        self._db.execute("REPLACE INTO data_safety VALUES (?, ?)", (package, _json(declaration)))

    def add(self, package: str, edition: Edition) -> bool:
        """Makes it the newest version. False where the newest already has these words."""
        newest = self._version("added_at, digest", package, None)
        added_at = datetime.now(UTC)
        if newest:
            previous = datetime.fromisoformat(newest[0])
            if newest[1] == digest_of(edition.blocks):
                self.rewrite(package, previous, edition)
                return False
            added_at = max(added_at, previous + timedelta(microseconds=1))  # clocks go back
        self._write(package, added_at, edition)
        return True

    def add_before(self, package: str, version: int, edition: Edition) -> None:
        """Puts an older copy into the history. Versions are ordered by `added_at`, so it gets a
        time between its neighbours'."""
        *earlier, following = self.dates(package)[:version]
        added_at = following - timedelta(seconds=1)
        if earlier:
            added_at = earlier[-1] + min((following - earlier[-1]) / 2, timedelta(milliseconds=1))
        if added_at in (*earlier, following):
            raise CompanionError(
                f"There is no room before version {version} of {package}. Remove its policy, "
                "then add the versions oldest first."
            )
        self._write(package, added_at, edition)

    def merge(self, package: str, added_at: datetime, edition: Edition) -> bool:
        """Adds an imported version, unless the one before or after it has the same words.

        Another release may have parsed the same source into other words, so sources count too.
        """
        query = "SELECT added_at, digest FROM policy_versions WHERE package = ? ORDER BY 1"
        digests = dict(self._db.execute(query, (package,)).fetchall())
        stamp = _stamp(added_at)
        if stamp in digests:
            return False
        earlier = sum(when < stamp for when in digests)
        for version, digest in enumerate(digests.values(), 1):
            source = self.source(package, version) if version in (earlier, earlier + 1) else None
            if source and (
                source.data == edition.source.data or digest == digest_of(edition.blocks)
            ):
                return False
        self._write(package, added_at, edition)
        return True

    def rewrite(self, package: str, added_at: datetime, edition: Edition) -> None:
        """Replaces one version's reading, unless it was removed in the meantime."""
        if added_at in self.dates(package):
            self._write(package, added_at, edition)

    def remove(self, package: str) -> bool:
        removed = [
            self._db.execute(f"DELETE FROM {table} WHERE package = ?", (package,)).rowcount
            for table in ("policy_apps", "data_safety", "kit_scans")
        ]
        return any(removed)

    def _write(self, package: str, added_at: datetime, edition: Edition) -> None:
        self._db.execute(
            "REPLACE INTO policy_versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                package,
                _stamp(added_at),
                digest_of(edition.blocks),
                edition.reader,
                _json(edition.reading),
                _json(edition.blocks),
                edition.source.name,
                edition.source.media_type,
                zlib.compress(edition.source.data),
            ),
        )

    def _version(self, columns: str, package: str, version: int | None) -> Any:
        order, skipped = ("DESC", 0) if version is None else ("ASC", version - 1)
        query = (
            f"SELECT {columns} FROM policy_versions AS chosen WHERE package = ?"
            f" ORDER BY added_at {order} LIMIT 1 OFFSET ?"
        )
        return self._db.execute(query, (package, skipped)).fetchone()


def _stamp(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="microseconds")


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _decoded(text: str, kind: type[_T], package: str) -> _T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, TypeError):
        raise _damaged(package) from None


def _damaged(package: str) -> CompanionError:
    return CompanionError(
        f"The stored policy of {package} is damaged. "
        f"Run `companion policy remove {package}`, then add it again."
    )
