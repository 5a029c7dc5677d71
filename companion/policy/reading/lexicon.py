"""Finds the lexicon's phrases in a sentence."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

from companion.core.datatypes import DataType
from companion.core.policy import Span
from companion.policy.reading.english import pipeline
from companion.policy.reading.patterns import data

if TYPE_CHECKING:
    from spacy.matcher import PhraseMatcher

# The types that the lexicon and onnx/mentions.onnx know, in the order of the model's features.
_KNOWN = "name birthday address phone email profile contacts location photos voices financial social_media"  # noqa: E501
READ_TYPES = tuple(map(DataType, _KNOWN.split()))


class Strength(StrEnum):
    SURE = "sure"
    LOOSE = "loose"
    WIDER = "wider"
    INHERITED = "inherited"  # named by a heading or lead-in, not by the sentence


Sense = tuple[DataType, Strength]


@dataclass(frozen=True)
class Mention:
    type: DataType
    strength: Strength
    start: int
    end: int


def find_mentions(folded: str) -> list[Mention]:
    """In the text's order. A phrase of two types ("profile photo") gives a mention of each."""
    return [
        Mention(kind, strength, *span)
        for span, phrase in known_spans(folded).items()
        for kind, strength in _senses()[phrase]
    ]


def known_spans(folded: str) -> dict[Span, str]:
    """Where each phrase of the lexicon stands. Of two that overlap, the longer wins."""
    from spacy.util import filter_spans

    spans = filter_spans(_matcher()(pipeline().make_doc(folded), as_spans=True))
    return {(span.start_char, span.end_char): span.label_ for span in spans}


def listed_phrases(file: str) -> dict[str, list[Sense]]:
    """What each phrase of a file can mean; nothing, for one that only hides a shorter phrase."""
    phrases: dict[str, list[Sense]] = {
        phrase: [] for entry in data(file).get("other", ()) for phrase in _expand(entry)
    }
    for kind, strength in product(DataType, Strength):
        for entry in data(file).get(kind, {}).get(strength, ()):
            for phrase in _expand(entry):
                phrases.setdefault(phrase, []).append((kind, strength))
    return phrases


@cache
def _senses() -> dict[str, list[Sense]]:
    return listed_phrases("wordnet") | listed_phrases("lexicon")


def _expand(entry: str) -> list[str]:
    """Every phrase that an entry such as "(home|work) address" stands for."""
    choices = (part.split("|") for part in re.split(r"[()]", entry))
    return [" ".join("".join(parts).split()) for parts in product(*choices)]


def _plural(phrase: str) -> str:
    if re.search(r"[^aeiou]y$", phrase):
        return f"{phrase[:-1]}ies"
    return f"{phrase}es" if phrase.endswith(("s", "x", "ch")) else f"{phrase}s"


@cache
def _matcher() -> "PhraseMatcher":
    from spacy.matcher import PhraseMatcher

    english = pipeline()
    matcher = PhraseMatcher(english.vocab)
    for phrase in _senses():
        forms = {phrase} | {_plural(phrase)} - _senses().keys()
        matcher.add(phrase, [english.make_doc(form) for form in forms])
    return matcher
