"""Chooses the quotes that answer a question. On a fact they are its evidence, from both sides."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.policy import Block, Fact, FactAnswer, PolicyReading, Quote, Stance
from companion.inference.encoder import shared_encoder
from companion.policy.ask.model import fused, shared_answer_model, shared_thresholds
from companion.policy.ask.question import Question, understand
from companion.policy.ask.quoting import AnswerQuoter
from companion.policy.ask.search import Scores, Search
from companion.policy.segment.sentences import split_sentences
from companion.policy.views.duplicates import without_duplicates

MAX_QUOTES = 3

_Fits = dict[int, float]  # by sentence, best first: how well it answers, where 0 is just enough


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
        scores = self._search.scores(question)
        fits = self._fits(text, self._search.candidates(scores), scores)
        candidates, best, fact = list(fits), self._answering(question, fits), question.fact
        if fact and fact in self._facts:
            evidence = self._fits(text, self._evidence(self._facts[fact]), scores)
            fits |= evidence
            best = [*list(evidence)[:1], *best, *evidence]
            needed = self._indexes(self._against.get(fact, [])[:1])
        else:
            # With no such claim, "Do they collect any data?" is a question like any other.
            fact = None if fact is Fact.COLLECTS_NOTHING else fact
            needed = self._quoter.doubts(fact, candidates)[:1] if fact and best else []

        def quote(index: int) -> Quote:
            quoted = self._quoter.quote(index, text, may_run_on=index + 1 in candidates)
            fit = fits[index] if index in fits else self._fits(text, [index], scores)[index]
            return replace(quoted, score=round((1 + math.tanh(fit / 4)) / 2, 3))

        quotes = _distinct(map(quote, dict.fromkeys(best)))
        for index in needed or self._other_half(quotes):
            quotes = _with(quote(index), quotes)
        return Found(quotes, fact)

    def _fits(self, question: str, indexes: list[int], scores: Scores) -> _Fits:
        thresholds = shared_thresholds()
        logits = shared_answer_model().logits(question, [self._sentences[i] for i in indexes])
        fits = fused(logits, scores[indexes]) - thresholds.answers
        return dict(sorted(zip(indexes, fits.tolist(), strict=True), key=lambda pair: -pair[1]))

    def _answering(self, question: Question, fits: _Fits) -> list[int]:
        """The search can overrule a refusal, as the model underrates the answers to a broad
        question ("What do they collect?")."""
        first = next(iter(fits), None)
        if first is None or (fits[first] < 0 and not self._search.is_close(question, first)):
            return []
        least = fits[first] - shared_thresholds().behind_best
        return [index for index, fit in fits.items() if fit >= least]

    def _evidence(self, found: FactAnswer) -> list[int]:
        """A narrow case is evidence only where nothing holds for every user."""
        general = [quote for quote in found.quotes if not quote.limited_to]
        return self._indexes(general or found.quotes)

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
