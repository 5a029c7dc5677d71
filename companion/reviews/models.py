"""The two review networks: the tuned reader, and small heads over the shared encoder."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from companion.files.paths import bundled
from companion.inference.encoder import Encoder, Vectors, load_tokenizer
from companion.inference.sessions import onnx_session
from companion.reviews.features import Word, tokenised

# Log-odds. A phrase needs one likely word, and takes in its less likely neighbours.
_PHRASE_CORE, _PHRASE_EDGE = 0.0, -1.0


class MarkedPhrase(NamedTuple):
    text: str
    is_topic: bool  # it names a feature or an event; otherwise, a kind of data
    practices: dict[str, float]  # how well it goes with each


class ReviewScores(NamedTuple):
    """Every score is in log-odds."""

    privacy: float
    praise: float
    clear: float
    practices: dict[str, float]
    phrases: tuple[MarkedPhrase, ...] = ()


class ReviewReader:
    """Safe to call from several threads."""

    def __init__(self) -> None:
        tokenizer = load_tokenizer()
        self._tokens_of = lru_cache(maxsize=20_000)(
            lambda word: list(tokenizer.encode(word.encode(errors="replace").decode()).ids)[1:-1]
        )
        self._session = onnx_session(bundled("onnx/review_reader.onnx"), threads=1)
        metadata = self._session.get_modelmeta().custom_metadata_map
        self._practices: list[str] = json.loads(metadata["practices"])

    def read(self, text: str) -> ReviewScores:
        """Texts run singly, as in an int8 batch one would shift another's result."""
        tokens, words = tokenised(text, self._tokens_of)
        tags, marks = self._session.run(None, {"tokens": np.array([tokens], dtype=np.int64)})
        privacy, praise, clear, *practices = tags[0].tolist()
        phrases = tuple(self._phrases(text, words, marks[0]))
        return ReviewScores(privacy, praise, clear, self._by_practice(practices), phrases)

    def _phrases(self, text: str, words: list[Word], marks: Vectors) -> Iterator[MarkedPhrase]:
        odds = marks[:, :2].max(axis=1).tolist()
        for _, run in groupby(words, lambda word: odds[word.token] > _PHRASE_EDGE):
            own = list(run)
            if max(odds[word.token] for word in own) > _PHRASE_CORE:
                subject, topic, *practices = marks[[word.token for word in own]].mean(0).tolist()
                phrase = text[own[0].start : own[-1].end]
                yield MarkedPhrase(phrase, topic > subject, self._by_practice(practices))

    def _by_practice(self, scores: list[float]) -> dict[str, float]:
        return dict(zip(self._practices, scores, strict=True))


class Impression(NamedTuple):
    privacy: float  # log-odds
    emotions: list[str]  # GoEmotions' 28, the likeliest first


class ImpressionReader:
    """Small heads over the unchanged encoder. They are cheap to train, so they have met every
    ordinary review many times, and their mistakes differ from the tuned reader's."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._session = onnx_session(bundled("onnx/review_heads.onnx"), threads=1)
        metadata = self._session.get_modelmeta().custom_metadata_map
        self._emotions: list[str] = json.loads(metadata["emotions"])

    def read(self, text: str) -> Impression:
        privacy, emotions = self._session.run(None, {"states": self._encoder.token_states(text)})
        return Impression(float(privacy[0]), [self._emotions[at] for at in np.argsort(-emotions)])


def chance(log_odds: float) -> float:
    return float((1 + np.tanh(log_odds / 2)) / 2)
