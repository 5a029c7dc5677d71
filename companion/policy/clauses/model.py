"""One encoder with a head for each flag and topic, and one for the words a rewrite can drop."""

import json
from typing import NamedTuple

import numpy as np

from companion.files.paths import bundled
from companion.inference.encoder import load_tokenizer
from companion.inference.sessions import onnx_session
from companion.policy.clauses.words import tokens

FLAGS = ("important", "risky", "sensitive")
TOPICS = (
    "first_party_collection",
    "permission_acquisition",
    "third_party_sharing",
    "usage",
    "data_retention",
    "data_security",
    "edit_control",
    "specific_audiences",
    "contact_information",
    "policy_change",
    "cease_operation",
)
HEADS = FLAGS + TOPICS


class Scores(NamedTuple):
    heads: dict[str, float]
    droppable: list[float]  # for each word, as far as the encoder reads


class ClauseModel:
    def __init__(self) -> None:
        self._tokenizer = load_tokenizer()
        self._session = onnx_session(bundled("onnx/clauses.onnx"), threads=1)
        thresholds = json.loads(bundled("onnx/clauses.json").read_bytes())
        self.thresholds: dict[str, float] = thresholds["label"]
        self.badge_thresholds: dict[str, float] = thresholds["badge"]

    def score(self, text: str) -> Scores:
        ids, starts = tokens(self._tokenizer, text)
        heads, drop = self._session.run(None, {"ids": np.array([ids], dtype=np.int64)})
        return Scores(dict(zip(HEADS, heads[0].tolist(), strict=True)), drop[0, starts].tolist())
