"""The texts that the review models learn from, for the scripts of both environments."""

import csv
import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from companion.reviews.features import normalised

HERE = Path(__file__).parent
# threads.csv is left out of every step, so that the models can be checked on it.
TRAINING_EXPORTS = {"whatsapp.csv": "review_text", "uber.csv": "content"}
_HELD_OUT_ONE_IN = 8
_MARKED = re.compile(r"\[([^]|]+)(?:\|(\w+))?]")


class Row(NamedTuple):
    text: str  # normalised
    source: Literal["authors", "export", "written"]
    privacy: bool
    tags: frozenset[str]  # practices, and any of praise, clear, vague, doubtful, other
    phrases: tuple[tuple[str, str], ...]  # each subject or topic, with its practice

    @property
    def held_out(self) -> bool:
        return int(key(self.text), 16) % _HELD_OUT_ONE_IN == 0


def key(text: str) -> str:
    """Names a review in our label files, which must not hold other people's texts."""
    return hashlib.sha256(" ".join(text.lower().split()).encode()).hexdigest()[:12]


def json_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def tsv(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line]


def ordinary_reviews(data: Path) -> list[str]:
    texts = {}
    for name, column in TRAINING_EXPORTS.items():
        with (data / "exports" / name).open(encoding="utf-8", newline="") as file:
            texts |= {key(row[column]): row[column] for row in csv.DictReader(file)}
    return [text for text in texts.values() if text.strip()]


def review_rows(data: Path) -> list[Row]:
    """A line of labels.tsv has a `key`, tags, and start:end:practice for each marked phrase."""
    labels = {name: fields for name, *fields in tsv(HERE / "labels.tsv")}

    def labelled(original: str) -> tuple[str, frozenset[str], tuple[tuple[str, str], ...]]:
        text = normalised(original)
        tags, marks, *_ = (*labels.get(key(original), ()), "", "")
        spans = (mark.split(":") for mark in marks.split())
        phrases = {text[int(start) : int(end)]: practice for start, end, practice in spans}
        return text, frozenset(tags.split()), tuple(phrases.items())

    rows = list(written_rows())
    for row in json_lines(data / "train.jsonl"):
        text, tags, phrases = labelled(row["text"])
        rows.append(Row(text, "authors", row["privacy"], tags, phrases))
    for text, tags, phrases in map(labelled, ordinary_reviews(data)):
        if "unsure" not in tags:
            rows.append(Row(text, "export", bool(tags - {"other"}), tags, phrases))
    return rows


def written_rows() -> Iterator[Row]:
    """In these files, "# tags" holds for the lines below it. A [phrase] belongs to the first
    practice among the tags, and a [phrase|practice] to the one named."""
    for path in sorted((HERE / "written").glob("*.txt")):
        tags: list[str] = []
        for line in map(normalised, path.read_text(encoding="utf-8").splitlines()):
            if line.startswith("# "):
                tags = line.split()[1:]
                continue
            first = next(tag for tag in tags if tag != "praise")
            phrases = tuple((phrase, own or first) for phrase, own in _MARKED.findall(line))
            text = _MARKED.sub(r"\1", line)
            yield Row(text, "written", "other" not in tags, frozenset(tags), phrases)
