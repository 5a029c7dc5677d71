"""APPSI-139's training files: flags, topics, and the words that its rewrites drop."""

import json
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from companion.policy.claims.inputs import WORD
from companion.policy.clauses.markup import without_markup

FLAG_FILES = {"important": "importance", "risky": "risk", "sensitive": "sensitivity"}
TOPICS = (
    "first_party_collection", "permission_acquisition", "third_party_sharing", "usage",
    "data_retention", "data_security", "edit_control", "specific_audiences", "contact_information",
    "policy_change", "cease_operation",
)  # fmt: skip


class Clause(NamedTuple):
    text: str
    heads: dict[str, float]  # only those that it was labelled for
    dropped: list[int] | None  # 1 for each word that the lawyers' rewrite does not keep


def clauses(folder: Path) -> Iterator[Clause]:
    votes: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for flag, task in FLAG_FILES.items():
        for row in _rows(folder, task):
            votes[row["text"]][f"flag.{flag}"].append(row["label"] == flag)
    for row in _rows(folder, "topic"):
        for topic in TOPICS:
            votes[row["text"]][f"topic.{topic}"].append(topic in row["labels"])
    rewrites = {row["text"]: without_markup(row["rewrite"]) for row in _rows(folder, "rewrite")}
    for original in sorted(votes.keys() | rewrites.keys()):
        text = without_markup(original)
        heads = {head: mean(cast) for head, cast in votes[original].items()}
        yield Clause(text, heads, _dropped(text, rewrites.get(original)))


def _rows(folder: Path, task: str) -> list[dict[str, Any]]:
    with (folder / f"{task}-train.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _dropped(text: str, rewrite: str | None) -> list[int] | None:
    if rewrite is None:
        return None
    source, target = WORD.findall(text.lower()), WORD.findall(rewrite.lower())
    dropped = [1] * len(source)
    for start, _, size in SequenceMatcher(None, source, target, False).get_matching_blocks():
        dropped[start : start + size] = [0] * size
    return dropped
