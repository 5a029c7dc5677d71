"""Scores every sentence of a policy for a question, by its meaning and its words."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from companion.inference.encoder import Vectors
from companion.policy.ask.question import Question
from companion.policy.ask.words import WordIndex, key_stems, stems
from companion.policy.segment.sentences import Sentence

CANDIDATES = 20
WORDS_WEIGHT = 0.3  # of BM25, beside 1 for the cosine
_CLOSE = 0.4  # a cosine
_LEAD_CHARACTERS = 120

Embed = Callable[[Sequence[str]], Vectors]
Scores = NDArray[np.float32]


def statement(sentence: Sentence) -> str:
    """What is embedded. A list item says little without its lead-in."""
    return f"{(sentence.lead or '')[-_LEAD_CHARACTERS:]} {sentence.text}".lstrip()


def word_index(sentences: Sequence[Sentence]) -> WordIndex:
    return WordIndex([f"{s.heading or ''} {s.lead or ''} {s.text}" for s in sentences])


class Search:
    def __init__(self, sentences: Sequence[Sentence], embed: Embed) -> None:
        self._sentences = sentences
        self._vectors = embed([statement(sentence) for sentence in sentences])
        self._words = word_index(sentences)

    def scores(self, question: Question) -> Scores:
        return self._vectors @ question.target + WORDS_WEIGHT * self._words.scores(question.text)

    def is_close(self, question: Question, index: int) -> bool:
        """Whether a sentence is near the question in meaning, or has every one of its words."""
        wanted = key_stems(question.text)
        if wanted and wanted <= {*stems(statement(self._sentences[index])).values()}:
            return True
        return float(self._vectors[index] @ question.target) >= _CLOSE

    def candidates(self, scores: Scores) -> list[int]:
        """The best sentences, each wording once. A question in the policy answers nothing."""
        best: dict[str, int] = {}
        for index in np.argsort(-scores, kind="stable").tolist():
            if len(best) < CANDIDATES and not self._sentences[index].text.endswith("?"):
                best.setdefault(statement(self._sentences[index]), index)
        return list(best.values())
