"""Step 1, in the product's environment: APPSI-139's training files as token ids and labels."""

import argparse
import json
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path
from statistics import mean
from typing import Any

from companion.inference.encoder import load_tokenizer
from companion.policy.clauses.model import HEADS, TOPICS
from companion.policy.clauses.words import WORD, tokens, without_markup

FLAG_FILES = {"important": "importance", "risky": "risk", "sensitive": "sensitivity"}


def rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def dropped_words(text: str, rewrite: str) -> list[int]:
    """1 for each word that the lawyers' rewrite does not keep."""
    source, target = WORD.findall(text.lower()), WORD.findall(rewrite.lower())
    dropped = [1] * len(source)
    for start, _, size in SequenceMatcher(None, source, target, False).get_matching_blocks():
        dropped[start : start + size] = [0] * size
    return dropped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("appsi", type=Path, help="the folder with TASK-train.jsonl")
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    votes: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for flag, task in FLAG_FILES.items():
        for row in rows(arguments.appsi / f"{task}-train.jsonl"):
            votes[row["text"]][flag].append(row["label"] == flag)
    for row in rows(arguments.appsi / "topic-train.jsonl"):
        for topic in TOPICS:
            votes[row["text"]][topic].append(topic in row["labels"])
    rewrites = {r["text"]: r["rewrite"] for r in rows(arguments.appsi / "rewrite-train.jsonl")}
    tokenizer = load_tokenizer()
    examples = []
    for original in sorted(votes.keys() | rewrites.keys()):
        text = without_markup(original)
        ids, starts = tokens(tokenizer, text)
        drop = [-1] * len(ids)  # -1 is "no label"
        if original in rewrites:
            labels = dropped_words(text, without_markup(rewrites[original]))
            for start, label in zip(starts, labels, strict=False):
                drop[start] = label
        heads = [mean(votes[original][head] or [-1]) for head in HEADS]
        examples.append({"text": original, "ids": ids, "heads": heads, "drop": drop})
    arguments.work.mkdir(parents=True, exist_ok=True)
    (arguments.work / "examples.json").write_text(json.dumps({"heads": HEADS, "rows": examples}))


if __name__ == "__main__":
    main()
