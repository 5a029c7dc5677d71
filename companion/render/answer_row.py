"""A card's answers as a row of tinted labels that wraps, for pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import ImageDraw

from companion.core.geometry import Box
from companion.core.note import Tone
from companion.core.overlay import Answer, TextRun
from companion.render.typefaces import font
from companion.render.typeset import Paragraph, typeset

_INK_AND_FILL = {
    Tone.CONCERNING: ("#7A3500", "#FFE6CC"),
    Tone.NEUTRAL: ("#1B1F24", "#EEF1F4"),
    Tone.REASSURING: ("#12572F", "#D9F2E1"),
    Tone.UNKNOWN: ("#1B1F24", "#FFFFFF"),
}
_SIGNS = {Tone.CONCERNING: "!", Tone.UNKNOWN: "?"}
_TICK = ((0, 0), (5, 6), (14, -7))  # drawn, as the font has none
_PADDING, _SIGN_WIDTH, _GAP = 12, 22, 8


@dataclass(frozen=True)
class AnswerRow:
    labels: list[tuple[Box, Tone, Paragraph]]

    @property
    def height(self) -> int:
        return max((box.bottom + _GAP for box, _, _ in self.labels), default=0)

    def draw(self, pen: ImageDraw.ImageDraw, left: int, top: int) -> None:
        for box, tone, words in self.labels:
            ink, fill = _INK_AND_FILL[tone]
            corners = left + box.left, top + box.top, left + box.right, top + box.bottom
            pen.rounded_rectangle(corners, 10, fill, "#8A939F" if tone is Tone.UNKNOWN else None)
            x, y = corners[0] + _PADDING, corners[1] + _PADDING // 2
            middle = y + round(words.size * 0.7)
            if tone is Tone.REASSURING:
                pen.line([(x + dx, middle + dy) for dx, dy in _TICK], ink, 3, "curve")
            elif tone in _SIGNS:
                pen.text((x + 7, middle), _SIGNS[tone], ink, font(words.size, True), "mm")
            words.draw(pen, x + _indent(tone), y)


def answer_row(answers: Sequence[Answer], width: int, size: int) -> AnswerRow:
    labels = []
    left = top = bottom = 0
    for answer in answers:
        around = 2 * _PADDING + _indent(answer.tone)
        ink, _ = _INK_AND_FILL[answer.tone]
        words = typeset([TextRun(answer.text, True)], width - around, size, ink)
        if left and left + words.width + around > width:
            left, top = 0, bottom + _GAP
        box = Box(left, top, left + words.width + around, top + words.height + _PADDING)
        labels.append((box, answer.tone, words))
        left, bottom = box.right + _GAP, max(bottom, box.bottom)
    return AnswerRow(labels)


def _indent(tone: Tone) -> int:
    return 0 if tone is Tone.NEUTRAL else _SIGN_WIDTH
