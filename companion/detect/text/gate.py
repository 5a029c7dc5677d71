"""The first, quick stage of typing a text: a tuned multilingual MiniLM, and a vote on spelling."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from companion.core.datatypes import DataType
from companion.detect.text.labels import Flag, ScreenLanguage
from companion.detect.text.ngrams import ngrams
from companion.files.paths import bundled
from companion.inference.sessions import onnx_session, thread_count

# One for each of `TextGate.types`. Above zero means yes.
LogOdds = NDArray[np.float32]
Verdict = tuple[LogOdds, frozenset[Flag]]


class TextGate:
    """Safe to call from several threads."""

    def __init__(self) -> None:
        self._session = onnx_session(bundled("onnx/text_gate.onnx"), threads=1)
        about = self._session.get_modelmeta().custom_metadata_map
        self.types = tuple(map(DataType, json.loads(about["types"])))
        self._flags = tuple(map(Flag, json.loads(about["flags"])))
        self._tokenizer = Tokenizer.from_str(about["tokenizer"]).compile()
        self._runs = {run: row for row, run in enumerate(about["runs"].split("\n"))}
        self._pool = ThreadPoolExecutor(thread_count(), "gate")

    def judge(
        self, texts: Sequence[str], language: ScreenLanguage = ScreenLanguage.UNKNOWN
    ) -> list[Verdict]:
        """Texts run singly: the int8 model scales its activations by the whole batch, so in a
        batch one text would shift another's result."""
        return list(self._pool.map(lambda text: self._one(text, language), texts))

    def _one(self, text: str, language: ScreenLanguage) -> Verdict:
        ids = self._tokenizer.encode(text.encode(errors="replace").decode()).ids
        unknown = len(self._runs)
        runs = sorted(self._runs.get(run, unknown) for run in ngrams(text)) or [unknown]
        inputs = {"ids": ids, "runs": runs, "language": language}
        batch = {name: np.array([values], np.int64) for name, values in inputs.items()}
        odds = self._session.run(None, batch)[0]
        flags = zip(self._flags, odds[len(self.types) :], strict=True)
        return odds[: len(self.types)], frozenset(flag for flag, value in flags if value > 0)
