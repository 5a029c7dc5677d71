"""Which views of a tree the user can see. A tree also lists pages under sheets and other pages."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from companion.core.geometry import Box
from companion.core.screen import Node, Screen
from companion.core.system_windows import SYSTEM_UI, is_address_bar, is_keyboard, keyboard_box

MAX_TEXTS = 600  # compared in pairs; several times what a crowded screen shows


def covered_boxes(screen: Screen) -> list[Box]:
    """Where the keyboard, another system window or a browser's toolbar is."""
    toolbars = (
        Box(0, node.box.top, screen.width, node.box.bottom).grown(node.box.height // 3)
        for node in screen.nodes
        if is_address_bar(node.resource_id)
    )
    keyboard = screen.keyboard or keyboard_box(screen.nodes)
    return [box for box in (keyboard, *screen.covers, *toolbars) if box]


def visible_boxes(screen: Screen) -> dict[int, Box]:
    """The visible part of each visible view, by its index."""
    nodes = screen.nodes
    covers = covered_boxes(screen)
    windows: dict[int, Box] = {}
    boxes: dict[int, Box] = {}
    for index, node in enumerate(nodes):
        window = windows.get(node.parent, screen.box)
        box = node.box.intersect(window)
        windows[index] = box if node.scrollable or "WebView" in node.class_name else window
        foreign = is_keyboard(node.package) or (node.package == SYSTEM_UI != screen.app)
        shown = box.area > 0.3 * node.box.area or box.area > 0.2 * screen.box.area
        if shown and not foreign and all(box.share_inside(cover) < 0.5 for cover in covers):
            boxes[index] = box
    for index in _covered_by_other_pages(nodes, boxes):
        del boxes[index]
    return boxes


def lineage(nodes: Sequence[Node], index: int) -> list[int]:
    """The view and its ancestors, upwards."""
    line = [index]
    while 0 <= (parent := nodes[line[-1]].parent) < line[-1]:
        line.append(parent)
    return line


def _covered_by_other_pages(nodes: Sequence[Node], boxes: dict[int, Box]) -> set[int]:
    """A tree does not say which views are opaque. But no app draws text over text, so where the
    texts of two branches collide more than once, the later branch is a page over the earlier."""
    texts = [index for index in boxes if nodes[index].text.strip()][:MAX_TEXTS]
    lines = {index: lineage(nodes, index)[::-1] for index in texts}
    parents = {above for line in lines.values() for above in line[:-1]}
    texts = [index for index in texts if index not in parents]
    collisions: dict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    for under, over in _colliding([boxes[index] for index in texts]):
        paths = zip(lines[texts[under]], lines[texts[over]], strict=False)
        branches = next(pair for pair in paths if pair[0] != pair[1])
        collisions[branches][over] += 1
    pages: dict[int, list[Box]] = defaultdict(list)
    for (lower, upper), upper_texts in collisions.items():
        if len(upper_texts) > 1:
            pages[lower].append(nodes[upper].box)
    buried, over_view = set(), dict[int, list[Box]]()
    for index, node in enumerate(nodes):
        over_view[index] = pages.get(index, []) + over_view.get(node.parent, [])
        if index in boxes and any(boxes[index].share_inside(p) > 0.5 for p in over_view[index]):
            buried.add(index)
    return buried


def _colliding(boxes: list[Box]) -> list[list[int]]:
    edges = np.array(boxes, dtype=np.float64).reshape(-1, 4)
    starts, ends = edges[:, :2], edges[:, 2:]
    common = (np.minimum(ends[:, None], ends) - np.maximum(starts[:, None], starts)).clip(0)
    areas = (ends - starts).prod(axis=1)
    collide = common.prod(axis=2) > 0.4 * np.minimum(areas[:, None], areas)
    pairs: list[list[int]] = np.argwhere(np.triu(collide, 1))[:MAX_TEXTS].tolist()
    return pairs
