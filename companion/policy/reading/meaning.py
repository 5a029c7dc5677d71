"""Finds a type by meaning, where a sentence names it in words that the lexicon lacks.

SeePrivacy compares noun chunks with keywords in WordNet. This does the same with MiniLM, which
knows whole phrases, and takes the chunks from the sentence's own list of things collected.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from companion.core.datatypes import DataType
from companion.core.policy import Span
from companion.inference.encoder import Vectors, shared_encoder
from companion.policy.reading.lexicon import Mention, Strength, known_spans
from companion.policy.reading.patterns import WORDS, Patterns, data
from companion.policy.reading.sentences import Sentence

_MEANING = Patterns("meaning")
_MAX_WORDS = 6
_REACH = 20
_CLOSE = 0.70  # cosine from which a phrase is taken as a loose mention
_NEAR = 0.62  # and as a wider term
_MARGIN = 0.08  # over the nearest phrase that is none of the types


def paraphrases(sentences: Sequence[Sentence]) -> list[list[Mention]]:
    """The mentions of each sentence, in step with them."""
    spans = [list(_unknown_things(sentence)) for sentence in sentences]
    phrases = [
        [sentence.folded[start:end] for start, end in found]
        for sentence, found in zip(sentences, spans, strict=True)
    ]
    senses = _senses(list({phrase: None for found in phrases for phrase in found}))
    return [
        [
            Mention(*senses[phrase], *span)
            for phrase, span in zip(*found, strict=True)
            if phrase in senses
        ]
        for found in zip(phrases, spans, strict=True)
    ]


def _unknown_things(sentence: Sentence) -> Iterator[Span]:
    if not WORDS.has("about_data", sentence.with_intro):
        return
    text = sentence.folded
    known = known_spans(text)
    edges = [0, *(edge for mark in _MEANING["separator"].finditer(text) for edge in mark.span())]
    for cut, next_cut in zip(edges[::2], [*edges[1::2], len(text)], strict=True):
        phrase = _MEANING["determiner"].sub("", text[cut:next_cut].strip())
        end = cut + len(text[cut:next_cut].rstrip())
        start = end - len(phrase)
        free = all(end <= left or right <= start for left, right in known)
        whole = 1 < len(phrase.split()) <= _MAX_WORDS and not _MEANING.has("no_thing", phrase)
        if free and whole and _MEANING.has("opens_a_thing", text[max(0, cut - _REACH) : cut]):
            yield start, end


def _senses(phrases: list[str]) -> dict[str, tuple[DataType, Strength]]:
    kinds, examples, others = _examples()
    vectors = shared_encoder().embed(phrases)
    senses = {}
    for phrase, near, far in zip(phrases, vectors @ examples.T, vectors @ others.T, strict=True):
        if near.max() >= max(_NEAR, far.max() + _MARGIN):
            strength = Strength.LOOSE if near.max() >= _CLOSE else Strength.WIDER
            senses[phrase] = kinds[near.argmax()], strength
    return senses


@cache
def _examples() -> tuple[list[DataType], Vectors, Vectors]:
    examples = data("meaning")["examples"]
    kinds = [DataType(kind) for kind, phrases in examples.items() for _ in phrases]
    phrases = [phrase for phrases in examples.values() for phrase in phrases]
    encoder = shared_encoder()
    return kinds, encoder.embed(phrases), encoder.embed(data("meaning")["others"])
