"""The phone's picture without our own overlay, as the page draws the marks itself."""

from functools import cached_property

import cv2
import numpy as np

from companion.core.geometry import Box
from companion.core.screen import Screen
from companion.files.images import Pixels
from companion.render.pages import picture_url

_BLEED = 3  # pixels round a mask that JPEG has tinted
_NOTICEABLE = 24  # a difference in a colour channel that is more than JPEG's noise
_SAME_PICTURE_SHARE = 0.02  # of its pixels may differ


class Picture:
    """Cheap to make: the work is done when a page first asks for `url`."""

    def __init__(self, screen: Screen, pixels: Pixels, before: "Picture | None") -> None:
        self.pixels, self._app = pixels, screen.app
        scale = pixels.shape[1] / max(1, screen.width)
        self._masks = [box.scaled(scale).grown(_BLEED) for box in screen.masks]
        # A screen's first picture is taken before its marks are drawn, so it shows what is under
        # them in the later ones. Only that one is kept, never a chain.
        self._first: Picture | None = None
        if before and before._app == screen.app and before.pixels.shape == pixels.shape:
            first = before._first or before
            if self._masks and self._looks_like(first):
                self._first = first

    @cached_property
    def url(self) -> str:
        return picture_url(self._clean())

    def _clean(self) -> Pixels:
        if not self._masks:
            return self.pixels
        pixels, painted = self.pixels.copy(), self._painted()
        if self._first:
            known = painted & ~self._first._painted()
            pixels[known] = self._first.pixels[known]
            painted &= ~known
        return np.asarray(cv2.inpaint(pixels, painted.view(np.uint8), 3, cv2.INPAINT_NS))

    def _painted(self) -> np.ndarray:
        height, width = self.pixels.shape[:2]
        painted = np.zeros((height, width), bool)
        for mask in self._masks:
            box = mask.intersect(Box(0, 0, width, height))
            if box.area:
                painted[box.top : box.bottom, box.left : box.right] = True
        return painted

    def _looks_like(self, other: "Picture") -> bool:
        sample = np.s_[::4, ::4]
        difference = np.abs(self.pixels[sample].astype(np.int16) - other.pixels[sample])
        differs = (difference.max(axis=-1) > _NOTICEABLE) & ~(
            self._painted()[sample] | other._painted()[sample]
        )
        return bool(differs.mean() < _SAME_PICTURE_SHARE)
