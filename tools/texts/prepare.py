"""Step 1, in the product's environment: gathers the examples and runs MiniLM over them."""

import argparse
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from companion.core.datatypes import DataType
from companion.detect.text.trim import trimmed
from companion.files.rules import Rules, load_rules
from companion.inference.encoder import shared_encoder
from tools.texts.examples import FOLDS, Example, write_examples
from tools.texts.slips import slip

HERE = Path(__file__).parent
FILLS = 3  # examples made from each written text that has a slot
REQUESTS = 120


class Requests(Rules, frozen=True):
    sentences: list[str]
    things: dict[str, list[str]]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def fold_of(text: str) -> int:
    """Texts that differ only in case, digits and punctuation share a fold."""
    return int(digest(re.sub("[^a-z]", "", text.lower())), 16) % FOLDS


def parse_types(label: str) -> tuple[DataType, ...]:
    return () if label == "none" else tuple(map(DataType, label.split("+")))


def real_examples(strings: Path) -> Iterator[Example]:
    for row in msgspec.json.Decoder().decode_lines((strings / "train.jsonl").read_bytes()):
        if not row["unsure"]:
            types = tuple(map(DataType, row["types"]))
            yield Example(trimmed(row["text"]), types, "train", fold_of(row["text"]), 2.0)
    listed = load_rules(HERE / "labels.yaml", dict[str, str])
    labels = {key: label for label, keys in listed.items() for key in keys.split()}
    for text in (strings / "unlabelled.txt").read_text("utf-8").splitlines():
        label = labels.get(digest(text))
        if label is None:  # it has no key word, and no gate doubted it
            yield Example(trimmed(text), (), "plain", fold_of(text))
        elif label != "unsure":
            yield Example(trimmed(text), parse_types(label), "unlabelled", fold_of(text))


def written_examples() -> Iterator[Example]:
    slots = load_rules(HERE / "slots.yaml", dict[str, list[str]])
    for file in sorted((HERE / "written").glob("*.yaml")):
        for label, patterns in load_rules(file, dict[str, list[str]]).items():
            for pattern in patterns:
                random = Random(pattern)
                for _ in range(FILLS):
                    text = pattern.format_map({k: random.choice(v) for k, v in slots.items()})
                    yield Example(trimmed(text), parse_types(label), "written", fold_of(pattern))


def request_examples() -> Iterator[Example]:
    slots = load_rules(HERE / "slots.yaml", dict[str, list[str]])
    requests = load_rules(HERE / "requests.yaml", Requests)
    random = Random(0)
    for _ in range(REQUESTS):
        labels = random.sample(list(requests.things), random.choice([2, 2, 3]))
        *others, last = (random.choice(requests.things[label]) for label in labels)
        fills = {slot: random.choice(values) for slot, values in slots.items()}
        sentence = random.choice(requests.sentences)
        text = sentence.format(list=f"{', '.join(others)} and {last}", **fills)
        types = tuple(kind for label in labels for kind in parse_types(label))
        yield Example(trimmed(text), types, "written", fold_of(text))


def slipped(example: Example) -> Iterator[Example]:
    """Negatives slip too, or else a slip itself would come to mean yes."""
    random = Random(example.text)
    count = int(random.random() < 0.2) if example.source == "plain" else 1 + bool(example.types)
    for _ in range(count):
        yield Example(slip(example.text, random), example.types, "slip", example.fold, 0.5)


def joined(examples: list[Example]) -> Iterator[Example]:
    """A request keeps its type beside another sentence, as in a title with its summary."""
    random = Random(0)
    fillers = [e for e in examples if e.source == "plain" and 25 < len(e.text) < 70]
    for example in examples:
        if example.source != "plain" and len(example.text.split()) > 3 and random.random() < 0.35:
            filler = random.choice([e for e in fillers if e.fold == example.fold])
            first, second = random.sample([example.text, filler.text], 2)
            text = trimmed(f"{first.rstrip('.')}. {second}")
            yield Example(text, example.types, "slip", example.fold, 0.5)


def gather(strings: Path) -> list[Example]:
    """Where one text comes twice, the more trusted label is kept."""
    real = list(real_examples(strings))
    originals = sorted(
        [*real, *written_examples(), *request_examples()], key=lambda e: e.source == "plain"
    )
    by_text: dict[str, Example] = {}
    for example in originals:
        by_text.setdefault(example.text, example)
    unique = list(by_text.values())
    for example in [*(s for original in unique for s in slipped(original)), *joined(unique)]:
        by_text.setdefault(example.text, example)
    return list(by_text.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strings", type=Path, help="holds train.jsonl and unlabelled.txt")
    parser.add_argument("work", type=Path, help="a folder for the steps' files")
    options = parser.parse_args()
    examples = gather(options.strings)
    encoder = shared_encoder()
    states = [encoder.token_states(example.text).astype(np.float16) for example in examples]
    options.work.mkdir(parents=True, exist_ok=True)
    write_examples(options.work, examples)
    lengths = [len(rows) for rows in states]
    np.savez(options.work / "states.npz", states=np.concatenate(states), lengths=lengths)
    print(f"{len(examples)} examples, {sum(bool(e.types) for e in examples)} with a type")


if __name__ == "__main__":
    main()
