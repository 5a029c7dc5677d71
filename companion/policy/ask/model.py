"""The cross-encoder, which reads a question and a sentence together. See onnx/answers.md."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import msgspec
import numpy as np

from companion.files.paths import bundled
from companion.inference.sessions import onnx_session, thread_count
from companion.policy.ask.inputs import question_ids, sentence_ids
from companion.policy.ask.search import Scores
from companion.policy.segment.sentences import Sentence

_SEARCH_WEIGHT = 6  # of the search score, beside 1 for the logit


class Thresholds(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """tools/answers/calibrate.py sets these on held-out policies."""

    answers: float  # a sentence that fits this well answers the question
    behind_best: float  # a further quote fits at most this much worse than the best


class AnswerModel:
    def __init__(self, file: Path) -> None:
        self._session = onnx_session(file, threads=1)

    def logits(self, question: str, sentences: Sequence[Sentence]) -> list[float]:
        """Pairs run singly, as in a batch of the int8 model one would shift another's result."""
        with ThreadPoolExecutor(thread_count()) as pool:
            return list(pool.map(partial(self._logit, question_ids(question)), sentences))

    def _logit(self, question: list[int], sentence: Sentence) -> float:
        ids = np.array([question + sentence_ids(sentence)], dtype=np.int64)
        in_sentence = (np.arange(ids.size) >= len(question)).astype(np.int64)[np.newaxis]
        return float(self._session.run(None, {"ids": ids, "in_sentence": in_sentence})[0][0])


def fused(logits: Sequence[float], scores: Scores) -> Scores:
    """How well each sentence fits the question. The model and the search err on different ones."""
    return np.array(logits, dtype=np.float32) + _SEARCH_WEIGHT * scores


@cache
def shared_answer_model() -> AnswerModel:
    return AnswerModel(bundled("onnx/answers.onnx"))


@cache
def shared_thresholds() -> Thresholds:
    return msgspec.json.decode(bundled("onnx/answers.json").read_bytes(), type=Thresholds)
