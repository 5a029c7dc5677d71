"""The two trained review models: an n-gram gate, and attention heads over the shared encoder."""

import json
from typing import NamedTuple

import numpy as np

from companion.files.paths import bundled
from companion.inference.encoder import shared_encoder
from companion.inference.sessions import onnx_session
from companion.reviews.features import hashed_ngrams, ngram_value, passages

_SURELY_PERSONAL = 1.0  # log-odds; high, as a wrong subject is worse than none


class ReviewScores(NamedTuple):
    privacy: float  # log-odds
    practices: dict[str, float]
    praise: float
    quality: float
    emotion: str


class ReviewGate:
    """A first filter, hundreds of times quicker than the encoder. Most reviews stop here."""

    def __init__(self) -> None:
        with np.load(bundled("onnx/review_gate.npz")) as file:
            self._weights: list[float] = file["weights"].tolist()
            self._bias = float(file["bias"])
            self.floor = float(file["floor"])

    def log_odds(self, text: str) -> float:
        grams = hashed_ngrams(text)
        return self._bias + ngram_value(len(grams)) * sum(map(self._weights.__getitem__, grams))


class ReviewNetwork:
    """Safe to call from several threads."""

    def __init__(self) -> None:
        self.encoder = shared_encoder()
        self._session = onnx_session(bundled("onnx/review_heads.onnx"), threads=1)
        names = self._session.get_modelmeta().custom_metadata_map
        self._tags: list[str] = json.loads(names["tags"])
        self._emotions: list[str] = json.loads(names["emotions"])
        self._gate_share = float(names["gate_share"])
        self._threshold = float(names["threshold"])

    def read(self, text: str) -> ReviewScores:
        privacy, tags, emotions, _ = self._run(text)
        chances = dict(zip(self._tags, map(chance, tags), strict=True))
        praise, quality = chances.pop("praise"), chances.pop("clear")
        emotion = self._emotions[emotions.index(max(emotions))]
        return ReviewScores(privacy[0], chances, praise, quality, emotion)

    def privacy_odds(self, reading: ReviewScores, gate: float) -> float:
        """Both models' votes together, with the line between privacy and other reviews at 0."""
        return self._gate_share * gate + (1 - self._gate_share) * reading.privacy - self._threshold

    def names_personal_data(self, phrase: str) -> bool:
        return self._run(phrase)[3][0] > _SURELY_PERSONAL

    def _run(self, text: str) -> list[list[float]]:
        states = np.concatenate([self.encoder.token_states(part) for part in passages(text)])
        return [output.tolist() for output in self._session.run(None, {"states": states})]


def chance(log_odds: float) -> float:
    return float((1 + np.tanh(log_odds / 2)) / 2)
