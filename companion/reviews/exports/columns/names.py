"""What a column's name suggests that it holds."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from companion.files.rules import Rules, load_rules

_WORD = re.compile(r"[A-Z]+(?![a-z])|[^\W_][^\W_A-Z]*|#")
_ASIDE = re.compile(r"\(.*\)")


class Vocabulary(Rules, frozen=True):
    """names.yaml explains the fields."""

    usual: dict[str, list[str]]
    hints: dict[str, frozenset[str]]
    translation: frozenset[str]
    author: frozenset[str]
    not_author: frozenset[str]
    ignored: frozenset[str]
    wrappers: frozenset[str]
    common_words: str


@cache
def vocabulary() -> Vocabulary:
    return load_rules(Path(__file__).with_suffix(".yaml"), Vocabulary)


class ColumnName(NamedTuple):
    bare: str  # the last part of a nested name, with no aside in brackets, spaces or punctuation
    words: tuple[str, ...]  # of that last part, with the aside
    outer_words: tuple[str, ...]  # of the parts before it

    def rank(self, role: str) -> int | None:
        """Lower for a more usual name of the role. None where nothing in the name suggests it."""
        usual = vocabulary().usual[role]
        if self.bare in usual:
            return usual.index(self.bare)
        return None if vocabulary().hints.get(role, set()).isdisjoint(self.words) else len(usual)

    def is_usual(self, role: str) -> bool:
        return self.bare in vocabulary().usual[role]

    @property
    def is_ignored(self) -> bool:
        return not vocabulary().ignored.isdisjoint((*self.words, *self.outer_words))

    @property
    def is_translation(self) -> bool:
        return not vocabulary().translation.isdisjoint((*self.words, *self.outer_words))

    @property
    def is_author(self) -> bool:
        known = vocabulary()
        if not known.not_author.isdisjoint((*self.words, *self.outer_words)):
            return False
        return bool(self.words) and self.words[-1] in known.author

    @property
    def is_about_author(self) -> bool:
        """As "author.title" or "user.id" is."""
        return bool(self.outer_words) and self.outer_words[-1] in vocabulary().author


@lru_cache(maxsize=2048)
def column_name(name: str) -> ColumnName:
    parts = re.split(r"\.(?=[^\s.])", name[:200])
    while len(parts) > 1 and (_bare(parts[-1]) in vocabulary().wrappers or parts[-1][0] == "$"):
        parts.pop()
    return ColumnName(_bare(parts[-1]), _words(parts[-1]), _words(" ".join(parts[:-1])))


def _words(name: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in _WORD.findall(name))


def _bare(name: str) -> str:
    return "".join(_words(_ASIDE.sub("", name)))
