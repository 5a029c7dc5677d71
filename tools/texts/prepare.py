"""Step 1, in the product's environment: gathers the examples."""

import argparse
import gzip
import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from string import ascii_lowercase, digits

import msgspec
from msgspec.structs import replace

from companion.core.datatypes import DataType
from companion.detect.text.labels import Flag
from companion.detect.text.trim import trimmed
from companion.files.rules import Rules, load_rules
from tools.texts.examples import FOLDS, Example, write_examples
from tools.texts.slips import slip

HERE = Path(__file__).parent
FILLS = 2  # examples made from each written text that has a slot
REQUESTS, NOISE = 200, 900
QUALIFIERS = {
    "en": ("optional", "required"),
    "de": ("optional", "pflichtfeld"),
    "es": ("opcional", "obligatorio"),
    "fr": ("facultatif", "obligatoire"),
    "pt": ("opcional", "obrigatório"),
    "it": ("facoltativo", "obbligatorio"),
    "zh": ("选填", "必填"),
}
# OCR does not read Russian, and we claim neither of the last two, but a tree gives their text.
TRANSLATIONS = ("de", "es", "fr", "pt", "it", "zh", "ru", "ja")
# A status or an error about the user's data ("Location updated") is neither a yes nor a no.
DOUBTFUL = re.compile(
    r"(?i)\b(account|profile|photo|picture|camera|location|contact|pay|card|email|phone"
    r"|message|health|file|history|microphone|scan|log ?in|sign)"
)
NONE_TRANSLATIONS = 2  # of a string with no type; there are many, and they teach little


class Requests(Rules, frozen=True):
    sentences: list[str]
    things: dict[str, list[str]]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def fold_of(text: str) -> int:
    """Texts that differ only in case, digits and punctuation share a fold."""
    return int(digest(re.sub(r"[\W\d]", "", text.lower())), 16) % FOLDS


def example(text: str, label: str, language: str, source: str, original: str = "") -> Example:
    words = [] if label == "none" else label.split("+")
    flags = [Flag(word) for word in words if word in list(Flag)]
    types = tuple(DataType(word) for word in words if word not in flags)
    flags += [Flag.ENGLISH] if language == "en" else []
    return Example(trimmed(text), types, tuple(flags), language, source, fold_of(original or text))


def labels_by_digest(file: str) -> dict[str, str]:
    listed = load_rules(HERE / file, dict[str, str])
    return {key: label for label, keys in listed.items() for key in keys.split()}


def screen_examples(strings: Path) -> Iterator[Example]:
    labels = labels_by_digest("labels.yaml")
    for row in msgspec.json.Decoder().decode_lines((strings / "train.jsonl").read_bytes()):
        given = "unsure" if row["unsure"] else "+".join(row["types"]) or "none"
        if (label := labels.get(digest(row["text"]), given)) != "unsure":
            yield replace(example(row["text"], label, "en", "screen"), weight=2.0)
    for text in (strings / "unlabelled.txt").read_text("utf-8").splitlines():
        if (label := labels.get(digest(text), "none")) != "unsure":
            yield example(text, label, "en", "screen")


def translated_examples(strings: Path) -> Iterator[Example]:
    labels = labels_by_digest("parallel_labels.yaml")
    lines = gzip.decompress((strings / "parallel.jsonl.gz").read_bytes())
    for row in msgspec.json.Decoder().decode_lines(lines):
        if (label := labels.get(digest(row["en"]), "none")) == "unsure":
            continue
        if label == "none" and DOUBTFUL.search(row["en"]):
            continue
        languages = ["en", *(language for language in TRANSLATIONS if language in row)]
        if label == "none":
            languages = Random(row["en"]).sample(languages, min(NONE_TRANSLATIONS, len(languages)))
        for language in languages:
            yield example(row[language], label, language, "translated", row["en"])


def written_examples() -> Iterator[Example]:
    slots = load_rules(HERE / "slots.yaml", dict[str, list[str]])
    for file in sorted((HERE / "written").glob("*/*.yaml")):
        for label, patterns in load_rules(file, dict[str, list[str]]).items():
            for pattern in patterns:
                random = Random(pattern)
                for _ in range(FILLS):
                    text = pattern.format_map({k: random.choice(v) for k, v in slots.items()})
                    yield example(text, label, file.parent.name, "written", pattern)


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
        label = "+".join([*(label for label in labels if label != "none"), Flag.ASKS])
        yield example(text, label, "en", "written")


def slipped(originals: list[Example]) -> Iterator[Example]:
    """Negatives slip too, or else a slip itself would come to mean yes."""
    for original in originals:
        random = Random(original.text)
        chance = 0.1 if original.source == "translated" else 0.5 if original.types else 0.25
        if len(original.text) < 50 and random.random() < chance:
            yield replace(original, text=slip(original.text, random), source="slip", weight=0.6)


def joined(originals: list[Example]) -> Iterator[Example]:
    """A request keeps its type beside another sentence, as in a title with its summary."""
    random = Random(0)
    fillers = defaultdict(list)
    for original in originals:
        if not original.types and 20 < len(original.text) < 50:
            fillers[original.language, original.fold].append(original)
    for original in originals:
        others = fillers[original.language, original.fold]
        chance = 0.15 if original.types else 0.04
        if others and 3 < len(original.text.split()) < 12 and random.random() < chance:
            first, second = random.sample([original.text, random.choice(others).text], 2)
            text = trimmed(f"{first.rstrip('.')}. {second}")
            yield replace(original, text=text, source="slip", weight=0.6)


def qualified(originals: list[Example]) -> Iterator[Example]:
    """A form's label keeps its meaning with "(optional)" after it."""
    for original in originals:
        random, endings = Random(f"{original.text}?"), QUALIFIERS.get(original.language)
        if endings and len(original.text) < 14 and random.random() < 0.1:
            text = f"{original.text} ({random.choice(endings)})"
            yield replace(original, text=text, source="slip", weight=0.6)


def noise() -> Iterator[Example]:
    """What OCR makes of logos, photographs and scripts that it does not know."""
    random = Random(0)
    for _ in range(NOISE):
        letters = random.choice([ascii_lowercase, ascii_lowercase + digits, "aeopckmhbtxy3н"])
        words = (
            "".join(random.choices(letters, k=random.randint(2, 6)))
            for _ in range(random.choice([1, 1, 2, 3]))
        )
        yield example(" ".join(words), "none", "mixed", "slip")


def gather(strings: Path) -> list[Example]:
    """Where one text comes twice, the more trusted label is kept: the order is of trust."""
    sources = screen_examples(strings), written_examples(), request_examples()
    unique: dict[tuple[str, bool], Example] = {}

    def keep(examples: Iterator[Example]) -> None:
        for each in examples:
            if each.text:
                unique.setdefault((each.text, each.language == "en"), each)

    for source in (*sources, translated_examples(strings)):
        keep(source)
    originals = list(unique.values())
    keep(slipped(originals))
    keep(joined(originals))
    keep(qualified(originals))
    keep(noise())
    return list(unique.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strings", type=Path, help="the folder of real and translated strings")
    parser.add_argument("work", type=Path, help="a folder for the steps' files")
    options = parser.parse_args()
    examples = gather(options.strings)
    options.work.mkdir(parents=True, exist_ok=True)
    write_examples(options.work, examples)
    print(f"{len(examples)} examples, {sum(bool(e.types) for e in examples)} with a type")
    print(Counter(e.source for e in examples), Counter(e.language for e in examples))


if __name__ == "__main__":
    main()
