"""Scores every sentence of a policy for a question, by its meaning and its words."""

from collections.abc import Callable, Sequence
from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from companion.files.paths import bundled
from companion.inference.encoder import Vectors
from companion.policy.ask.question import Question
from companion.policy.ask.words import WordIndex, key_stems, stems
from companion.policy.segment.sentences import Sentence

CANDIDATES = 12
_LEAD_CHARACTERS = 120

Embed = Callable[[Sequence[str]], Vectors]
Scores = NDArray[np.float32]


class Thresholds(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """tools/answers/calibrate.py sets these on held-out policies."""

    words_weight: float  # of the words' score, beside 1 for the cosine
    answers: float  # a question is declined unless the best sentence is this close
    behind_best: float  # a further quote scores at most this much less than the best


def statement(sentence: Sentence) -> str:
    """What is embedded. A list item says little without its lead-in."""
    return f"{(sentence.lead or '')[-_LEAD_CHARACTERS:]} {sentence.text}".lstrip()


class Search:
    def __init__(self, sentences: Sequence[Sentence], embed: Embed) -> None:
        self._sentences = sentences
        self._vectors = embed([statement(sentence) for sentence in sentences])
        self._words = WordIndex([f"{s.heading or ''} {s.lead or ''} {s.text}" for s in sentences])

    def scores(self, question: Question, words_weight: float) -> Scores:
        return self._vectors @ question.target + words_weight * self._words.scores(question.text)

    def closeness(self, question: Question, index: int) -> float:
        """What decides whether to answer. Some shared words count for nothing here, but having
        them all is enough: a broad question ("What do they collect?") lies far from any detail."""
        wanted = key_stems(question.text)
        if wanted and wanted <= {*stems(statement(self._sentences[index])).values()}:
            return 1.0
        return float(self._vectors[index] @ question.target)

    def candidates(self, scores: Scores) -> list[int]:
        """The best sentences, each wording once. A question in the policy answers nothing."""
        best: dict[str, int] = {}
        for index in np.argsort(-scores, kind="stable").tolist():
            if len(best) < CANDIDATES and not self._sentences[index].text.endswith("?"):
                best.setdefault(statement(self._sentences[index]), index)
        return list(best.values())


@cache
def shared_thresholds() -> Thresholds:
    return msgspec.json.decode(bundled("onnx/answers.json").read_bytes(), type=Thresholds)
