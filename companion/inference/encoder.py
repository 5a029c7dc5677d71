"""MiniLM, the sentence encoder that questions and reviews share."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from companion.inference.models import ENCODER, ENCODER_TOKENIZER, ensure
from companion.inference.sessions import onnx_session, thread_count

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

Vectors = NDArray[np.float32]

DIMENSIONS = 384
MAX_TOKENS = 128
_MAX_CHARACTERS = MAX_TOKENS * 20


@cache
def load_tokenizer() -> "CompiledTokenizer":
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(ensure(ENCODER_TOKENIZER))
    tokenizer.padding = None
    tokenizer.truncation = Truncation(MAX_TOKENS)
    return tokenizer.compile()


class Encoder:
    """Safe to call from several threads."""

    def __init__(self) -> None:
        self._tokenizer = load_tokenizer()
        self._session = onnx_session(ensure(ENCODER), threads=1)
        self.pool = ThreadPoolExecutor(thread_count(), "encoder")

    def token_ids(self, text: str) -> list[int]:
        clean = text[:_MAX_CHARACTERS].encode(errors="replace").decode()
        return list(self._tokenizer.encode(clean).ids)

    def token_states(self, text: str) -> Vectors:
        """One row for each token. Texts run singly: the int8 model scales its activations by
        the whole batch, so in a batch one text would shift another's result."""
        ids = np.array([self.token_ids(text)], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states: Vectors = self._session.run(None, inputs)[0][0]
        return states

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text."""
        rows = list(self.pool.map(lambda text: self.token_states(text).mean(axis=0), texts))
        vectors = np.array(rows, dtype=np.float32).reshape(-1, DIMENSIONS)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


@cache
def shared_encoder() -> Encoder:
    return Encoder()
