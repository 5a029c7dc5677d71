"""Wrapped text with bold words, for pictures."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from PIL import ImageDraw
from PIL.ImageFont import FreeTypeFont

from companion.core.overlay import TextRun
from companion.render.typefaces import drawable, font, font_for

_LINE_SPACING = 1.4
# Chinese and Japanese have no spaces, so a long word is cut into parts that each fit on a line.
_PARTS = re.compile(r"\s+|[\u2e80-\u9fff\uff00-\uffef]|[^\s\u2e80-\u9fff\uff00-\uffef]{1,24}")


@dataclass(frozen=True)
class Paragraph:
    pieces: list[tuple[float, int, TextRun]]  # x, line number, text
    size: int
    color: str

    @property
    def height(self) -> int:
        lines = self.pieces[-1][1] + 1 if self.pieces else 0
        return round(lines * self.size * _LINE_SPACING)

    @property
    def width(self) -> int:
        ends = (x + _font(run, self.size).getlength(run.text) for x, _, run in self.pieces)
        return round(max(ends, default=0))

    def draw(self, pen: ImageDraw.ImageDraw, left: int, top: int) -> None:
        for x, line, run in self.pieces:
            middle = top + (line + 0.5) * self.size * _LINE_SPACING
            ascent, descent = font(self.size).getmetrics()
            baseline = middle + (ascent - descent) / 2  # Roboto's, whichever font draws the run
            pen.text((left + x, baseline), run.text, self.color, _font(run, self.size), "ls")


def typeset(runs: Iterable[TextRun], width: int, size: int, color: str) -> Paragraph:
    pieces = []
    x, line = 0.0, 0
    for word in _words(runs):
        lengths = [_font(part, size).getlength(part.text) for part in word]
        if x and sum(lengths) <= width < x + sum(lengths):
            x, line = 0, line + 1
        for part, length in zip(word, lengths, strict=True):
            if x and x + length > width:  # the word is too long for any line
                x, line = 0, line + 1
            pieces.append((x, line, part))
            x += length
        x += font(size).getlength(" ")
    return Paragraph(pieces, size, color)


def _font(run: TextRun, size: int) -> FreeTypeFont:
    return font_for(run.text[0], size, run.bold)


def _words(runs: Iterable[TextRun]) -> Iterator[list[TextRun]]:
    """A word may span runs, as a bold word and its comma do."""
    word: list[TextRun] = []
    for run in runs:
        for part in _PARTS.findall(drawable(run.text)):
            if not part.isspace():
                in_one_font = groupby(part, lambda character: font_for(character, 16))
                word += [TextRun("".join(letters), run.bold) for _, letters in in_one_font]
            elif word:
                yield word
                word = []
    if word:
        yield word
