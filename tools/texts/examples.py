"""The training examples, as the steps hand them to each other."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from companion.core.datatypes import DataType
from companion.detect.text.labels import Flag

# The labels of the text models. They are exported with each model.
TYPES, FLAGS = tuple(DataType), tuple(Flag)
SPELLING_SHARE = 0.4  # of the gate's vote
FOLDS = 10
HELD_FOLD = 0  # kept out of training until thresholds have been measured on it


class Example(msgspec.Struct, frozen=True):
    text: str
    types: tuple[DataType, ...]
    flags: tuple[Flag, ...]
    language: str
    source: str  # screen, translated, written or slip
    fold: int  # a slip or a translation shares its original's fold
    weight: float = 1.0


def write_examples(work: Path, examples: Sequence[Example]) -> None:
    (work / "examples.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(examples))


def read_examples(work: Path) -> list[Example]:
    return msgspec.json.Decoder(Example).decode_lines((work / "examples.jsonl").read_bytes())


def targets(examples: Sequence[Example]) -> np.ndarray:
    return np.array([[kind in e.types for kind in TYPES] for e in examples], dtype=np.float32)


def flag_targets(examples: Sequence[Example]) -> np.ndarray:
    return np.array([[flag in e.flags for flag in FLAGS] for e in examples], dtype=np.float32)


def batches(
    chosen: Sequence[int], lengths: Sequence[int], size: int, random: np.random.Generator
) -> list[list[int]]:
    """Shuffled batches, each of one length, so that nothing is padded."""
    by_length = defaultdict(list)
    for index in random.permutation(chosen).tolist():
        by_length[lengths[index]].append(index)
    cut = [same[at : at + size] for same in by_length.values() for at in range(0, len(same), size)]
    return [cut[index] for index in random.permutation(len(cut))]


def scores(found: np.ndarray, truth: np.ndarray) -> dict[str, float]:
    """Over (text, type) pairs."""
    hits = int((found & truth).sum())
    return {
        "precision": round(hits / max(int(found.sum()), 1), 3),
        "recall": round(hits / max(int(truth.sum()), 1), 3),
        "f1": round(2 * hits / max(int(found.sum() + truth.sum()), 1), 3),
    }
