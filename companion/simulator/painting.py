"""A rough likeness of what a phone's screenshots hold besides the app: our marks, transitions."""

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
    badges_end: dict[Box, int] = {}  # types that share a box have their badges side by side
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
        start = badges_end.get(mark.box, left)
        badge = Box(start, top - 16 * dp, start + (8 + 7 * len(mark.label)) * dp, top)
        badges_end[mark.box] = badge.right + 2 * dp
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


def sliding(outgoing: Pixels, incoming: Pixels) -> Pixels:
    """Halfway through a transition between two windows."""
    image = Image.fromarray(incoming)
    image.paste(Image.fromarray(outgoing), (-outgoing.shape[1] // 2, 0))
    return np.asarray(image)


def window_alone(pixels: Pixels, window: Box) -> Pixels:
    """A screenshot of one window, in its place on a plain ground."""
    image = Image.new("RGB", pixels.shape[1::-1], "#C8CCD2")
    image.paste(Image.fromarray(pixels).crop(window), window[:2])
    return np.asarray(image)
