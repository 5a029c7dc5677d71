"""The places of marks' labels on a page, as CSS that scales with the picture."""

from collections.abc import Sequence

from companion.core.geometry import Box
from companion.core.overlay import Mark
from companion.render.label_places import label_places

# Labels are placed on a picture of this width. At a page's usual size, the font is then 10 pixels.
_PORTRAIT_WIDTH, _LANDSCAPE_WIDTH = 612, 1224
_FONT, _LETTER, _PADDING = 18, 11, 18  # room enough for a wide bold font
_OUTLINE = 7  # lies this far outside a mark's box


def label_styles(marks: Sequence[Mark], width: int, height: int) -> list[str]:
    """For each mark, the variables that base.css reads. `--x` and `--y` are from its corner."""
    full_width = _LANDSCAPE_WIDTH if width > height else _PORTRAIT_WIDTH
    scale = full_width / max(1, width)
    boxes = [mark.box.scaled(scale) for mark in marks]
    places = label_places(
        [box.grown(_OUTLINE) for box in boxes],
        [_LETTER * len(mark.label) + _PADDING for mark in marks],
        Box(0, 0, width, height).scaled(scale),
    )
    return [
        _style(place, box, full_width) if place else "display: none"
        for box, place in zip(boxes, places, strict=True)
    ]


def _style(place: Box, box: Box, full_width: int) -> str:
    sizes = {
        "x": place.left - box.left,
        "y": place.top - box.top,
        "width": place.width,
        "height": place.height,
        "font": _FONT,
    }
    return "; ".join(f"--{name}: {100 * size / full_width:.2f}cqw" for name, size in sizes.items())
