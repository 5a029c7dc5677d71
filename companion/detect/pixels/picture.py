"""A screen's picture at one working scale, with the keyboard and our own marks painted out."""

from collections.abc import Iterable
from functools import cached_property

import cv2
import numpy as np

from companion.core.geometry import Box
from companion.detect.clues import dp
from companion.files.images import Pixels

DP = 720 / 390  # working pixels in a dp: a phone's picture becomes 720 across
_MAX_WIDTH, _MAX_HEIGHT, _MAX_ENLARGEMENT = 2400, 40_000, 2.0
_EDGE = 22  # levels between neighbours; more than JPEG noise and shadows
_BLACK, _DIM, _BRIGHT = 12, 150, 225


class ScaledPicture:
    """Its boxes are in working pixels: `scale` of them to one of the screen's."""

    def __init__(self, image: Pixels, screen: Box, hidden: Iterable[Box] = ()) -> None:
        self.scale = min(
            DP / dp(screen),
            _MAX_WIDTH / screen.width,
            _MAX_HEIGHT / screen.height,
            _MAX_ENLARGEMENT * image.shape[1] / screen.width,
        )
        width, height = (max(1, round(side * self.scale)) for side in screen[2:])
        self.box = Box(0, 0, width, height)
        self.rgb = resized(image, width, height)
        self.hidden = [box.scaled(self.scale).grown(2).intersect(self.box) for box in hidden]
        self.paint_out(self.rgb, self.hidden)

    def crop(self, box: Box, of: Pixels | None = None) -> Pixels:
        box = box.intersect(self.box)
        plane = self.rgb if of is None else of
        return plane[box.top : box.top + box.height, box.left : box.left + box.width]

    def paint_out(self, rgb: Pixels, boxes: Iterable[Box]) -> None:
        """Fills each box with the colour that surrounds it."""
        for box in boxes:
            if (around := self.crop(box.grown(1), rgb)).size:
                rim = np.concatenate([around[0], around[-1], around[:, 0], around[:, -1]])
                self.crop(box, rgb)[:] = np.median(rim, axis=0)

    @cached_property
    def grey(self) -> Pixels:
        return np.asarray(cv2.cvtColor(self.rgb, cv2.COLOR_RGB2GRAY))

    @cached_property
    def contrast(self) -> Pixels:
        """How sharply the colour changes at each pixel, the same in light and dark themes."""
        red, green, blue = cv2.split(cv2.morphologyEx(self.rgb, cv2.MORPH_GRADIENT, _SQUARE))
        return np.asarray(cv2.max(cv2.max(red, green), blue))

    @cached_property
    def edges(self) -> Pixels:
        return (self.contrast > _EDGE).view(np.uint8)

    def is_black(self) -> bool:
        """A secure window is captured black, though the system bars may still show."""
        across, down = self.box.width // 10, self.box.height // 10
        middle = self.grey[down : self.box.height - down, across : self.box.width - across]
        return bool(middle.max() <= _BLACK) and self.edges.mean() < 0.01

    def is_blank(self, box: Box) -> bool:
        return not (self.crop(box, self.contrast) > _EDGE // 2).any()

    def is_dimmed(self, box: Box) -> bool:
        """Whether the box lies in the shade that a bright dialog or sheet casts on the page."""
        return self._has_shade and self.crop(box).max(initial=0) < _DIM

    @cached_property
    def _has_shade(self) -> bool:
        sample = self.rgb[::8, ::8].max(axis=2)
        shaded_rows = (sample.max(axis=1) < _DIM) & (np.median(sample, axis=1) > 40)
        return bool((sample > _BRIGHT).mean() > 0.08 and shaded_rows.mean() > 0.2)


_SQUARE = np.ones((3, 3), np.uint8)


def resized(image: Pixels, width: int, height: int) -> Pixels:
    # Averaging is several times slower, and only needed where pixels would be skipped.
    method = cv2.INTER_AREA if image.shape[1] > 2 * width else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(image, (width, height), interpolation=method))


def blobs(mask: Pixels) -> list[Box]:
    """The box of each connected part of a mask."""
    outlines, family = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = (outline for index, outline in enumerate(outlines) if family[0, index, 3] < 0)
    return [
        Box(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, outer)
    ]
