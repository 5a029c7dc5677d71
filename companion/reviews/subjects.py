"""What an issue is about: a usual subject in our wording, or a new one in the reviewer's."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from companion.core.datatypes import DataType
from companion.files.rules import Rules, load_rules

_MAX_NEW_WORDS = 3


class Subject(NamedTuple):
    name: str
    type: DataType | None
    start: int
    end: int


class _Usual(Rules, frozen=True):
    words: str
    type: DataType | None = None


class _SubjectWords(Rules, frozen=True):
    usual: dict[str, _Usual]
    openers: list[str]
    closers: list[str]
    too_general: list[str]


@cache
def _vocabulary() -> _SubjectWords:
    return load_rules(Path(__file__).with_suffix(".yaml"), _SubjectWords)


def usual_subject_names() -> set[str]:
    return set(_vocabulary().usual)


@cache
def _usual_pattern() -> re.Pattern[str]:
    groups = "|".join(f"({usual.words})" for usual in _vocabulary().usual.values())
    return re.compile(rf"\b(?:{groups})(?!\w)")


def usual_subjects(sentence: str) -> Iterator[Subject]:
    listed = list(_vocabulary().usual.items())
    for found in _usual_pattern().finditer(sentence):
        name, usual = listed[(found.lastindex or 1) - 1]
        yield Subject(name, usual.type, *found.span())


def phrase_at(sentence: str, start: int) -> Subject | None:
    """The short run of content words from `start` on: " my step count for" gives "step count"."""
    vocabulary = _vocabulary()
    words: list[re.Match[str]] = []
    for word in re.compile(r"[\w'-]+|\S").finditer(sentence, start):
        if not words and word[0] in vocabulary.openers:
            continue
        if word[0] in vocabulary.closers or not re.fullmatch(r"[a-z]{2,20}", word[0]):
            break
        words.append(word)
    specific = any(word[0] not in vocabulary.too_general for word in words)
    if not specific or len(words) > _MAX_NEW_WORDS:
        return None
    name = " ".join(word[0] for word in words)
    return Subject(name, None, words[0].start(), words[-1].end())
