"""The second stage: SmolLM2 with our adapter, which answers in one forward pass."""

from collections.abc import Sequence

import msgspec

from companion.core.datatypes import DataType
from companion.detect.text.gate import LogOdds
from companion.detect.text.prompt import CLOSING, MAX_TOKENS, OPENING, Answers, answers_file
from companion.files.paths import bundled
from companion.inference.llm import LanguageModel, base_model


class TunedModel:
    def __init__(self, types: Sequence[DataType]) -> None:
        """`types` are the columns of `log_odds`. The adapter must have learnt each of them."""
        adapter = bundled("gguf/text_types.gguf")
        answers = msgspec.json.decode(answers_file(adapter).read_bytes(), type=Answers)
        words = [*(answers.types[data_type] for data_type in types), answers.none]
        # llama.cpp's threads spin while they wait for each other, and OCR needs those cores.
        self._model = LanguageModel(
            base_model(), context=2 * MAX_TOKENS, adapter=adapter, threads=1
        )
        self._opening = self._model.tokens(OPENING, special=True)
        self._closing = self._model.tokens(CLOSING, special=True)
        self._answers = [self._model.tokens(word)[0] for word in words]

    def log_odds(self, text: str) -> LogOdds:
        """How much likelier each type's word is than "none"."""
        rest = self._model.tokens(f" {text}")[:MAX_TOKENS] + self._closing
        logits = self._model.next_logits(self._opening, rest, self._answers)
        return logits[:-1] - logits[-1:]
