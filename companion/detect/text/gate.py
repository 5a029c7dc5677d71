"""The first, quick stage of typing a text: a small head over MiniLM's token states."""

import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from companion.core.datatypes import DataType
from companion.files.paths import bundled
from companion.inference.encoder import shared_encoder
from companion.inference.sessions import onnx_session

# A row for each text and a column for each of `TextGate.types`. Above zero means yes.
LogOdds = NDArray[np.float32]


class TextGate:
    """Safe to call from several threads."""

    def __init__(self) -> None:
        self._encoder = shared_encoder()
        self._head = onnx_session(bundled("onnx/text_gate.onnx"), threads=1)
        labels = json.loads(self._head.get_modelmeta().custom_metadata_map["types"])
        self.types = tuple(map(DataType, labels))

    def log_odds(self, texts: Sequence[str]) -> LogOdds:
        rows = list(self._encoder.pool.map(self._one, texts))
        return np.array(rows, dtype=np.float32).reshape(-1, len(self.types))

    def _one(self, text: str) -> LogOdds:
        states = self._encoder.token_states(text)
        row: LogOdds = self._head.run(None, {"states": states[np.newaxis]})[0][0]
        return row
