"""Cutting a permission dialog out of a screencap. What was typed behind it shows through the
dimming, and the dialog's tree, if it has one, does not say where."""

import numpy as np

from companion.core.geometry import Box
from companion.files.images import Pixels

_DIMMED_WHITE = 215  # Android dims what is behind a dialog by a fifth or more
_BAR_SHARE = 0.13  # of the short side; the system bars are not dimmed
_MARGIN_SHARE = 0.02
_COVER = 128


def prompt_alone(pixels: Pixels) -> Pixels | None:
    """Keeps the box round all that is not dimmed: a light dialog, or a dark one's words."""
    height, width = pixels.shape[:2]
    bar = round(_BAR_SHARE * min(width, height))
    side = bar if width > height else 0
    bright = np.asarray(pixels[bar : height - bar, side : width - side] > _DIMMED_WHITE)
    rows, columns = np.flatnonzero(bright.any((1, 2))), np.flatnonzero(bright.any((0, 2)))
    if not rows.size:
        return None
    box = Box(side + columns[0], bar + rows[0], side + columns[-1] + 1, bar + rows[-1] + 1)
    dialog = pixels[box.top : box.bottom, box.left : box.right]
    alone = np.full_like(pixels, _COVER)
    # OCR misses letters at a box's very edge, so the dialog's own colour is painted round it.
    left, top, right, bottom = (max(0, edge) for edge in box.grown(round(_MARGIN_SHARE * width)))
    alone[top:bottom, left:right] = np.median(dialog[::8, ::8], axis=(0, 1))
    alone[box.top : box.bottom, box.left : box.right] = dialog
    return alone
