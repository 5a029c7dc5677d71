"""Telling a new screen from a near-copy of one that is already saved."""

import hashlib
import re
from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from companion.core.screen import Line, Screen
from companion.core.system_windows import SYSTEM_UI
from companion.store.sessions.records import Look

_GRID = (16, 32)
_STATUS_BAR = 0.04  # of the height: its clock and icons change by themselves
_CHANGED_LEVELS = 6
# With the same words, a banner or spinner may move. With no words, the pixels are all we have.
_CELLS_WITH_WORDS, _CELLS_WITHOUT = 50, 3
_WORDLESS = "none"
_LARGEST_BANNER = 0.25  # of the screen
_LEGIBLE = 0.9


def look_of(screen: Screen, lines: Sequence[Line] = ()) -> Look:
    """`lines` are the picture's text. Numbers are left out, so that a countdown is one screen."""
    texts = [
        re.sub(r"\d+", "", text)
        for node in screen.nodes
        if node.package != SYSTEM_UI
        for text in (node.text, node.hint, node.description)
        if text
    ]
    texts += _words_outside_tree(screen, lines)
    joined = "\n".join([screen.app or "", *sorted(set(texts))]).encode(errors="replace")
    words = hashlib.sha256(joined).hexdigest()[:16] if texts else _WORDLESS
    if screen.image is None:
        return Look(words, b"")
    image = Image.fromarray(screen.image[round(len(screen.image) * _STATUS_BAR) :])
    return Look(words, image.resize(_GRID, Image.Resampling.BOX).convert("L").tobytes())


def alike(first: Look, second: Look) -> bool:
    if first.words != second.words or len(first.shades) != len(second.shades):
        return False
    one, other = (np.frombuffer(look.shades, np.uint8).astype(int) for look in (first, second))
    changed = int(np.count_nonzero(abs(one - other) > _CHANGED_LEVELS))
    return changed <= (_CELLS_WITHOUT if first.words == _WORDLESS else _CELLS_WITH_WORDS)


def identical(first: Screen, second: Screen) -> bool:
    """Whether nothing but the status bar differs, so that there is nothing new to read."""
    if (first.app, first.nodes) != (second.app, second.nodes):
        return False
    if first.image is None or second.image is None:
        return first.image is second.image
    top = round(len(first.image) * _STATUS_BAR)
    return np.array_equal(first.image[top:], second.image[top:])


def _words_outside_tree(screen: Screen, lines: Sequence[Line]) -> Iterator[str]:
    """What a web page or a canvas says. The words on a banner change by themselves."""
    accounted_for = [
        node.box
        for node in screen.nodes
        if (node.text or node.hint or "Image" in node.class_name)
        and node.box.area < _LARGEST_BANNER * screen.box.area
    ]
    for line in lines:
        if (
            line.confidence >= _LEGIBLE
            and line.box.center[1] > screen.height * _STATUS_BAR
            and all(line.box.share_inside(box) <= 0.5 for box in accounted_for)
        ):
            yield from re.findall(r"[^\W\d_]{3,}", line.text.lower())
