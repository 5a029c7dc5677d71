"""Wrapped text with bold words, for pictures."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import ImageDraw, ImageFont

from companion.core.overlay import TextRun

_LINE_SPACING = 1.4


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    name = "Roboto-Bold.ttf" if bold else "Roboto-Regular.ttf"
    return ImageFont.truetype(Path(__file__).with_name("fonts") / name, size)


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
        ends = (x + font(self.size, run.bold).getlength(run.text) for x, _, run in self.pieces)
        return round(max(ends, default=0))

    def draw(self, pen: ImageDraw.ImageDraw, left: int, top: int) -> None:
        for x, line, run in self.pieces:
            middle = top + (line + 0.5) * self.size * _LINE_SPACING
            pen.text((left + x, middle), run.text, self.color, font(self.size, run.bold), "lm")


def typeset(runs: Iterable[TextRun], width: int, size: int, color: str) -> Paragraph:
    pieces = []
    x, line = 0.0, 0
    for word in _words(runs):
        lengths = [font(size, part.bold).getlength(part.text) for part in word]
        if x and x + sum(lengths) > width:
            x, line = 0, line + 1
        for part, length in zip(word, lengths, strict=True):
            if x and x + length > width:  # an address too long for any line
                x, line = 0, line + 1
            pieces.append((x, line, part))
            x += length
        x += font(size).getlength(" ")
    return Paragraph(pieces, size, color)


def _words(runs: Iterable[TextRun]) -> Iterator[list[TextRun]]:
    """A word may span runs, as a bold word and its comma do."""
    word: list[TextRun] = []
    for run in runs:
        for part in re.findall(r"\s+|\S{1,24}", run.text):
            if not part.isspace():
                word.append(TextRun(part, run.bold))
            elif word:
                yield word
                word = []
    if word:
        yield word
