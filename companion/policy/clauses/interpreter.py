"""Flags, topics and plain versions for clauses, and for the quotes of a reading."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from companion.core.policy import PolicyReading, Quote
from companion.inference.sessions import thread_count
from companion.policy.clauses.model import FLAGS, TOPICS, ClauseModel, Scores
from companion.policy.clauses.plain import plain_version
from companion.policy.clauses.words import without_markup
from companion.policy.reading.purposes import purpose_phrases

# A plain version that saves less than this only makes the reader read the clause twice.
_MAX_SHARE, _MIN_WORDS_SAVED = 0.75, 6

Key = TypeVar("Key")


class Clause(msgspec.Struct, frozen=True):
    important: bool
    risky: bool
    sensitive: bool
    topics: tuple[str, ...]
    plain: str


@cache
def _shared_model() -> ClauseModel:
    return ClauseModel()


class Interpreter:
    def __init__(self) -> None:
        self._model = _shared_model()

    def label(self, texts: Sequence[str]) -> list[Clause]:
        clean = [without_markup(text) for text in texts]
        scores = self.scores(clean)
        return [
            Clause(
                **{flag: self._holds(flag, scores[text]) for flag in FLAGS},
                topics=self._topics(scores[text]),
                plain=plain_version(text, scores[text].droppable),
            )
            for text in clean
        ]

    def annotate(self, reading: PolicyReading) -> PolicyReading:
        listed = [*reading.types.values(), *reading.rights.values()]
        scores = self.scores(quote.text for quotes in listed for quote in quotes)

        def each(groups: Mapping[Key, list[Quote]]) -> dict[Key, list[Quote]]:
            return {
                key: [self.annotated(quote, scores[quote.text]) for quote in quotes]
                for key, quotes in groups.items()
            }

        return replace(reading, types=each(reading.types), rights=each(reading.rights))

    def scores(self, texts: Iterable[str]) -> dict[str, Scores]:
        unique = list(dict.fromkeys(texts))
        with ThreadPoolExecutor(thread_count()) as pool:
            return dict(zip(unique, pool.map(self._model.score, unique), strict=True))

    def _holds(self, head: str, scores: Scores) -> bool:
        return scores.heads[head] >= self._model.thresholds[head]

    def _topics(self, scores: Scores) -> tuple[str, ...]:
        return tuple(topic for topic in TOPICS if self._holds(topic, scores))

    def annotated(self, quote: Quote, scores: Scores) -> Quote:
        badges = self._model.badge_thresholds
        return replace(
            quote,
            flags=tuple(flag for flag, score in badges.items() if scores.heads[flag] >= score),
            topics=self._topics(scores),
            plain=_easier(quote, scores) if self._holds("important", scores) else None,
        )


def _easier(quote: Quote, scores: Scores) -> str | None:
    # A list item's negation or condition may be in its lead, where the guards cannot see it.
    if quote.lead:
        return None
    keep = [quote.text[start:end] for start, end in quote.bold] + purpose_phrases(quote)
    plain = plain_version(quote.text, scores.droppable, keep)
    before, after = len(quote.text.split()), len(plain.split())
    return plain if after <= min(before * _MAX_SHARE, before - _MIN_WORDS_SAVED) else None
