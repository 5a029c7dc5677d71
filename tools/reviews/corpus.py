"""The texts that the review models learn from, for the scripts of both environments."""

import csv
import hashlib
import json
from pathlib import Path
from typing import Any

from companion.files.rules import load_rules

HERE = Path(__file__).parent
# threads.csv is left out of every step, so that the models can be checked on it.
TRAINING_EXPORTS = {"whatsapp.csv": "review_text", "uber.csv": "content"}
EMOTION_ROWS = {"train": 30_000, "test": 2000}


def key(text: str) -> str:
    """Names a review in our label files, which must not hold other people's texts."""
    return hashlib.sha256(" ".join(text.lower().split()).encode()).hexdigest()[:12]


def json_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def ordinary_reviews(data: Path) -> list[str]:
    texts = {}
    for name, column in TRAINING_EXPORTS.items():
        with (data / "exports" / name).open(encoding="utf-8", newline="") as file:
            texts |= {key(row[column]): row[column] for row in csv.DictReader(file)}
    return [text for text in texts.values() if text.strip()]


def _tsv(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line]


def model_labels() -> dict[str, set[str]]:
    """Tags by `key`: practices, and any of praise, clear, vague, other (not privacy), unsure."""
    return {name: set(tags.split()) for name, tags in _tsv(HERE / "labels.tsv")}


def written_reviews() -> dict[str, set[str]]:
    """Model-written reviews, for kinds of app and issue that the data lacks, with their tags."""
    return {text: set(tags.split()) for tags, text in _tsv(HERE / "written.tsv")}


def phrases() -> dict[str, bool]:
    """Whether each phrase names a kind of personal data."""
    listed = load_rules(HERE / "phrases.yaml", dict[str, list[str]])
    return dict.fromkeys(listed["personal"], True) | dict.fromkeys(listed["other"], False)


def emotion_rows(data: Path, split: str) -> list[tuple[str, list[int]]]:
    rows = _tsv(data / "goemotions" / f"{split}.tsv")[: EMOTION_ROWS[split]]
    return [(text, [int(label) for label in labels.split(",")]) for text, labels, _ in rows]


def states_path(work: Path, text: str) -> Path:
    return work / "states" / f"{key(text)}.npy"
