"""Judges from its context whether a mention means the user's own data. See onnx/mentions.md."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from companion.files.paths import bundled
from companion.inference.encoder import DIMENSIONS, Vectors, shared_encoder
from companion.inference.sessions import onnx_session
from companion.policy.reading.lexicon import READ_TYPES, Mention, Strength
from companion.policy.reading.patterns import Patterns
from companion.policy.reading.sentences import Sentence

_CUES = Patterns("cues")
_CUE_NAMES = ("owned", "governed", "listed_before", "listed_after", "named_as_data", "stated")
_SENSES = [(kind, strength) for kind in READ_TYPES for strength in (Strength.SURE, Strength.LOOSE)]
# The encoder reads about this many characters, so a longer sentence is read in windows.
_WINDOW, _STRIDE = 450, 250
_INTRO = 120
_REACH = 90

FEATURES = 2 * DIMENSIONS + len(_SENSES) + len(_CUE_NAMES)

Occurrence = tuple[Sentence, Mention]


def confidences(occurrences: Sequence[Occurrence]) -> list[float]:
    """For each, the chance that the sentence tells of the user's data of that type."""
    if not occurrences:
        return []
    chances = _head().run(None, {"features": features(occurrences)})[0]
    return [float(chance) for chance in chances.ravel()]


def features(occurrences: Sequence[Occurrence]) -> Vectors:
    """The mention's own token states, its window's mean state, its sense and the cues round it."""
    encoder = shared_encoder()
    windows = [_window(*occurrence) for occurrence in occurrences]
    places: dict[str, list[int]] = {}
    for row, (text, _, _) in enumerate(windows):
        places.setdefault(text, []).append(row)
    rows = np.zeros((len(occurrences), FEATURES), dtype=np.float32)

    def fill(text: str) -> None:
        states = encoder.token_states(text)
        for row in places[text]:
            # A prefix's tokens count the opening and the closing marker.
            first, last = (len(encoder.token_ids(text[:end])) - 1 for end in windows[row][1:])
            own = states[min(first, len(states) - 2) : max(last, first + 1)]
            rows[row] = [*own.mean(axis=0), *states.mean(axis=0), *_cues(*occurrences[row])]

    list(encoder.pool.map(fill, places))
    return rows


def _window(sentence: Sentence, mention: Mention) -> tuple[str, int, int]:
    """The text that the encoder reads, and the mention's place in it."""
    opening = _opening(sentence)
    text = opening + sentence.text
    start, end = len(opening) + mention.start, len(opening) + mention.end
    left = 0 if len(text) <= _WINDOW else max(0, start - _REACH) // _STRIDE * _STRIDE
    return text[left : left + _WINDOW], start - left, end - left


def _opening(sentence: Sentence) -> str:
    """What a reader has in mind on reaching a list item: its lead-in, or else its heading."""
    context = sentence.intro or (sentence.section if sentence.fragment else "")
    return f"{context[-_INTRO:].replace('_', '').rstrip(':. ')}: " if context else ""


def _cues(sentence: Sentence, mention: Mention) -> list[bool]:
    before = _opening(sentence) + sentence.folded[: mention.start]
    after = sentence.folded[mention.end :]
    sides = {"listed_after": after[:_REACH], "named_as_data": after[:_REACH]}
    sides["stated"] = _opening(sentence) + sentence.folded
    return [
        *(sense == (mention.type, mention.strength) for sense in _SENSES),
        *(_CUES.has(name, sides.get(name, before[-_REACH:])) for name in _CUE_NAMES),
    ]


@cache
def _head() -> Any:
    return onnx_session(bundled("onnx/mentions.onnx"), threads=1)
