"""Where a sentence has the usual words for each data type."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

from companion.core.datatypes import DataType
from companion.core.policy import Span
from companion.files.rules import Rules, load_rules

_WORD = re.compile(r"[^\W_]+")
_LONGEST = 7  # words in a phrase

_Phrases = dict[tuple[str, ...], set[str]]


class _Lexicon(Rules, frozen=True):
    names: dict[DataType, list[str]]
    wider: dict[DataType, list[str]]
    parts: dict[DataType, list[str]]
    other: list[str]


def named_spans(text: str) -> dict[str, list[Span]]:
    return _find(text, _tables()[0])


def wider_spans(text: str) -> dict[str, list[Span]]:
    """Terms such as "contact details", which may cover a type without naming it."""
    return _find(text, _tables()[1])


def names_only_a_part(phrase: str, kind: str) -> bool:
    """True of "precise location" and "card number": denying those leaves the rest of the type."""
    return kind in _find(phrase, _tables()[2])


def _find(text: str, phrases: _Phrases) -> dict[str, list[Span]]:
    matches = list(_WORD.finditer(text))
    words = tuple(word[0].lower() for word in matches)
    found = defaultdict(list)
    start = 0
    while start < len(words):
        ends = range(min(start + _LONGEST, len(words)), start, -1)
        end = next((end for end in ends if words[start:end] in phrases), start + 1)
        for kind in phrases.get(words[start:end], ()):
            found[kind].append((matches[start].start(), matches[end - 1].end()))
        start = end
    return dict(found)


@cache
def _tables() -> tuple[_Phrases, _Phrases, _Phrases]:
    lexicon = load_rules(Path(__file__).with_suffix(".yaml"), _Lexicon)
    hiding: _Phrases = {phrase: set() for entry in lexicon.other for phrase in _phrases(entry)}
    return hiding | _table(lexicon.names), _table(lexicon.wider), _table(lexicon.parts)


def _table(entries: dict[DataType, list[str]]) -> _Phrases:
    table: _Phrases = defaultdict(set)
    for kind, listed in entries.items():
        for entry in listed:
            for phrase in _phrases(entry):
                table[phrase].add(kind)
    return dict(table)


def _phrases(entry: str) -> Iterator[tuple[str, ...]]:
    """Every phrase that an entry such as "(home|work) address" stands for, and its plural."""
    for parts in product(*(part.split("|") for part in re.split(r"[()]", entry))):
        *first, last = _WORD.findall("".join(parts))
        for form in (last, f"{last}s", f"{last}es", f"{last[:-1]}ies"):
            yield (*first, form)
