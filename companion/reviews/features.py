"""A review as the models see it, in training and in use."""

import re
import textwrap
import unicodedata
from itertools import pairwise
from zlib import crc32

HASH_BUCKETS = 1 << 17
MAX_CHARACTERS = 6000
_PASSAGE_CHARACTERS = 480  # about what the encoder reads at once
_STEM_LETTERS = 5
_WORD = re.compile(r"[a-z0-9]+")


def normalised(text: str) -> str:
    """In lower case, or the models would learn each training set's style; styled letters too
    become plain."""
    plain = unicodedata.normalize("NFKC", text[:MAX_CHARACTERS])[:MAX_CHARACTERS]
    return " ".join(plain.lower().replace("’", "'").split())


def hashed_ngrams(text: str) -> list[int]:
    words = _WORD.findall(text.replace("'", ""))
    stems = [word[:_STEM_LETTERS] for word in words]
    grams = {*words, *(f"{stem}-" for stem in stems), *map(" ".join, pairwise(stems))}
    return sorted({crc32(gram.encode()) % HASH_BUCKETS for gram in grams})


def ngram_value(count: int) -> float:
    """One sentence on privacy must still count in a long review, so length dilutes it gently."""
    return float((count + 8) ** -0.25)


def passages(text: str) -> list[str]:
    """Pieces of about equal length, so that the encoder reads all of a long review."""
    if len(text) <= _PASSAGE_CHARACTERS:
        return [text]
    count = -(-len(text) // _PASSAGE_CHARACTERS)
    return textwrap.wrap(text, len(text) // count + 20)
