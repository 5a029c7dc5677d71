"""A text as the rules read it: its letters folded, and spaces between Chinese words.

Every rule can then treat each language alike, and `original` leads back to the screen's text."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from companion.blanking.kinds import KindSpan
from companion.blanking.languages import chinese_pattern_words, everyday_words
from companion.blanking.letters import HAN, folded_signs

_CHINESE_WORDS = everyday_words("zh") | chinese_pattern_words()
_LONGEST_WORD = max(map(len, _CHINESE_WORDS))
_UNKNOWN_WORD = 3  # characters, as in a name
_HAN_RUN = re.compile(f"[{HAN}]+")
_CLOSING, _OPENING = ",.:;!?)]”", "([“"
# Full-width punctuation holds the space that follows it, except inside a number.
_WIDE_STOP = re.compile(r"[。、；！？]|(?<!\d)[，：]|[，：](?!\d)|，(?!\d{3}(?!\d))")


class Plain(NamedTuple):
    text: str
    places: tuple[int, ...] = ()  # of each sign, and of the end, in the original; or none moved

    def original(self, start: int, end: int) -> tuple[int, int]:
        return (self.places[start], self.places[end]) if self.places else (start, end)

    def original_span(self, span: KindSpan) -> KindSpan:
        return KindSpan(span.kind, *self.original(span.start, span.end))


@lru_cache(maxsize=2048)
def plain(text: str) -> Plain:
    if text.isascii():
        return Plain(text)
    signs = folded_signs(text)
    starts = {stop.end() for stop in _WIDE_STOP.finditer(text)}
    for run in _HAN_RUN.finditer("".join(sign or " " for sign in signs)):
        starts |= {run.start() + start for start in _word_starts(run[0])} | {run.end()}
    written: list[str] = []
    places = []
    for place, sign in enumerate(signs):
        follows_word = bool(written) and not (written[-1].isspace() or written[-1] in _OPENING)
        if place in starts and follows_word and not (sign.isspace() or sign in _CLOSING):
            written.append(" ")
            places.append(place)
        if sign:
            written.append(sign)
            places.append(place)
    return Plain("".join(written), (*places, len(text)))


def _word_starts(run: str) -> Iterator[int]:
    """Takes the longest known word each time. What lies between known words is cut into pieces."""
    place, unknown = 0, 0
    while place < len(run):
        sizes = range(min(_LONGEST_WORD, len(run) - place), 0, -1)
        size = next((size for size in sizes if run[place : place + size] in _CHINESE_WORDS), 0)
        if size or unknown % _UNKNOWN_WORD == 0:
            yield place
        unknown = 0 if size else unknown + 1
        place += size or 1
