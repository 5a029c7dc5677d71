"""Keeping the English part of a page."""

import re
from typing import Literal

from companion.policy.parse.passage import Passage
from companion.policy.parse.phrases import ENGLISH_WORDS

_WORD = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(r"(?<!\S)\S{0,200}(?:://|@|www\.)\S+")

_Language = Literal["english", "other"]


def split_english(passages: list[Passage]) -> tuple[list[Passage], list[Passage]]:
    """The English passages, and the others. One too short to tell goes with its neighbour."""
    known = [_language(passage.text) for passage in passages]
    before, after = _carried(known), _carried(known[::-1])[::-1]
    english: list[Passage] = []
    other: list[Passage] = []
    for passage, previous, following in zip(passages, before, after, strict=True):
        opens = passage.kind == "heading" or passage.bold
        language = (following or previous) if opens else (previous or following)
        (other if language == "other" else english).append(passage)
    return english, other


def _carried(known: list[_Language | None]) -> list[_Language | None]:
    last = None
    return [last := language or last for language in known]


def _language(text: str) -> _Language | None:
    words = _WORD.findall(_ADDRESS.sub(" ", text[:2000]))
    letters = "".join(words)
    if len(letters.encode("ascii", "ignore")) < 0.7 * len(letters):
        return "other"
    english = sum(word.lower() in ENGLISH_WORDS for word in words)
    if english >= 2 and english >= 0.18 * len(words):
        return "english"
    # Names are capitalised and say nothing of the language round them.
    plain = sum(word.islower() for word in words)
    is_list = sum(text.count(mark, 0, 2000) for mark in (",", ";", " - ")) > plain / 4
    return "other" if plain >= 7 and english < 0.08 * plain and not is_list else None
