"""Widens the lexicon with WordNet, by SeePrivacy's phrase similarity, into data/wordnet.yaml.

Runs in the training environment. The result is committed, so users download no corpus.
"""

import argparse
import io
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nltk
import yaml
from nltk.corpus.reader.wordnet import Synset, WordNetCorpusReader

from companion.policy.reading.lexicon import listed_phrases

TARGET = Path(__file__).parents[2] / "companion/policy/reading/data/wordnet.yaml"
HEADER = """\
# Written by tools/lexicon/widen.py; do not edit.
# From WordNet 3.0, Copyright 2006 by Princeton University, under the WordNet licence.
"""


class DebianWordNet(WordNetCorpusReader):  # type: ignore[misc]
    """Debian's wordnet-base lacks two files that NLTK opens, and that this tool never reads."""

    def open(self, file: str) -> Any:
        if file == "lexnames":
            return io.StringIO("".join(f"{number} unnamed 0\n" for number in range(45)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        return None


def phrase_similarity(keyword: Synset, phrase: Synset) -> float:
    """2 x path similarity / the words in both. WordNet holds a compound as one entry, so each
    side counts as one word; by the paper's count, no phrase of two words could ever pass."""
    return float(2 * keyword.path_similarity(phrase) / (1 + 1))


def similar_phrases(
    wordnet: WordNetCorpusReader, keyword: Synset, threshold: float
) -> Iterator[str]:
    """Those that have no other sense: a wrong quote is worse than none."""
    for synset in (keyword, *keyword.closure(Synset.hyponyms)):
        if phrase_similarity(keyword, synset) > threshold:
            for lemma in synset.lemma_names():
                if wordnet.synsets(lemma) == [synset]:
                    yield lemma.replace("_", " ").lower()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="WordNet 3.0's folder, as /usr/share/wordnet")
    parser.add_argument("--threshold", type=float, default=0.8, help="the paper's is 0.8")
    arguments = parser.parse_args()
    folder = str(arguments.wordnet.resolve())
    nltk.data.path.append(folder)
    with warnings.catch_warnings(action="ignore"):  # of other languages, which we do not use
        wordnet = DebianWordNet(folder, None)
    seeds = yaml.safe_load(Path(__file__).with_name("senses.yaml").read_bytes())
    unwanted = {*listed_phrases("lexicon"), *seeds["skip"]}
    added = {}
    for kind, names in seeds["senses"].items():
        found = {
            phrase
            for name in names
            for phrase in similar_phrases(wordnet, wordnet.synset(name), arguments.threshold)
        }
        if new := sorted(found - unwanted):
            added[kind] = {"loose": new}
    listing = yaml.safe_dump(added, default_flow_style=None, sort_keys=False, width=100)
    TARGET.write_text(HEADER + listing, encoding="utf-8")


if __name__ == "__main__":
    main()
