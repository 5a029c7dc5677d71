"""The lines lately read in one app, so that `live` need not read them again after a scroll."""

from collections import deque
from collections.abc import Callable, Sequence
from threading import Lock
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.core.geometry import Box
from companion.core.screen import Line
from companion.files.images import Pixels

Grey = NDArray[np.float32]

_KEPT_LINES = 150
_SLACK = 8  # pixels by which the edges of a line's box vary from one picture to the next
_NOISE = 5  # grey levels that JPEG adds
_EDGE_NOISE = 0.1  # and the share of the nearby contrast that resampling adds


class _ReadLine(NamedTuple):
    line: Line
    around: Box  # the line's box with a margin
    grey: Grey  # of `around`


class RecentLines:
    """Lines are found afresh in every picture. Only the reading of one is reused, and only where
    its pixels show the same letters. Safe to call from several threads."""

    def __init__(self) -> None:
        self._app = ""
        self._lines: deque[_ReadLine] = deque(maxlen=_KEPT_LINES)
        self._lock = Lock()

    def read(
        self,
        app: str,
        rgb: Pixels,
        boxes: Sequence[Box],
        hidden: Sequence[Box],
        ocr: Callable[[Pixels, Sequence[Box]], list[Line]],
    ) -> list[Line]:
        """A line for each box, from `ocr` where none is remembered. `hidden` is painted out."""
        with self._lock:
            if app != self._app:
                self._app, self._lines = app, deque(maxlen=_KEPT_LINES)
            remembered, earlier = self._lines, list(self._lines)
        grey = cv2.GaussianBlur(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), (5, 5), 0.9)
        visible = np.ones(grey.shape, np.bool_)
        for box in hidden:
            _crop(visible, box.grown(2))[:] = False  # the blur spreads the paint
        lines = {
            box: _moved(old.line, box)
            for box in boxes
            if (old := next((o for o in earlier if _shows(o, box, grey, visible)), None))
        }
        new = [box for box in boxes if box not in lines]
        lines |= zip(new, ocr(rgb, new), strict=True)
        whole = Box(0, 0, grey.shape[1], grey.shape[0])
        with self._lock:
            for box in new:
                if _crop(visible, box).all():
                    around = box.grown(_SLACK).intersect(whole)
                    pixels = _crop(grey, around).astype(np.float32)
                    remembered.appendleft(_ReadLine(lines[box], around, pixels))
        return [lines[box] for box in boxes]


def _shows(old: _ReadLine, box: Box, grey: NDArray[Any], visible: NDArray[np.bool_]) -> bool:
    """Whether the box holds the old line, perhaps further up or down."""
    was = old.line.box
    if max(abs(was.left - box.left), abs(was.right - box.right)) > _SLACK:
        return False
    if abs(was.height - box.height) > _SLACK or old.around.height < box.height:
        return False
    both = Box(min(was.left, box.left), box.top, max(was.right, box.right), box.bottom)
    columns = slice(both.left - old.around.left, both.right - old.around.left)
    now, before = _crop(grey, both).astype(np.float32), old.grey[:, columns]
    seen = _crop(visible, both)
    # One of our labels may cover the edge of a line, but never a whole letter.
    if now.shape != (box.height, before.shape[1]) or seen.mean(axis=0).min() < 0.5:
        return False
    mask = None if seen.all() else seen.astype(np.float32)
    top = _lowest_point(cv2.matchTemplate(before, now, cv2.TM_SQDIFF, mask=mask).ravel())
    up = np.array([[1, 0, 0], [0, 1, -top]], np.float32)
    aligned = cv2.warpAffine(
        before, up, (both.width, both.height), None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE
    )
    allowed = _NOISE + _EDGE_NOISE * cv2.morphologyEx(now, cv2.MORPH_GRADIENT, np.ones((5, 5)))
    return bool((np.abs(aligned - now) <= allowed)[seen].all())


def _lowest_point(errors: NDArray[Any]) -> float:
    """Found between rows too, as a scaled picture scrolls by fractions of a pixel."""
    row = int(errors.argmin())
    if not 0 < row < len(errors) - 1:
        return row
    above, at, below = errors[row - 1 : row + 2].tolist()
    return float(row + (above - below) / (2 * (above - 2 * at + below)))


def _moved(line: Line, box: Box) -> Line:
    across = (line.box.left + center * line.box.width for center in line.centers)
    return line._replace(box=box, centers=tuple((x - box.left) / box.width for x in across))


def _crop(plane: NDArray[Any], box: Box) -> NDArray[Any]:
    return plane[max(0, box.top) : box.bottom, max(0, box.left) : box.right]
