"""Telling a new screen from a near-duplicate of one that is already saved."""

import hashlib
import re

import numpy as np
from PIL import Image

from companion.core.screen import Screen
from companion.core.system_windows import SYSTEM_UI
from companion.store.sessions.records import Look

_GRID = (16, 32)
_STATUS_BAR = 0.04  # of the height: its clock and icons change by themselves
_CHANGED_LEVELS = 6
# With the same words, a banner or spinner may move. With no words, the pixels are all we have.
_CELLS_WITH_WORDS, _CELLS_WITHOUT = 50, 3
_WORDLESS = "none"


def look_of(screen: Screen) -> Look:
    """Numbers are left out of the words, so that a countdown is one screen."""
    texts = [
        re.sub(r"\d+", "", text)
        for node in screen.nodes
        if node.package != SYSTEM_UI
        for text in (node.text, node.hint, node.description)
        if text
    ]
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
