"""ResNet-18 names each shape; its fine kinds (pin, crosshair) add up to data types."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.core.datatypes import DataType
from companion.detect.icons.glyph import glyph
from companion.files.images import Pixels
from companion.files.paths import bundled
from companion.inference.sessions import onnx_session

LIKELY = 0.5  # the model is calibrated so that below this an icon is "none"
_BATCH = 32


class IconGuess(NamedTuple):
    type: DataType  # the likeliest, however unlikely
    probability: float
    kind: str  # the likeliest of that type, or of all if the type is unlikely


class IconClassifier:
    """Safe to call from several threads."""

    def __init__(self, model: Path | None = None) -> None:
        self._session = onnx_session(model or bundled("onnx/icons.onnx"))
        kinds = json.loads(self._session.get_modelmeta().custom_metadata_map["kinds"])
        self.kinds: tuple[str, ...] = tuple(kinds)
        self.types = tuple(DataType(name) for name in dict.fromkeys(kinds.values()) if name)
        self._to_types = np.array([[of == each for each in self.types] for of in kinds.values()])

    def classify(self, crops: Sequence[Pixels]) -> list[IconGuess]:
        guesses: list[IconGuess] = []
        for start in range(0, len(crops), _BATCH):
            glyphs = np.stack([glyph(crop) for crop in crops[start : start + _BATCH]])
            guesses += map(self._guess, self._session.run(None, {"glyphs": glyphs})[0])
        return guesses

    def _guess(self, of_kinds: NDArray[np.float32]) -> IconGuess:
        of_types = of_kinds @ self._to_types
        best = of_types.argmax()
        if of_types[best] >= LIKELY:
            of_kinds = of_kinds * self._to_types[:, best]
        return IconGuess(self.types[best], float(of_types[best]), self.kinds[of_kinds.argmax()])
