"""Reading policies, and keeping them in the store."""

import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec

from companion.core.errors import CompanionError
from companion.core.policy import Block, Document, Policy, PolicyReading, Quote, Source
from companion.core.text import checked_package
from companion.policy.clauses.interpreter import Interpreter
from companion.policy.fetch import play
from companion.policy.fetch.web import fetch_source
from companion.policy.load import is_address, load_source, policy_link
from companion.policy.parse import PARSER_VERSION, parse_source
from companion.policy.parse.refusal import Refusal
from companion.policy.reading.ask import answer
from companion.policy.reading.reader import READER_VERSION, read_blocks
from companion.store.database import transaction
from companion.store.policies import Edition, Origin, PolicyStore, digest_of

READER = f"parser {PARSER_VERSION}, reader {READER_VERSION}"

Change = Literal["added", "changed", "unchanged"]


class Added(msgspec.Struct, frozen=True):
    change: Change
    policy: Policy


def read_policy(file_or_url: str | Path) -> PolicyReading:
    """The quotes of a policy, which is not stored."""
    return load_policy(file_or_url).reading


def load_policy(file_or_url: str | Path) -> Policy:
    source = load_source(file_or_url)
    edition = read_document(source, parse_source(source))
    return Policy(edition.reading, datetime.now(UTC), digest_of(edition.blocks))


def read_document(source: Source, document: Document) -> Edition:
    reading = Interpreter().annotate(read_blocks(document.blocks, source.name, document.title))
    reading = msgspec.structs.replace(reading, updated=document.updated, contact=document.contact)
    return Edition(source, document.blocks, reading, READER)


def add_policy(
    db: sqlite3.Connection, package: str, file_or_url: str | Path | None = None
) -> Added:
    """With no file or address, it fetches the policy that the app's Play page links to."""
    checked_package(package)
    now = datetime.now(UTC)
    if file_or_url is None:
        link = link_on_play(db, package)
        return keep(db, package, fetch_source(link, typed=False), Origin("play", link, now))
    source = load_source(file_or_url)
    if is_address(file_or_url):
        return keep(db, package, source, Origin("address", str(file_or_url), now))
    return keep(db, package, source, Origin("file", None, now))


def link_on_play(db: sqlite3.Connection, package: str) -> str:
    """It also stores the Data safety section, which is of use even if the link is not."""
    listing = play.look_up(package)
    if listing.data_safety:
        with transaction(db):
            PolicyStore(db).set_data_safety(package, listing.data_safety)
    return policy_link(package, listing)


def keep(
    db: sqlite3.Connection, package: str, source: Source, origin: Origin, *, refresh: bool = False
) -> Added:
    """All slow and fallible work comes before the one write."""
    store = PolicyStore(db)
    document = parse_source(source)
    # Words are compared as today's parser gives them, so that an upgrade makes no false change.
    before = stored_policy(db, package) if store.reader(package) else None
    if refresh and before and _size(document.blocks) < _size(store.blocks(package)) / 4:
        # A site that has moved its policy often serves its home page at the old address.
        step = f"If that is right, run: companion policy add {package}"
        step += "" if origin.kind == "play" else " URL"
        raise Refusal("now has under a quarter of the stored text", step, source.name)
    if before and before.reading.source == source.name and store.blocks(package) == document.blocks:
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
    """A version as today's reader reads it. An older reading is made again from its source."""
    store = PolicyStore(db)
    policy = store.required(package, version)
    is_stale = store.reader(package, policy.version) != READER
    source = store.source(package, policy.version) if is_stale else None
    if source is None:
        return policy
    try:
        document = parse_source(source)
    except Refusal:  # a stricter parser must not take away what the user has
        old, blocks = policy.reading, store.blocks(package, policy.version)
        document = Document(old.title, blocks, old.updated, old.contact)
    edition = read_document(source, document)
    with transaction(db):
        store.rewrite(package, policy.added_at, edition)
    return Policy(edition.reading, policy.added_at, digest_of(edition.blocks), policy.version)


def reread_stale(db: sqlite3.Connection) -> None:
    """Brings every app's newest version up to today's reader. One that fails stays as it is."""
    store = PolicyStore(db)
    for package in store.packages():
        if store.reader(package) != READER:
            with suppress(CompanionError):
                stored_policy(db, package)


def ask_policy(db: sqlite3.Connection, package: str, question: str) -> list[Quote]:
    policy = stored_policy(db, package)
    return answer(PolicyStore(db).blocks(package, policy.version), question)
