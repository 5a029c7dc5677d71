"""Word stems, by which a screen's or a question's words are matched to a policy's."""

from functools import lru_cache

import snowballstemmer


@lru_cache(maxsize=8192)
def stem(word: str, language: str) -> str:
    """A Snowball stemmer keeps state, so threads cannot share one and each call makes its own."""
    return str(snowballstemmer.stemmer(language).stemWord(word.lower()))
