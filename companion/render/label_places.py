"""Where the labels of marks go on a picture, so that none hides another."""

import math
from collections.abc import Iterator, Sequence

from companion.core.geometry import Box

_HEIGHT, _ON_OUTLINE, _GAP = 26, 4, 2
_ROWS_AWAY = 12


def label_places(boxes: Sequence[Box], widths: Sequence[int], picture: Box) -> list[Box | None]:
    """A place for each box's label, or None where the picture has no room left."""
    places: list[Box | None] = []
    for box, width in zip(boxes, widths, strict=True):
        taken = [place.grown(_GAP) for place in places if place]
        free = (
            place
            for place in _candidates(box, width, picture, taken)
            if not any(place.intersect(other).area for other in taken)
        )
        places.append(min(free, key=lambda place: _cost(place, box, boxes), default=None))
    return places


def _candidates(box: Box, width: int, picture: Box, taken: list[Box]) -> Iterator[Box]:
    """The box's corners first, then beside other labels, then rows further and further off."""
    beside = [place.right for place in taken if place.intersect(box.grown(_HEIGHT)).area]
    for row in range(_ROWS_AWAY):
        away = row * (_HEIGHT + _GAP) - _ON_OUTLINE
        for top in (box.top - _HEIGHT - away, box.bottom + away):
            for left in (box.left, *beside, box.right - width):
                x = max(0, min(left, picture.right - width))
                y = max(0, min(top, picture.bottom - _HEIGHT))
                yield Box(x, y, x + width, y + _HEIGHT)


def _cost(place: Box, box: Box, boxes: Sequence[Box]) -> float:
    """The marked pixels that a label would hide, and its distance from its own mark."""
    hidden = sum(place.intersect(other.grown(-_ON_OUTLINE)).area for other in boxes)
    between = place.intersect(box)
    apart = math.hypot(max(0, between.left - between.right), max(0, between.top - between.bottom))
    return hidden + apart * place.width / 2
