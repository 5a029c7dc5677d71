"""A rough likeness of the overlay, so that screenshots hold our own marks as a phone's do."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.core.geometry import Box
from companion.core.overlay import Overlay
from companion.files.images import Pixels

Patch = tuple[Box, str, str, str]  # where, its colour, its text and the text's colour


def patches(overlay: Overlay, width: int, height: int) -> list[Patch]:
    """The strokes, the badges and the chip."""
    dp = max(1, round(min(width, height) / 400))
    painted: list[Patch] = []
    for mark in overlay.marks:
        if mark.folded:
            continue
        left, top, right, bottom = mark.box
        strokes = (
            Box(left, top, right, top + 2 * dp),
            Box(left, bottom - 2 * dp, right, bottom),
            Box(left, top, left + 2 * dp, bottom),
            Box(right - 2 * dp, top, right, bottom),
        )
        badge = Box(left, top - 16 * dp, left + (8 + 7 * len(mark.label)) * dp, top)
        painted += [(stroke, mark.color, "", "") for stroke in strokes]
        painted.append((badge, mark.color, mark.label, mark.ink))
    if overlay.cards:
        chip = Box(width - 40 * dp, height // 2, width - 8 * dp, height // 2 + 32 * dp)
        painted.append((chip, "#202124", str(len(overlay.cards)), "#FFFFFF"))
    return [patch for patch in painted if patch[0].area]


def paint(pixels: Pixels, painted: list[Patch]) -> Pixels:
    image = Image.fromarray(pixels)
    pen = ImageDraw.Draw(image)
    for box, color, text, ink in painted:
        pen.rectangle((box.left, box.top, box.right - 1, box.bottom - 1), fill=color)
        if text:
            pen.text(box.center, text, ink, ImageFont.load_default(box.height * 0.7), anchor="mm")
    return np.asarray(image)
