"""Lists everyday English words, and common words of other languages (either environment)."""

import argparse
import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tools.reviews.corpus import HERE, json_lines, ordinary_reviews, tsv, written_rows

LANGUAGES = ("de", "es", "fr", "it", "pt")
_WORD = re.compile(r"[^\W\d_]{2,}")


def counted(texts: Iterable[str]) -> Counter[str]:
    """In how many texts each word stands."""
    return Counter(word for text in texts for word in set(_WORD.findall(text)))


def zipped_rows(path: Path) -> list[dict[str, str]]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of reviews/, pool/ and ui-strings/")
    parser.add_argument("--out", type=Path, default=Path("onnx/review_words.json"))
    args = parser.parse_args()
    reviews = args.data / "reviews"
    strings = zipped_rows(args.data / "ui-strings/parallel.jsonl.gz")
    texts = [text for text, *_ in tsv(reviews / "goemotions/train.tsv")]
    texts += [row["en"] for row in strings] + ordinary_reviews(reviews)
    texts += [row["source"][:60_000] for row in zipped_rows(args.data / "pool/policies.jsonl.gz")]
    cased = counted(texts)
    # A word that is seldom in lower case is a name, and no name may enter an issue's title.
    english = {
        word
        for word, count in cased.items()
        if word.isascii() and word.islower() and count >= max(2, cased[word.title()] / 4)
    }
    spoken = counted(row["text"].lower() for row in json_lines(reviews / "train.jsonl"))
    spoken += counted(row.text for row in written_rows() if row.privacy)
    in_english = counted(row["en"].lower() for row in strings)
    translated = counted((row.get(code) or "").lower() for row in strings for code in LANGUAGES)
    # A translation keeps names and loan words, which then stand in the English strings too.
    foreign = {word for word, count in translated.items() if count > 6 * in_english[word]}
    foreign -= {word for word in foreign if spoken[word] >= 3 and word not in english}
    english -= {word for word in foreign if cased[word] < min(30, translated[word] / 3)}
    # The interface strings lack the words of complaint.
    foreign |= set((HERE / "foreign_words.txt").read_text(encoding="utf-8").split())
    lists = {"english": english, "foreign": foreign}
    args.out.write_text(
        json.dumps({name: " ".join(sorted(words)) for name, words in lists.items()}, indent=0)
        + "\n"
    )


if __name__ == "__main__":
    main()
