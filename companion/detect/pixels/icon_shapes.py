"""Where icons may be: compact shapes that stand clear of their surroundings."""

from collections.abc import Sequence

import cv2
import numpy as np

from companion.core.geometry import Box
from companion.detect.pixels.picture import DP, ScaledPicture, blobs

# The paper keeps shapes of 5 to 10% of the screen. Real icons are 12 to 56 dp, well under 1%.
_SMALLEST, _LARGEST, _LARGEST_AVATAR = 10 * DP, 72 * DP, 190 * DP
_JOINS = (3, 9)  # gaps, in pixels, across which strokes count as one shape
_STRONG_EDGE = 70  # frees an icon from a patterned or shaded ground
_MARGIN = 4
_TALLEST_WORD = 17 * DP  # but for headings


def propose(picture: ScaledPicture, lines: Sequence[Box]) -> list[Box]:
    """`lines` are the boxes of text, whose letters and words are no icons."""
    strong = (picture.contrast > _STRONG_EDGE).view(np.uint8)
    found: list[Box] = []
    for edges, join in ((picture.edges, _JOINS[1]), (picture.edges, _JOINS[0]), (strong, 7)):
        joined = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((join, join), np.uint8))
        for box in blobs(np.asarray(joined)):
            if not _icon_shaped(box) or box in found or _in_text(picture, box, lines):
                continue
            near = [other for other in found if abs(other.top - box.top) < 0.3 * box.height]
            if all(box.iou(other) < 0.7 for other in near) and _stands_clear(picture, box):
                found.append(box)
    return found


def _icon_shaped(box: Box) -> bool:
    short, long = sorted((box.right - box.left, box.bottom - box.top))
    if long > _LARGEST:
        return long < _LARGEST_AVATAR and short > 0.95 * long
    return long >= _SMALLEST and short > 0.42 * long


def _stands_clear(picture: ScaledPicture, box: Box) -> bool:
    """Part of a photograph, a map or a word has more detail right next to it."""
    outer, inner = (picture.crop(box.grown(by), picture.edges) for by in (_MARGIN + 1, 1))
    busy = np.count_nonzero(outer) - np.count_nonzero(inner)
    return bool(busy <= 0.14 * (outer.size - inner.size))


def _in_text(picture: ScaledPicture, box: Box, lines: Sequence[Box]) -> bool:
    """A text's box often takes in the icon beside it, but a word has closer neighbours."""
    level = [line for line in lines if line.top < box.bottom and box.top < line.bottom]
    if not any(box.share_inside(line) > 0.6 and line.width > 1.5 * box.width for line in level):
        return False
    # In a field, an icon of full size may be close to the frame, the hint or another icon.
    space = round((0.2 if box.height > _TALLEST_WORD else 0.5) * box.height)
    before = Box(box.left - space, box.top, box.left - 1, box.bottom)
    after = Box(box.right + 1, box.top, box.right + space, box.bottom)
    return any(picture.crop(side, picture.edges).any() for side in (before, after))
