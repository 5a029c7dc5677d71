"""Grids of sites and apps, whose names ask for nothing."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.datatypes import DataType
from companion.detect.clues import Clue
from companion.detect.layout import Layout
from companion.detect.wording import word_count

_LEAST_COLUMNS, _LEAST_ROWS = 4, 2
_CAPTION_WORDS = 2
_ROW_PITCH_DP = 130  # at most


def without_shortcuts(clues: Sequence[Clue], layout: Layout) -> list[Clue]:
    """A grid with a network's name among its captions is a browser's shortcuts or a list of
    apps, so "Gmail" and "PayPal" in it are names too."""
    captions = [c for c in clues if c.role == "text" and word_count(c.text) <= _CAPTION_WORDS]
    in_rows = [caption for caption in captions if _row_size(caption, captions) >= _LEAST_COLUMNS]
    grid = [caption for caption in in_rows if _column_size(caption, in_rows, layout) >= _LEAST_ROWS]
    if not any(DataType.SOCIAL_MEDIA in caption.types for caption in grid):
        return list(clues)
    return [replace(clue, types=()) if clue in grid else clue for clue in clues]


def _row_size(caption: Clue, captions: Sequence[Clue]) -> int:
    return sum(caption.box.top < other.box.center[1] < caption.box.bottom for other in captions)


def _column_size(caption: Clue, captions: Sequence[Clue], layout: Layout) -> int:
    x, y = caption.box.center
    return sum(
        abs(other.box.center[0] - x) < 10 * layout.dp
        and abs(other.box.center[1] - y) < _ROW_PITCH_DP * layout.dp
        for other in captions
    )
