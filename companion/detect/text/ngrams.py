"""The runs of letters in a text. They find a key word inside a compound or a misread word."""

import re

_WORD = re.compile(r"[^\W\d_]+|\d|@")
_UNSPACED = re.compile(r"[\u3040-\u9fff]")


def ngrams(text: str) -> set[str]:
    found: set[str] = set()
    for word in _WORD.findall(text):
        sizes: tuple[int, ...] = (1, 2, 3)
        if not _UNSPACED.search(word):
            word, sizes = f" {word} ", (4, 5, 6)
            found.add(word)
        found.update(word[at : at + size] for size in sizes for at in range(len(word) - size + 1))
    return found
