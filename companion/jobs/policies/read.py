"""Reading policies, and keeping them in the store."""

import sqlite3
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec

from companion.core.policy import Block, Document, Policy, PolicyReading, Source
from companion.core.text import checked_package
from companion.files.tokens import without_tokens
from companion.jobs.policies.reader_id import reader_id
from companion.policy.fetch import play
from companion.policy.fetch.web import fetch_source
from companion.policy.load import is_address, load_source, policy_link
from companion.policy.parse import parse_source
from companion.policy.parse.refusal import Refusal
from companion.policy.views.reading import read
from companion.store.database import if_writable, snapshot, transaction
from companion.store.policies import Edition, Origin, PolicyStore, StoredText, digest_of

READER = reader_id()
_SAVE_WAIT_SECONDS = 2

Change = Literal["added", "changed", "unchanged"]


class Added(msgspec.Struct, frozen=True):
    change: Change
    policy: Policy


def read_policy(file_or_url: str | Path) -> PolicyReading:
    """The quotes of a policy, which is not stored."""
    return load_policy(file_or_url).reading


def load_policy(file_or_url: str | Path) -> Policy:
    source = without_tokens(load_source(file_or_url), str(file_or_url))
    edition = read_document(source, parse_source(source))
    return Policy(edition.reading, datetime.now(UTC), digest_of(edition.blocks))


def read_document(source: Source, document: Document) -> Edition:
    return Edition(source, document.blocks, read(document, source.name), READER)


def add_policy(
    db: sqlite3.Connection,
    package: str,
    file_or_url: str | Path | None = None,
    *,
    country: str | None = None,
) -> Added:
    """With no file or address, it fetches the policy that the app's Play page links to."""
    checked_package(package)
    now = datetime.now(UTC)
    if file_or_url is None:
        link = link_on_play(db, package, country)
        return keep(db, package, fetch_source(link, typed=False), Origin("play", link, now))
    source = load_source(file_or_url)
    if is_address(file_or_url):
        return keep(db, package, source, Origin("address", str(file_or_url), now))
    return keep(db, package, source, Origin("file", None, now))


def link_on_play(db: sqlite3.Connection, package: str, country: str | None) -> str:
    """The address of the app's policy. The Data safety section is stored, even with no link."""
    listing = play.look_up(package, country)
    if listing.data_safety:
        with transaction(db):
            PolicyStore(db).set_data_safety(package, listing.data_safety)
    return policy_link(package, listing)


def keep(
    db: sqlite3.Connection, package: str, source: Source, origin: Origin, *, refresh: bool = False
) -> Added:
    """Reads a source and stores it. All slow and fallible work comes before the one write."""
    store, source = PolicyStore(db), origin.cleaned(source)
    document = parse_source(source)
    # Words are compared as today's parser gives them, so that an upgrade makes no false change.
    before, blocks = (
        stored_text(db, package, must_save=True) if store.reader(package) else (None, [])
    )
    if refresh and _size(document.blocks) < _size(blocks) / 4:
        # A site that has moved its policy often serves its home page at the old address.
        step = f"If that is right, run: companion policy add {package}"
        step += "" if origin.kind == "play" else " URL"
        raise Refusal("now has under a quarter of the stored text", step, source.name)
    if before and before.reading.source == source.name and blocks == document.blocks:
        details = {"updated": document.updated, "contact": document.contact}
        reading = msgspec.structs.replace(before.reading, **details)
        edition = Edition(source, document.blocks, reading, READER)
    else:
        edition = read_document(source, document)
    with transaction(db):
        store.set_origin(package, origin)
        is_new = store.add(package, edition)
        policy = store.required(package)
    return Added("unchanged" if not is_new else "changed" if before else "added", policy)


def _size(blocks: list[Block]) -> int:
    return sum(len(block.text) for block in blocks)


def stored_policy(db: sqlite3.Connection, package: str, version: int | None = None) -> Policy:
    return stored_text(db, package, version).policy


def stored_text(
    db: sqlite3.Connection, package: str, version: int | None = None, *, must_save: bool = False
) -> StoredText:
    """A version as today's reader reads it. An older reading is made again from its source.

    A full disk or a busy store may keep the new reading from being saved, unless `must_save`.
    So take the blocks from the result, and not from the store.
    """
    store = PolicyStore(db)
    with snapshot(db):
        policy, blocks = stored = store.text(package, version)
        is_stale = store.reader(package, version) != READER
        source = store.source(package, version) if is_stale else None
        origin = store.origin(package)
    if source is None or origin is None:
        return stored
    source = origin.cleaned(source)
    try:
        document = parse_source(source)
    except Refusal:  # a stricter parser must not take away what the user has
        old = policy.reading
        document = Document(old.title, blocks, old.updated, old.contact)
    edition = read_document(source, document)
    saving = nullcontext() if must_save else if_writable(db, wait=_SAVE_WAIT_SECONDS)
    with saving, transaction(db):
        store.rewrite(package, policy.added_at, edition)
    policy = Policy(edition.reading, policy.added_at, digest_of(edition.blocks), policy.version)
    return StoredText(policy, edition.blocks)
