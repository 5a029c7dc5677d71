"""A review as the models see it, in training and in use."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

HASH_BUCKETS = 1 << 17
MAX_CHARACTERS = 6000
EXCERPT_CHARACTERS = 400
_SENTENCE_CHARACTERS = 200
_MAX_TOKENS = 160
_START_TOKEN, _END_TOKEN = 101, 102
_STEM_LETTERS = 5
_PLAIN_WORD = re.compile(r"[a-z0-9]+")
_WORD_OR_MARK = re.compile(r"\w+(?:'\w+)?|([^\w\s])\1*")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


class Word(NamedTuple):
    start: int
    end: int
    token: int  # the position of its first token


def normalised(text: str) -> str:
    """In lower case, or the models would learn each training set's style; styled letters too
    become plain."""
    plain = unicodedata.normalize("NFKC", text[:MAX_CHARACTERS])[:MAX_CHARACTERS]
    return " ".join(plain.lower().replace("’", "'").split())


def hashed_ngrams(text: str) -> list[int]:
    words = _PLAIN_WORD.findall(text.replace("'", ""))
    stems = [word[:_STEM_LETTERS] for word in words]
    grams = {*words, *(f"{stem}-" for stem in stems), *map(" ".join, pairwise(stems))}
    return sorted({crc32(gram.encode()) % HASH_BUCKETS for gram in grams})


def ngram_value(count: int) -> float:
    """One sentence on privacy must still count in a long review, so length dilutes it gently."""
    return float((count + 8) ** -0.25)


def excerpt(text: str, worth: Callable[[str], float], limit: int = EXCERPT_CHARACTERS) -> str:
    """The sentences of most `worth` that fit in `limit` characters, in their order."""
    if len(text) <= limit:
        return text
    sentences = [
        piece
        for sentence in dict.fromkeys(_SENTENCE_END.split(text))
        for piece in textwrap.wrap(sentence, _SENTENCE_CHARACTERS)
    ]
    kept = []
    for at in sorted(range(len(sentences)), key=lambda at: -worth(sentences[at])):
        if len(sentences[at]) <= limit:
            kept.append(at)
            limit -= len(sentences[at]) + 1
    return " ".join(sentences[at] for at in sorted(kept))


def tokenised(text: str, tokens_of: Callable[[str], Sequence[int]]) -> tuple[list[int], list[Word]]:
    """The network's input, made word by word so that its marks can be traced back to the text."""
    tokens, words = [_START_TOKEN], []
    for found in _WORD_OR_MARK.finditer(text):
        own = tokens_of(found[1] or found[0])  # "!!!!" is read as one mark
        if len(tokens) + len(own) >= _MAX_TOKENS:
            break
        if own:
            words.append(Word(*found.span(), len(tokens)))
            tokens += own
    return [*tokens, _END_TOKEN], words
