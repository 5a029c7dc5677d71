"""The fixed answers, on facts and data types, that differ between two versions."""

from collections.abc import Sequence

import msgspec

from companion.core.datatypes import DataType
from companion.core.note import Phrase, Tone
from companion.core.policy import Block, Fact, PolicyReading, Quote
from companion.notes.cards.answers import answer_line
from companion.notes.cards.facts import FACTS, fact_phrase
from companion.notes.changes.passages import passages_of
from companion.store.policies import StoredText

_ON_THE_CHIP = 3


class AnswerChange(msgspec.Struct, frozen=True):
    about: Fact | DataType
    before: tuple[Phrase, ...]
    after: tuple[Phrase, ...]

    @property
    def is_for_the_worse(self) -> bool:
        """A concern is new, or a reassurance is gone. Falling silent counts."""
        gained, lost = _only_in(self.after, self.before), _only_in(self.before, self.after)
        return Tone.CONCERNING in gained or Tone.REASSURING in lost


def changed_answers(old: StoredText, new: StoredText) -> list[AnswerChange]:
    """Facts, then data types; in each, the changes for the worse first.

    Both versions must come from one reader. Even so it can judge an untouched sentence another
    way, so a change counts only if one of its quotes was edited, or it withdraws a reassurance.
    """
    was, now = _surroundings(old.blocks), _surroundings(new.blocks)
    if was == now:
        return []
    lasting = set(was.values()) & set(now.values())
    changes = []
    for about in (*FACTS, *DataType):
        before, old_quotes = _answer(about, old.policy.reading)
        after, new_quotes = _answer(about, new.policy.reading)
        if [phrase.text for phrase in before] == [phrase.text for phrase in after]:
            continue
        places = [was.get(q.block) for q in old_quotes] + [now.get(q.block) for q in new_quotes]
        if not lasting.issuperset(places) or Tone.REASSURING in _only_in(before, after):
            changes.append(AnswerChange(about, before, after))
    return sorted(changes, key=lambda c: (isinstance(c.about, DataType), not c.is_for_the_worse))


def change_notice(package: str, changes: Sequence[AnswerChange]) -> str:
    """What the phone says when the app is next opened."""
    first = sorted(changes, key=lambda change: not change.is_for_the_worse)[:_ON_THE_CHIP]
    lines = [f"{_headline(change)}." for change in first]
    rest = len(changes) - len(first)
    step = f"For {rest} more and the policy’s words" if rest else "For the policy’s words"
    ending = f"{step}, run on the computer: companion policy diff {package}"
    return " ".join(["This app’s policy has changed. Now:", *lines, ending])


def _headline(change: AnswerChange) -> str:
    """The new answer, in words that make sense alone."""
    line = " · ".join(phrase.text for phrase in change.after)
    return f"{change.about.label}: {line}" if isinstance(change.about, DataType) else line


def _answer(
    about: Fact | DataType, reading: PolicyReading
) -> tuple[tuple[Phrase, ...], list[Quote]]:
    """Its phrases, and the quotes that could have decided them."""
    if isinstance(about, DataType):
        phrases, quotes = answer_line(about, reading), reading.types.get(about, [])
    else:
        phrases, found = (fact_phrase(about, reading).phrase,), reading.facts.get(about)
        quotes = [*found.quotes, *found.contrary] if found else []
    return phrases, [*quotes, *(phrase.quote for phrase in phrases if phrase.quote)]


def _only_in(phrases: Sequence[Phrase], others: Sequence[Phrase]) -> set[Tone]:
    texts = {phrase.text for phrase in others}
    return {phrase.tone for phrase in phrases if phrase.text not in texts}


def _surroundings(blocks: Sequence[Block]) -> dict[int, tuple[str | None, ...]]:
    """For each block, the words that give it its meaning: its own or its row's, and those above."""
    return {
        index: (block.heading, block.lead, passage.text if block.row else block.text)
        for passage in passages_of(blocks)
        for index in passage.blocks
        for block in [blocks[index]]
    }
