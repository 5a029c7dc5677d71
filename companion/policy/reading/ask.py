"""Answers a question with the policy's own sentences, or finds that it has no answer."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.policy import Block, Quote, Right
from companion.inference.encoder import shared_encoder
from companion.policy.reading.duplicates import without_duplicates
from companion.policy.reading.findings import Finding, find_types
from companion.policy.reading.question import STEM, Question, understand
from companion.policy.reading.quotes import quotes_of
from companion.policy.reading.ranking import best_first, sentence_merit
from companion.policy.reading.rights import right_quote
from companion.policy.reading.sentences import Sentence, split_sentences

_ANSWERS = 3
# The least cosine for a sentence that has what was asked about, and for one that lacks it.
_RELATED, _VERY_CLOSE = 0.25, 0.62
_BEHIND_BEST = 0.15
_WORDS_WEIGHT, _MERIT_WEIGHT, _RIGHT_WEIGHT = 0.1, 0.06, 0.25


def answer(blocks: Sequence[Block], question: str) -> list[Quote]:
    """Up to three quotes, best first. None means that we found no answer, not that it is "no"."""
    asked = understand(question)
    candidates = _candidates(split_sentences(blocks), asked)
    texts = [sentence.statement.replace("_", "") for sentence, _ in candidates]
    vectors = shared_encoder().embed([asked.text, *texts])
    quotes = [
        quote
        for (sentence, findings), cosine in zip(candidates, vectors[1:] @ vectors[0], strict=True)
        if (quote := _quote(sentence, findings, asked, float(cosine)))
    ]
    best = without_duplicates(best_first(quotes))[:_ANSWERS]
    return [quote for quote in best if quote.score >= best[0].score - _BEHIND_BEST]


def _candidates(sentences: list[Sentence], asked: Question) -> list[tuple[Sentence, list[Finding]]]:
    """The sentences on the question's topics and, if it names types, on one of those."""
    on_topic = [
        sentence
        for sentence in sentences
        if not (sentence.bare or sentence.text.endswith("?")) and asked.fits(sentence.statement)
    ]
    if not asked.types:
        return [(sentence, []) for sentence in on_topic]
    return [
        (sentence, own)
        for sentence, findings in zip(on_topic, find_types(on_topic), strict=True)
        if (own := [each for each in findings if each.named and each.type in asked.types])
    ]


def _quote(
    sentence: Sentence, findings: list[Finding], asked: Question, cosine: float
) -> Quote | None:
    words = [word for word in re.finditer(r"\w+", sentence.folded) if word[0][:STEM] in asked.stems]
    share = len({word[0][:STEM] for word in words}) / len(asked.stems) if asked.stems else 1.0
    has_it = share > 0.5 or bool(findings) or bool(words and asked.topics)
    if cosine < (_RELATED if has_it else _VERY_CLOSE):
        return None
    fit = cosine + _WORDS_WEIGHT * share + _usefulness(sentence, asked)
    plain = sentence.quote(bold=tuple(word.span() for word in words))
    return replace(next(quotes_of(sentence, findings), plain), score=round(min(1, max(0, fit)), 3))


def _usefulness(sentence: Sentence, asked: Question) -> float:
    """A question on a right wants the steps; any other wants a plain statement of practice."""
    if right := next((right for right in Right if right in asked.topics), None):
        quote = right_quote(sentence, right)
        return _RIGHT_WEIGHT * quote.score if quote else 0.0
    return _MERIT_WEIGHT * sentence_merit(sentence)
