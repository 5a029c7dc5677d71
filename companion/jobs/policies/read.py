"""Reading policies, and keeping them in the store."""

import sqlite3
from contextlib import nullcontext
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from companion.core.policy import Block, Document, Policy, PolicyReading, Source
from companion.core.text import checked_package
from companion.files.tokens import without_tokens
from companion.jobs.policies.reader_id import reader_id
from companion.notes.cards.facts import with_limited_facts_apart
from companion.notes.changes.answers import AnswerChange, change_notice, changed_answers
from companion.policy.fetch import play
from companion.policy.fetch.web import fetch_source
from companion.policy.load import is_address, load_source, policy_link
from companion.policy.parse import parse_source
from companion.policy.parse.refusal import Refusal
from companion.policy.views.reading import read
from companion.store.database import if_writable, snapshot, transaction
from companion.store.notices import ChangeNotice, NoticeStore
from companion.store.policies import Edition, Origin, PolicyStore, StoredText, digest_of

READER = reader_id()
_SAVE_WAIT_SECONDS = 2

# "earlier": an old copy, which went into the history and is not the newest version.
Change = Literal["added", "changed", "unchanged", "earlier"]


class AddedPolicy(msgspec.Struct, frozen=True):
    change: Change
    policy: Policy
    answers: list[AnswerChange] = []  # those that differ from the version before


def read_policy(file_or_url: str | Path) -> PolicyReading:
    """The quotes of a policy, which is not stored."""
    return with_limited_facts_apart(load_policy(file_or_url).reading)


def load_policy(file_or_url: str | Path) -> Policy:
    return load_text(file_or_url)[1].policy


def load_text(file_or_url: str | Path) -> tuple[Source, StoredText]:
    """The bytes as they arrived, and the policy with its text."""
    arrived = load_source(file_or_url)
    source = without_tokens(arrived, str(file_or_url))
    edition = read_document(source, parse_source(source))
    policy = Policy(edition.reading, datetime.now(UTC), digest_of(edition.blocks))
    return arrived, StoredText(policy, edition.blocks)


def read_document(source: Source, document: Document, dated: date | None = None) -> Edition:
    reading = replace(read(document, source.name), dated=dated)
    return Edition(source, document.blocks, reading, READER)


def add_policy(
    db: sqlite3.Connection,
    package: str,
    file_or_url: str | Path | None = None,
    *,
    country: str | None = None,
    dated: date | None = None,
) -> AddedPolicy:
    """With no file or address, it fetches the policy that the app's Play page links to."""
    checked_package(package)
    now = datetime.now(UTC)
    if file_or_url is None:
        link = link_on_play(db, package, country)
        source, origin = fetch_source(link, typed=False), Origin("play", link, now)
    elif is_address(file_or_url):
        source, origin = load_source(file_or_url), Origin("address", str(file_or_url), now)
    else:
        source, origin = load_source(file_or_url), Origin("file", None, now)
    return keep(db, package, source, origin, dated=dated)


def link_on_play(db: sqlite3.Connection, package: str, country: str | None) -> str:
    """The address of the app's policy. The Data safety section is stored, even with no link."""
    listing = play.look_up(package, country)
    if listing.data_safety:
        with transaction(db):
            PolicyStore(db).set_data_safety(package, listing.data_safety)
    return policy_link(package, listing)


