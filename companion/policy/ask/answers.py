"""Chooses the quotes that answer a question. On a fact they are its evidence, from both sides."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.policy import Block, Fact, FactAnswer, PolicyReading, Quote, Stance
from companion.inference.encoder import shared_encoder
from companion.policy.ask.question import Question, understand
from companion.policy.ask.quoting import AnswerQuoter
from companion.policy.ask.search import Scores, Search, shared_thresholds
from companion.policy.segment.sentences import split_sentences
from companion.policy.views.duplicates import without_duplicates

MAX_QUOTES = 3


class Found(NamedTuple):
    quotes: list[Quote]  # none means that we found no answer, not that it is "no"
    fact: Fact | None  # the one that the question asks for


class Answerer:
    """Answers questions on one policy, whose sentences it embeds once.

    `against` holds, for each fact, the quotes that speak against the reading's answer to it.
    """

    def __init__(
        self, blocks: Sequence[Block], reading: PolicyReading, against: Mapping[Fact, list[Quote]]
    ) -> None:
        self._facts, self._types, self._against = reading.facts, reading.types, against
        self._sentences = split_sentences(blocks)
        self._search = Search(self._sentences, shared_encoder().embed)
        self._quoter = AnswerQuoter(blocks, self._sentences, reading)

    def answer(self, text: str) -> Found:
        question = understand(text)
        scores = self._search.scores(question, shared_thresholds().words_weight)
        candidates = self._search.candidates(scores)
        best, fact = self._answering(question, candidates, scores), question.fact
        if fact and fact in self._facts:
            evidence = self._evidence(self._facts[fact], scores)
            best = [*evidence[:1], *best, *evidence]
            needed = self._indexes(self._against.get(fact, [])[:1])
        else:
            # With no such claim, "Do they collect any data?" is a question like any other.
            fact = None if fact is Fact.COLLECTS_NOTHING else fact
            needed = self._quoter.doubts(fact, candidates)[:1] if fact and best else []

        def quote(index: int) -> Quote:
            quoted = self._quoter.quote(index, text, may_run_on=index + 1 in candidates)
            return replace(quoted, score=round(min(max(float(scores[index]), 0), 1), 3))

        quotes = _distinct(map(quote, dict.fromkeys(best)))
        for index in needed or self._other_half(quotes):
            quotes = _with(quote(index), quotes)
        return Found(quotes, fact)

    def _answering(self, question: Question, candidates: list[int], scores: Scores) -> list[int]:
        thresholds = shared_thresholds()
        if not candidates or self._search.closeness(question, candidates[0]) < thresholds.answers:
            return []
        least = scores[candidates[0]] - thresholds.behind_best
        return [index for index in candidates if scores[index] >= least]

    def _evidence(self, found: FactAnswer, scores: Scores) -> list[int]:
        """Best first. A narrow case is evidence only where nothing holds for every user."""
        general = [quote for quote in found.quotes if not quote.limited_to]
        return sorted(self._indexes(general or found.quotes), key=lambda index: -scores[index])

    def _other_half(self, quotes: list[Quote]) -> list[int]:
        """Whatever was asked, a policy that sells is never quoted only as "We do not sell", nor one
        that collects some data only as "We do not collect it"."""
        for found in self._facts.values():
            if _overlap(quotes, found.contrary) and not _overlap(quotes, found.quotes):
                return self._indexes(found.quotes[:1])
        denials = [quote for quote in quotes if quote.stance is Stance.DENIAL]
        for on_type in self._types.values():
            denied = [quote for quote in on_type if quote.stance is Stance.DENIAL]
            used = [quote for quote in on_type if quote.stance is Stance.PRACTICE]
            if used and _overlap(denials, denied) and not _overlap(quotes, used):
                return self._indexes(used[:1])
        return []

    def _indexes(self, quotes: Iterable[Quote]) -> list[int]:
        return [index for index in map(self._quoter.index_of, quotes) if index is not None]


def _distinct(ranked: Iterable[Quote]) -> list[Quote]:
    """The first few. A quote that takes in an earlier one takes its place."""
    quotes: list[Quote] = []
    for quote in ranked:
        if not any(_holds(other, quote) for other in quotes):
            quotes = [quote if _holds(quote, other) else other for other in quotes]
            quotes = without_duplicates([*quotes, quote])
        if len(quotes) == MAX_QUOTES:
            break
    return quotes


def _overlap(quotes: list[Quote], others: list[Quote]) -> bool:
    return any(_holds(a, b) or _holds(b, a) for a in quotes for b in others)


def _with(needed: Quote, quotes: list[Quote]) -> list[Quote]:
    if any(_holds(quote, needed) for quote in quotes):
        return quotes
    if any(_holds(needed, quote) for quote in quotes):
        return without_duplicates([needed if _holds(needed, q) else q for q in quotes])
    return [*quotes[: MAX_QUOTES - 1], needed]


def _holds(quote: Quote, part: Quote) -> bool:
    return quote.block == part.block and part.text in quote.text
