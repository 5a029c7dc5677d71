"""Matches a question's words to sentences, by BM25. It finds names that the encoder blurs."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from companion.core.policy import Span
from companion.files.rules import Rules, load_rules
from companion.policy.segment import stemming

_WORD = re.compile(r"[^\W_]+")
_SATURATION, _LENGTH_SHARE = 1.2, 0.5  # BM25's k1 and b


class _QuestionWords(Rules, frozen=True):
    language: str
    ignored: str


def stems(text: str) -> dict[Span, str]:
    language = _vocabulary().language
    return {word.span(): stemming.stem(word[0], language) for word in _WORD.finditer(text)}


def key_stems(question: str) -> set[str]:
    return {*stems(question).values()} - {*stems(_vocabulary().ignored).values()}


class WordIndex:
    def __init__(self, texts: Sequence[str]) -> None:
        counts = [Counter(stems(text).values()) for text in texts]
        usual = sum(count.total() for count in counts) / (len(counts) or 1) or 1
        self._size = len(texts)
        self._holders: dict[str, dict[int, float]] = defaultdict(dict)
        for index, count in enumerate(counts):
            damping = _SATURATION * (1 + _LENGTH_SHARE * (count.total() / usual - 1))
            for stem, times in count.items():
                self._holders[stem][index] = times / (times + damping)

    def scores(self, question: str) -> NDArray[np.float32]:
        """For each text. A word that it alone has adds about 0.5, in a policy of any length."""
        scores = np.zeros(self._size, dtype=np.float32)
        for stem in sorted(key_stems(question)):
            if holders := self._holders.get(stem):
                rarity = math.log((self._size + 1) / len(holders)) / math.log(self._size + 1)
                scores[list(holders)] += rarity * np.array(list(holders.values()))
        return scores


@cache
def _vocabulary() -> _QuestionWords:
    return load_rules(Path(__file__).with_suffix(".yaml"), _QuestionWords)