def keep(
    db: sqlite3.Connection,
    package: str,
    source: Source,
    origin: Origin,
    *,
    refresh: bool = False,
    dated: date | None = None,
) -> AddedPolicy:
    """Reads a source and stores it. All slow and fallible work comes before the one write."""
    store, source = PolicyStore(db), origin.cleaned(source)
    document = parse_source(source)
    # Words are compared as today's parser gives them, so that an upgrade makes no false change.
    newest = stored_text(db, package, must_save=True) if store.reader(package) else None
    if refresh and newest and _size(document.blocks) < _size(newest.blocks) / 4:
        # A site that has moved its policy often serves its home page at the old address.
        step = f"If that is right, run: companion policy add {package}"
        step += "" if origin.kind == "play" else " URL"
        raise Refusal("now has under a quarter of the stored text", step, source.name)
    edition = _edition(source, document, newest, dated)
    digest = digest_of(edition.blocks)
    new = StoredText(Policy(edition.reading, origin.checked_at, digest), edition.blocks)
    replaced = newest if newest and newest.policy.digest != digest else None
    # What a site serves today is its current policy, whatever date it bears. A file may be old.
    may_be_old = dated or origin.kind == "file"
    if replaced and may_be_old and (later := _first_later(db, package, replaced, new)):
        return _keep_earlier(db, package, later, edition)
    notice = _notice(db, package, replaced, new) if replaced else None
    with transaction(db):
        store.set_origin(package, origin)
        is_new = store.add(package, edition)
        if is_new:
            NoticeStore(db).replace(package, notice)
        policy = store.required(package)
    if is_new and replaced:
        return AddedPolicy("changed", policy, changed_answers(replaced, new))
    return AddedPolicy("added" if is_new else "unchanged", policy)


def _edition(
    source: Source, document: Document, newest: StoredText | None, dated: date | None
) -> Edition:
    """A policy that has not changed keeps its reading, and any date that it was given."""
    if newest and newest.policy.digest == digest_of(document.blocks):
        reading = newest.policy.reading
        dated = dated or reading.dated
        if reading.source == source.name and newest.blocks == document.blocks:
            details = {"updated": document.updated, "contact": document.contact, "dated": dated}
            return Edition(source, document.blocks, replace(reading, **details), READER)
    return read_document(source, document, dated)


def _first_later(
    db: sqlite3.Connection, package: str, newest: StoredText, new: StoredText
) -> Policy | None:
    """The stored version that `new` comes just before by date, if any.

    The day on which an undated version was added counts only against a date that the user gave.
    """
    reading, later = new.policy.reading, None
    for version in range(newest.policy.version, 0, -1):
        policy = stored_text(db, package, version, must_save=True).policy
        day = policy.reading.day or (reading.dated and policy.added_at.astimezone().date())
        if not (day and reading.day and day > reading.day):
            break
        later = policy
    return later


def _keep_earlier(
    db: sqlite3.Connection, package: str, later: Policy, edition: Edition
) -> AddedPolicy:
    """An old copy changes neither the current policy nor where that is refreshed from."""
    store, digest = PolicyStore(db), digest_of(edition.blocks)
    with transaction(db):
        for version in filter(None, (later.version, later.version - 1)):
            if (neighbour := store.required(package, version)).digest == digest:
                if edition.reading.dated:
                    store.rewrite(package, neighbour.added_at, edition)
                return AddedPolicy("unchanged", store.required(package, version))
        store.add_before(package, later.version, edition)
        return AddedPolicy("earlier", store.required(package, later.version))


def _notice(
    db: sqlite3.Connection, package: str, replaced: StoredText, new: StoredText
) -> ChangeNotice | None:
    """It covers every change since the version that the user last knew."""
    waiting, dates = NoticeStore(db).waiting(package), PolicyStore(db).dates(package)
    known = replaced
    if waiting and waiting.since in dates:
        known = stored_text(db, package, dates.index(waiting.since) + 1)
    changes = changed_answers(known, new)
    return ChangeNotice(known.policy.added_at, change_notice(package, changes)) if changes else None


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
    edition = read_document(source, document, policy.reading.dated)
    saving = nullcontext() if must_save else if_writable(db, wait=_SAVE_WAIT_SECONDS)
    with saving, transaction(db):
        store.rewrite(package, policy.added_at, edition)
    policy = Policy(edition.reading, policy.added_at, digest_of(edition.blocks), policy.version)
    return StoredText(policy, edition.blocks)
