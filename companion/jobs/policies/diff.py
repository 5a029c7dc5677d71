"""What changed between two versions of a policy, for each data type."""

import sqlite3
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TypeVar

import msgspec

from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.note import NoteStatus
from companion.core.policy import Block, Quote, Right
from companion.core.text import likeness
from companion.jobs.policies.read import stored_text
from companion.notes.cards.notes import status_of

_ALIKE = 0.5  # the share of their words that two wordings of one sentence have in common
_MAX_COMPARISONS = 100_000

_Key = TypeVar("_Key", DataType, Right)


class Reworded(msgspec.Struct, frozen=True):
    before: Quote
    after: Quote


class Changes(msgspec.Struct, frozen=True):
    before: NoteStatus
    after: NoteStatus
    added: list[Quote]
    removed: list[Quote]
    reworded: list[Reworded]


class Version(msgspec.Struct, frozen=True):
    version: int
    added_at: datetime


class Diff(msgspec.Struct, frozen=True):
    package: str
    old: Version
    new: Version
    types: dict[DataType, Changes]
    rights: dict[Right, Changes]
    passages_added: int  # in the whole text, whatever they are about
    passages_removed: int


def diff_policy(
    db: sqlite3.Connection, package: str, old: int | None = None, new: int | None = None
) -> Diff | None:
    """By default the newest version against the one before it. None if there is only one."""
    after, now = stored_text(db, package, new)
    if old is None and after.version == 1:
        if new is None:
            return None
        raise CompanionError("Version 1 has none before it. Name another with --from.")
    before, was = stored_text(db, package, old or after.version - 1)
    old_texts, new_texts = ({block.text for block in blocks} for blocks in (was, now))
    return Diff(
        package,
        Version(before.version, before.added_at),
        Version(after.version, after.added_at),
        _by_key(list(DataType), before.reading.types, after.reading.types, was, now),
        _by_key(list(Right), before.reading.rights, after.reading.rights, was, now),
        len(new_texts - old_texts),
        len(old_texts - new_texts),
    )


def _by_key(
    keys: list[_Key],
    old: Mapping[_Key, list[Quote]],
    new: Mapping[_Key, list[Quote]],
    old_blocks: list[Block],
    new_blocks: list[Block],
) -> dict[_Key, Changes]:
    changes = {}
    for key in keys:
        before, after = old.get(key, []), new.get(key, [])
        removed = _missing(before, old_blocks, after, new_blocks)
        added = _missing(after, new_blocks, before, old_blocks)
        reworded = _take_pairs(removed, added)
        if added or removed or reworded:
            changes[key] = Changes(status_of(before), status_of(after), added, removed, reworded)
    return changes


def _missing(
    quotes: Sequence[Quote], own: list[Block], others: Sequence[Quote], blocks: list[Block]
) -> list[Quote]:
    """A passage that stands unchanged is no change, even where another now outranks it."""
    stances = {(quote.lead, quote.text): quote.stance for quote in others}
    unchanged = set(blocks)

    def is_missing(quote: Quote) -> bool:
        if (quote.lead, quote.text) in stances:
            return stances[quote.lead, quote.text] is not quote.stance
        return not (others and unchanged.intersection(own[quote.block : quote.block + 1]))

    return list(filter(is_missing, quotes))


def _take_pairs(removed: list[Quote], added: list[Quote]) -> list[Reworded]:
    """Moves the sentences that were only reworded out of both lists."""
    if len(removed) * len(added) > _MAX_COMPARISONS:
        return []
    words = {quote: set(quote.text.lower().split()) for quote in removed + added}
    pairs = []
    for before in removed.copy():
        shares = {after: likeness(words[before], words[after]) for after in added}
        after = max(shares, key=shares.__getitem__, default=None)
        if after and shares[after] >= _ALIKE:
            pairs.append(Reworded(before, after))
            removed.remove(before)
            added.remove(after)
    return pairs
