"""What a question asks for. onnx/answers.md describes the weights, and tools/answers fits them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from companion.core.errors import CompanionError
from companion.core.policy import Fact
from companion.files.paths import bundled
from companion.inference.encoder import Vectors, shared_encoder
from companion.policy.ask.words import stems

MAX_CHARACTERS = 500
NO_FACT = "none"


@dataclass(frozen=True)
class Question:
    text: str
    target: Vectors  # of unit length: where among the encoder's vectors its answers are likely
    fact: Fact | None


@dataclass(frozen=True)
class Weights:
    """Two linear models. The last row of each is its bias."""

    to_target: Vectors  # from a question's vector
    to_facts: Vectors  # from `fact_features`, with a column for each of `facts`
    facts: list[str]
    vocabulary: list[str]

    def question(self, text: str, vector: Vectors) -> Question:
        name = self.facts[np.argmax(fact_features(text, vector, self.vocabulary) @ self.to_facts)]
        target = np.append(vector, 1) @ self.to_target
        target /= np.linalg.norm(target)
        return Question(text, target, None if name == NO_FACT else Fact(name))


def check_question(text: str) -> None:
    example = "“Do they sell my data?”"
    if not any(map(str.isalpha, text)):
        raise CompanionError(f"A question has no words. Ask one such as {example}")
    if len(text) > MAX_CHARACTERS:
        raise CompanionError(
            f"Ask a question of up to {MAX_CHARACTERS} characters, such as {example}"
        )


def understand(text: str) -> Question:
    return shared_weights().question(text, shared_encoder().embed([text])[0])


def fact_features(text: str, vector: Vectors, vocabulary: Sequence[str]) -> Vectors:
    """Its meaning and its words: the encoder alone puts "sell" too close to "share"."""
    held = set(stems(text).values())
    words = np.array([stem in held for stem in vocabulary]) / np.sqrt(len(held) or 1)
    return np.concatenate([vector, words, [1]], dtype=np.float32)


@cache
def shared_weights() -> Weights:
    with np.load(bundled("onnx/answers.npz")) as file:
        return Weights(
            file["to_target"].astype(np.float32),
            file["to_facts"].astype(np.float32),
            file["facts"].tolist(),
            file["vocabulary"].tolist(),
        )
