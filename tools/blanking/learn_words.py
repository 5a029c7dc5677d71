"""Writes companion/blanking/words/learnt/: the words that apps' own translations use.

    python tools/blanking/learn_words.py parallel.jsonl.gz

Each row of the input has a string under `en`, and its translations under their languages' codes.
Blanking keeps a known word, so the names of people and places are left out."""

import gzip
import json
import re
import sys
from collections import defaultdict
from importlib import import_module, resources
from pathlib import Path

import rjieba

from companion.blanking.letters import HAN, folded
from companion.blanking.vocabulary import ANSWER, MONTH_SOURCE

WORDS = Path(__file__).parents[2] / "companion/blanking/words"
LATIN = ("de", "es", "fr", "it", "pt")
LOCALES = "de_DE de_AT en_GB en_US en_IN es_ES es_MX fr_FR it_IT pt_BR pt_PT nl_NL tr_TR".split()  # noqa: SIM905
NAME_LISTS = re.compile("first_names|last_names|cities|states|regions|provinces|countries")
PROPER_NOUN_TAGS = ("nr", "ns", "nt")
SHORTEST_WORD = 4  # shorter ones are too often a name or a code in another language


def latin_words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", folded(text).lower()))


def proper_nouns() -> set[str]:
    found: set[str] = set()
    for locale in LOCALES:
        for subject in ("person", "address"):
            try:
                provider = import_module(f"faker.providers.{subject}.{locale}").Provider
            except ModuleNotFoundError:
                continue
            for field in filter(NAME_LISTS.match, dir(provider)):
                names = getattr(provider, field)
                if isinstance(names, list | tuple | dict):
                    found |= {folded(name).lower() for name in names if isinstance(name, str)}
    return found


def chinese_words(text: str) -> set[str]:
    return {
        word
        for word, tag in rjieba.tag(text, False)
        if re.fullmatch(f"[{HAN}]{{2,4}}", word) and not tag.startswith(PROPER_NOUN_TAGS)
    }


def traditional_pairs() -> list[str]:
    """Each traditional character with its simplified one. One that is both stays as it is."""
    table = resources.files("opencc").joinpath("dictionary/TSCharacters.txt").read_text("utf-8")
    pairs = ["".join(row.split()[:2]) for row in table.splitlines()]
    simplified = {pair[1] for pair in pairs}
    return [p for p in pairs if re.fullmatch(f"[{HAN}]{{2}}", p) and p[0] not in simplified]


def write(name: str, words: list[str]) -> None:
    (WORDS / "learnt" / f"{name}.txt").write_text("\n".join(words) + "\n", "utf-8")


def main(corpus: Path) -> None:
    found = defaultdict(set)
    with gzip.open(corpus, "rt", encoding="utf-8") as rows:
        for row in map(json.loads, rows):
            untranslated = latin_words(row["en"])
            for code in LATIN:
                words = latin_words(row.get(code, "")) - untranslated
                found[code] |= {word for word in words if len(word) >= SHORTEST_WORD}
            found["zh"] |= chinese_words(row.get("zh", ""))
    names, month = proper_nouns(), re.compile(MONTH_SOURCE)
    for code, words in found.items():
        values = {word for word in words if ANSWER.fullmatch(word) or month.fullmatch(word)}
        write(code, sorted(words - names - values))
    write("traditional", traditional_pairs())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
