"""What has changed on a screen that stays in front, and which of its marks outlast the change."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

import numpy as np

from companion.core.context import Context, Detection
from companion.core.geometry import Box
from companion.core.screen import Node, Screen
from companion.jobs.live.states import Marked

_FEW_TEXTS = 3
_CANVAS_SHARE = 0.3  # of the screen
_CELL = 8  # pictures are compared in JPEG's own blocks
_NOISE = 48  # of 255; JPEG's errors stay below it
_FEWEST_CELLS = 16  # fewer change when a clock ticks, and more when a word is replaced


def can_change_unseen(screen: Screen) -> bool:
    """Whether the picture may change while the tree does not, as in a game, a map or a prompt."""
    texts = sum(bool(_words(node)) for node in screen.nodes)
    return texts < _FEW_TEXTS or any(
        node.box.intersect(screen.box).area > _CANVAS_SHARE * screen.box.area
        for node in _leaves(screen.nodes)
        if not node.text
    )


def looks_different(old: Screen, new: Screen) -> bool:
    """Compares the pictures, leaving out where our own overlay is in either."""
    if old.image is None or new.image is None or old.image.shape != new.image.shape:
        return True
    moved = (np.maximum(old.image, new.image) - np.minimum(old.image, new.image)) > _NOISE
    scale = moved.shape[1] / new.width
    for mask in (*old.masks, *new.masks):
        left, top, right, bottom = (max(0, edge) for edge in mask.scaled(scale).grown(_CELL))
        moved[top:bottom, left:right] = False
    rows, columns = (side // _CELL for side in moved.shape[:2])
    cells = moved[: rows * _CELL, : columns * _CELL].reshape(rows, _CELL, columns, 3 * _CELL)
    return int(np.count_nonzero(cells.any(axis=(1, 3)))) >= _FEWEST_CELLS


def is_small_change(old: Screen, new: Screen) -> bool:
    """True if half of the views have stayed, or the changes keep to half of the screen."""
    before, now = _landmarks(old), _landmarks(new)
    changed = [box for box, _ in before ^ now]
    extent = reduce(Box.union, changed).area if changed else 0
    return (old.app, old.box) == (new.app, new.box) and (
        2 * len(before & now) >= min(len(before), len(now)) > 0 or 2 * extent <= new.box.area
    )


def carried_over(old: Marked, screen: Screen, from_tree: Detection) -> Detection:
    """What `old` found where the tree is the same, with what the new tree gives elsewhere."""
    if old.detection is old.from_tree:
        return from_tree
    changed = [box for box, _ in _landmarks(old.screen) ^ _landmarks(screen)]
    lost = [context for context in old.from_tree.contexts if context not in from_tree.contexts]
    kept = [
        context
        for context in old.detection.contexts
        if not _touches(context.box, changed) and not _repeats(context, lost)
    ]
    fresh = [
        context
        for context in from_tree.contexts
        if context not in old.from_tree.contexts or _touches(context.box, changed)
        if not _repeats(context, kept)
    ]
    contexts = sorted([*kept, *fresh], key=lambda context: (context.box.top, context.box.left))
    return Detection(old.detection.state, tuple(contexts))


def _landmarks(screen: Screen) -> set[tuple[Box, str]]:
    views = [*_leaves(screen.nodes), *filter(_words, screen.nodes)]
    windows = [box for box in (screen.keyboard, *screen.covers) if box]
    return {(view.box, _words(view)) for view in views} | {(box, "") for box in windows}


def _words(node: Node) -> str:
    return node.text + node.hint + node.description


def _leaves(nodes: Sequence[Node]) -> Iterator[Node]:
    parents = {node.parent for node in nodes}
    return (node for index, node in enumerate(nodes) if index not in parents)


def _touches(box: Box, others: Iterable[Box]) -> bool:
    return any(box.intersect(other).area for other in others)


def _repeats(context: Context, others: Iterable[Context]) -> bool:
    return _touches(context.box, (other.box for other in others if other.type is context.type))
