"""Reads a picture: the text that the tree does not explain, the icons, and field outlines."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect.clues import Icon
from companion.detect.icons.classifier import IconClassifier
from companion.detect.layout import Outlines
from companion.detect.pixels.icon_shapes import propose
from companion.detect.pixels.ocr import Ocr
from companion.detect.pixels.outlines import find_outlines
from companion.detect.pixels.passages import keyboard_top
from companion.detect.pixels.picture import DP, ScaledPicture
from companion.detect.pixels.recent import RecentLines
from companion.files.images import Pixels

Rows = NDArray[np.bool_]

_STATUS_BAR = 27 * DP
_SMALLEST_TEXT = 7 * DP  # below this it is the print on a product or a book cover
_ROW_MARGIN = round(7 * DP)
_MIN_STROKES = 6  # in a row of pixels; a frame's two sides make four


@dataclass
class PixelReading:
    """What a picture holds. Boxes are in the screen's pixels."""

    lines: list[Line] = field(default_factory=list)
    icons: list[Icon] = field(default_factory=list)
    outlines: Outlines = field(default_factory=lambda: Outlines([], []))


class PixelReader:
    """Safe to call from several threads. Without `recent`, it keeps nothing between pictures."""

    def __init__(self, recent: RecentLines | None = None) -> None:
        self._ocr = Ocr()
        self._classifier = IconClassifier()
        self._recent = recent

    def read(
        self, picture: ScaledPicture, explained: Sequence[Box], app: str | None = None
    ) -> PixelReading:
        """`explained` are the boxes whose text the tree gives, and `app` drew the screen."""
        explained = [box.scaled(picture.scale) for box in explained]
        lines = self._lines(picture, explained, app)
        keyboard = keyboard_top(lines) or picture.box.bottom
        # OCR reads many an icon as one sign.
        texts = explained + [line.box for line in lines if len(line.text) > 1]
        icons = self._icons(picture, texts, keyboard)
        back = 1 / picture.scale
        return PixelReading(
            [
                line._replace(box=line.box.scaled(back))
                for line in lines
                if line.box.top < keyboard and not _within(line.box, explained)
            ],
            [icon._replace(box=icon.box.scaled(back)) for icon in icons],
            Outlines(*([box.scaled(back) for box in boxes] for boxes in find_outlines(picture))),
        )

    def every_line(self, picture: ScaledPicture) -> list[Line]:
        boxes = self._ocr.find(picture.rgb, np.ones(picture.box.height, dtype=np.bool_))
        lines = self._ocr.read(picture.rgb, sorted(boxes, key=lambda box: (box.top, box.left)))
        return [line._replace(box=line.box.scaled(1 / picture.scale)) for line in lines]

    def _lines(self, picture: ScaledPicture, explained: list[Box], app: str | None) -> list[Line]:
        rgb = picture.rgb.copy()
        picture.paint_out(rgb, explained)
        boxes = [
            box
            for box in self._ocr.find(rgb, _widened(_inked_rows(rgb), _ROW_MARGIN))
            if box.height >= _SMALLEST_TEXT and _belongs_to_app(picture, box)
        ]
        if self._recent and app:
            return self._recent.read(app, rgb, boxes, picture.hidden, self._ocr.read)
        return self._ocr.read(rgb, boxes)

    def _icons(self, picture: ScaledPicture, lines: list[Box], keyboard: int) -> list[Icon]:
        boxes = [
            box
            for box in propose(picture, lines)
            if box.top < keyboard and _belongs_to_app(picture, box)
        ]
        guesses = self._classifier.classify([picture.crop(box.grown(3)) for box in boxes])
        return [Icon(box, *guess) for box, guess in zip(boxes, guesses, strict=True)]


def _belongs_to_app(picture: ScaledPicture, box: Box) -> bool:
    return box.center[1] > _STATUS_BAR and not picture.is_dimmed(box)


def _within(box: Box, others: Sequence[Box]) -> bool:
    return any(box.share_inside(other) > 0.7 for other in others)


def _inked_rows(rgb: Pixels) -> Rows:
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    steps = cv2.absdiff(grey, np.roll(grey, 2, axis=1)) > 10
    rows: Rows = np.count_nonzero(steps[:, 1:] & ~steps[:, :-1], axis=1) >= _MIN_STROKES
    return rows


def _widened(rows: Rows, by: int) -> Rows:
    column = cv2.dilate(rows.view(np.uint8)[:, np.newaxis], np.ones((2 * by + 1, 1), np.uint8))
    return np.asarray(column[:, 0] > 0)
