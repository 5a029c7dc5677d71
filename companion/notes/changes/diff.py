"""Every difference between two versions of a policy."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from typing import Literal, TypeVar

import msgspec

from companion.core.datatypes import DataType
from companion.core.note import NoteStatus, status_of
from companion.core.policy import Block, Fact, Policy, PolicyReading, Quote, Right
from companion.notes.cards.facts import is_limited_no
from companion.notes.changes.alignment import Edit, edits_between
from companion.notes.changes.answers import AnswerChange, changed_answers
from companion.notes.changes.passages import ComparedPassage, passages_of
from companion.notes.changes.renames import renamer, renames_in
from companion.store.policies import StoredText

_Key = TypeVar("_Key", DataType, Right)


class Version(msgspec.Struct, frozen=True):
    version: int
    added_at: datetime
    date: date | None  # the policy's own, or the one that it was added with


class FactChange(msgspec.Struct, frozen=True):
    before: Literal["yes", "no"] | None  # None is silence
    after: Literal["yes", "no"] | None


class Reworded(msgspec.Struct, frozen=True):
    before: Quote
    after: Quote


class QuoteChanges(msgspec.Struct, frozen=True):
    before: NoteStatus
    after: NoteStatus
    added: list[Quote]
    removed: list[Quote]
    reworded: list[Reworded]


class PassageChange(msgspec.Struct, frozen=True):
    kind: Literal["added", "removed", "reworded", "moved", "renamed"]
    old: str | None
    new: str | None
    old_under: str | None = None  # its heading and lead-in
    new_under: str | None = None
    facts: tuple[Fact, ...] = ()  # what it is quoted for, in either version
    types: tuple[DataType, ...] = ()
    rights: tuple[Right, ...] = ()
    places: int = 1  # above 1 for a renamed term


class Diff(msgspec.Struct, frozen=True):
    package: str
    old: Version
    new: Version
    facts: dict[Fact, FactChange]
    answers: list[AnswerChange]
    types: dict[DataType, QuoteChanges]
    rights: dict[Right, QuoteChanges]
    passages: list[PassageChange]
    passages_added: int  # whole paragraphs, list items and cells
    passages_removed: int


def diff_of(package: str, old: StoredText, new: StoredText) -> Diff:
    """Both versions must come from one reader."""
    old_passages, new_passages = list(passages_of(old.blocks)), list(passages_of(new.blocks))
    edits = edits_between(old_passages, new_passages)
    old_text, new_text = ("\n".join(p.text for p in each) for each in (old_passages, new_passages))
    if renames := renames_in(edits, old_text, new_text):
        edits = edits_between(old_passages, new_passages, renamer(renames))
    was = _EditedText(old.blocks, [edit.old for edit in edits])
    now = _EditedText(new.blocks, [edit.new for edit in edits])
    before, after = old.policy.reading, new.policy.reading
    subjects: dict[int, list[Fact | DataType | Right]] = defaultdict(list)
    for text, reading in ((was, before), (now, after)):
        for subject, quote in _quotes(reading):
            for number in text.edits_in(quote):
                subjects[number].append(subject)
    answers = changed_answers(old, new)
    facts = {
        change.about: FactChange(_answer(change.about, before), _answer(change.about, after))
        for change in answers
        if isinstance(change.about, Fact)
    }
    answered = {change.about for change in answers}
    old_texts, new_texts = ({block.text for block in each.blocks} for each in (old, new))
    return Diff(
        package,
        _version(old.policy),
        _version(new.policy),
        {fact: change for fact, change in facts.items() if change.before != change.after},
        answers,
        _by_key(list(DataType), before.types, after.types, was, now, answered),
        _by_key(list(Right), before.rights, after.rights, was, now, answered),
        [PassageChange("renamed", term.old, term.new, places=term.places) for term in renames]
        + [_described(edit, subjects[number]) for number, edit in enumerate(edits)],
        len(new_texts - old_texts),
        len(old_texts - new_texts),
    )


class _EditedText:
    """One version's side of the edits, which are known by their numbers."""

    def __init__(self, blocks: Sequence[Block], passages: Sequence[ComparedPassage | None]) -> None:
        self._blocks = blocks
        self._by_block: dict[int, list[tuple[int, ComparedPassage]]] = defaultdict(list)
        for number, passage in enumerate(passages):
            if passage:
                for index in passage.blocks:
                    self._by_block[index].append((number, passage))

    def edits_in(self, quote: Quote) -> list[int]:
        nearby = self._by_block.get(quote.block, [])
        return [number for number, passage in nearby if passage.overlaps(quote, self._blocks)]


def _version(policy: Policy) -> Version:
    return Version(policy.version, policy.added_at, policy.reading.day)


def _answer(fact: Fact, reading: PolicyReading) -> Literal["yes", "no"] | None:
    is_plain = fact in reading.facts and not is_limited_no(fact, reading)
    return reading.facts[fact].answer if is_plain else None


def _quotes(reading: PolicyReading) -> Iterator[tuple[Fact | DataType | Right, Quote]]:
    for fact, found in reading.facts.items():
        yield from ((fact, quote) for quote in (*found.quotes, *found.contrary))
    for data_type, quotes in reading.types.items():
        yield from ((data_type, quote) for quote in quotes)
    for right, quotes in reading.rights.items():
        yield from ((right, quote) for quote in quotes)


def _described(edit: Edit, subjects: Sequence[Fact | DataType | Right]) -> PassageChange:
    old, new = edit
    kind: Literal["added", "removed", "reworded", "moved"] = "added" if new else "removed"
    if old and new:
        kind = "moved" if old.text == new.text else "reworded"
    return PassageChange(
        kind,
        old.text if old else None,
        new.text if new else None,
        _under(old),
        _under(new),
        tuple(fact for fact in Fact if fact in subjects),
        tuple(data_type for data_type in DataType if data_type in subjects),
        tuple(right for right in Right if right in subjects),
    )


def _under(passage: ComparedPassage | None) -> str | None:
    parts = dict.fromkeys((passage.heading, passage.lead)) if passage else {}
    return " › ".join(filter(None, parts)) or None


def _by_key(
    keys: list[_Key],
    old: Mapping[_Key, list[Quote]],
    new: Mapping[_Key, list[Quote]],
    was: _EditedText,
    now: _EditedText,
    answered: set[Fact | DataType],
) -> dict[_Key, QuoteChanges]:
    """An untouched quote is no change, even where another now outranks it."""
    changes = {}
    for key in keys:
        before, after = old.get(key, []), new.get(key, [])
        added = [quote for quote in after if now.edits_in(quote)]
        by_edit = {number: quote for quote in added for number in now.edits_in(quote)}
        removed, reworded = [], []
        for quote in filter(was.edits_in, before):
            partners = (by_edit.get(number) for number in was.edits_in(quote))
            if partner := next((each for each in partners if each in added), None):
                reworded.append(Reworded(quote, partner))
                added.remove(partner)
            else:
                removed.append(quote)
        if added or removed or reworded or key in answered:
            changes[key] = QuoteChanges(
                status_of(before), status_of(after), added, removed, reworded
            )
    return changes
