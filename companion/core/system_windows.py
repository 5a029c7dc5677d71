"""The parts of Android that share a view tree with the app: the bars and the keyboard."""

from collections.abc import Iterable
from functools import reduce

from companion.core.geometry import Box
from companion.core.screen import Node

SYSTEM_UI = "com.android.systemui"

_KEYBOARD_WORDS = ("inputmethod", "honeyboard", "swiftkey")


def is_keyboard(package: str) -> bool:
    return any(word in package for word in _KEYBOARD_WORDS)


def keyboard_box(nodes: Iterable[Node]) -> Box | None:
    """Where the keys are, in a dump of all windows. The keyboard's own root may fill the screen."""
    keys = [node.box for node in nodes if node.clickable and is_keyboard(node.package)]
    return reduce(Box.union, keys) if keys else None
