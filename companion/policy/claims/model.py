"""The tuned encoder. onnx/reader.md describes it, and tools/reader rebuilds it."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from companion.core.policy import Span
from companion.files.paths import bundled
from companion.inference.sessions import onnx_session, thread_count
from companion.policy.claims.inputs import encode
from companion.policy.segment.sentences import Sentence

ANY_DATA = "any"  # the model's name for personal data in general
_FAINT = 0.02  # the aspects of a type that is less likely than this are not kept


class Labels(msgspec.Struct, frozen=True):
    """What the rows and columns of the model's outputs stand for."""

    types: list[str]
    aspects: list[str]
    heads: list[str]
    words: list[str]


@dataclass(frozen=True, slots=True)
class Claims:
    """What one sentence says, as chances from 0 to 1."""

    sentence: Sentence
    # By type and aspect. "named" is that it speaks of the user's data of this type at all; the
    # other aspects ("denied", "shared", "good"...) assume that it does.
    types: dict[str, dict[str, float]]
    heads: dict[str, float]  # such as "to.advertisers", "yes.sells" and "topic.usage"
    words: list[Span]
    word_heads: dict[str, NDArray[np.float32]]  # in step with `words`

    def chance(self, kind: str, aspect: str) -> float:
        """That the sentence names the type, and says this of it."""
        aspects = self.types.get(kind)
        return aspects["named"] * aspects[aspect] if aspects else 0.0

    def group(self, name: str) -> dict[str, float]:
        """The heads of one family: group("to") is the chance of each kind of recipient."""
        prefix = f"{name}."
        return {h.removeprefix(prefix): c for h, c in self.heads.items() if h.startswith(prefix)}

    def phrases(self, head: str, least: float) -> tuple[str, ...]:
        """The runs of words that a word head marks."""
        marked = zip(self.words, self.word_heads[head], strict=True)
        runs = (list(run) for held, run in groupby(marked, lambda w: w[1] >= least) if held)
        texts = (self.sentence.text[run[0][0][0] : run[-1][0][1]].strip(" ,.;:()") for run in runs)
        return tuple(dict.fromkeys(text for text in texts if len(text) > 1))


class ClaimModel:
    """Safe to call from several threads."""

    def __init__(self, file: Path) -> None:
        self._session = onnx_session(file, threads=1)
        stored = self._session.get_modelmeta().custom_metadata_map["labels"]
        self.labels = msgspec.json.decode(stored, type=Labels)

    def read(self, sentences: Sequence[Sentence]) -> list[Claims]:
        """Sentences run singly: the int8 model scales its activations by the whole batch, so in
        a batch one sentence would shift another's result."""
        with ThreadPoolExecutor(thread_count()) as pool:
            return list(pool.map(self._read_one, sentences))

    def _read_one(self, sentence: Sentence) -> Claims:
        encoded, labels = encode(sentence), self.labels
        start = len(encoded.before)
        ids = np.array([encoded.before + encoded.own], dtype=np.int64)
        own = (np.arange(ids.size, dtype=np.int64) >= start).astype(np.int64)[np.newaxis]
        types, heads, words = (out[0] for out in self._session.run(None, {"ids": ids, "own": own}))
        return Claims(
            sentence,
            {
                kind: dict(zip(labels.aspects, row, strict=True))
                for kind, row in zip(labels.types, types.tolist(), strict=True)
                if row[0] >= _FAINT
            },
            dict(zip(labels.heads, heads.tolist(), strict=True)),
            encoded.words,
            dict(zip(labels.words, words[start:][encoded.firsts].T, strict=True)),
        )


@cache
def shared_model() -> ClaimModel:
    return ClaimModel(bundled("onnx/reader.onnx"))
