"""Step 1 of onnx/mentions.onnx, in the product's environment: features of labelled mentions.

The labels in mention_labels.csv are keyed by a hash of the sentence. Mentions that a trap pattern
rejects are added as further wrong senses, so that the model learns their like.
"""

import argparse
import csv
import hashlib
import json
import re
from pathlib import Path

import numpy as np

from companion.policy.reading.lexicon import Strength, find_mentions
from companion.policy.reading.sense import Occurrence, features
from companion.policy.reading.sentences import Sentence
from companion.policy.reading.traps import is_trap


def appsi_sentences(folder: Path) -> list[str]:
    """The training sentences, less their Markdown and the headings."""
    sentences = {}
    for file in sorted(folder.glob("*-train.jsonl")):
        with file.open(encoding="utf-8") as rows:
            for text in (json.loads(row)["text"] for row in rows):
                plain = re.sub(r"[*_]+", "", re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", text))
                if not text.lstrip().startswith("#"):
                    sentences[" ".join(plain.split())] = None
    return list(filter(None, sentences))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("appsi", type=Path, help="the folder of APPSI-139's *-train.jsonl")
    parser.add_argument("out", type=Path, help="the .npz file to write")
    arguments = parser.parse_args()
    with Path(__file__).with_name("mention_labels.csv").open(encoding="utf-8") as file:
        known = {(row["sentence"], row["type"]): row["label"] for row in csv.DictReader(file)}

    occurrences: list[Occurrence] = []
    labels, keys = [], []
    for text in appsi_sentences(arguments.appsi):
        sentence, key = Sentence(text, 0), hashlib.sha256(text.encode()).hexdigest()[:12]
        judged = set()
        for mention in find_mentions(sentence.folded):
            if mention.strength is Strength.WIDER:
                continue
            label = "trap" if is_trap(sentence.folded, mention) else known.get((key, mention.type))
            # A label is of the type's first mention that is no trap.
            if label and (mention.type, label) not in judged:
                judged.add((mention.type, label))
                occurrences.append((sentence, mention))
                labels.append(label)
                keys.append(key)
    np.savez(arguments.out, features=features(occurrences), labels=labels, sentences=keys)
    print(f"{len(labels)} mentions")


if __name__ == "__main__":
    main()
