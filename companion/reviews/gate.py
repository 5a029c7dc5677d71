"""A first filter, hundreds of times quicker than the network. Most reviews stop here."""

from pathlib import Path

import numpy as np

from companion.files.paths import bundled
from companion.reviews.features import hashed_ngrams, ngram_value


class ReviewGate:
    def __init__(self, path: Path | None = None) -> None:
        with np.load(path or bundled("onnx/review_gate.npz")) as file:
            self._weights: list[float] = file["weights"].tolist()
            self._bias = float(file["bias"])

    def log_odds(self, text: str) -> float:
        """That a normalised text is about privacy."""
        grams = hashed_ngrams(text)
        return self._bias + ngram_value(len(grams)) * sum(map(self._weights.__getitem__, grams))
