"""Where other windows show the user's words: notifications, and the keyboard's suggestions."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import reduce

from companion.blanking.vocabulary import words
from companion.core.geometry import Box
from companion.core.screen import Line, Screen
from companion.core.system_windows import SYSTEM_UI, keyboard_box

_SHADE_IDS = re.compile(
    "notification_?(?:stack|panel|row|shade)|expandableNotificationRow|heads_?up|quick_settings"
    "|quick_qs|qs_frame|keyguard_status",
    re.I,
)
# With each row's place from the top. QWERTZ is near enough to QWERTY, and AZERTY is not.
_KEY_ROWS = [
    *enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm")),
    (0, "azertyuiop"),
    (1, "qsdfghjklm"),
]
BAR_SHARE = 0.07  # of the screen's longer side: more than a status or navigation bar takes


def find_notifications(screen: Screen) -> list[Box]:
    bar = round(max(screen.width, screen.height) * BAR_SHARE)
    system = [node for node in screen.nodes if node.package == SYSTEM_UI]
    # A window that the system draws over an app may fill the screen, with only a little in it.
    worded = [
        node.box
        for node in system
        if (node.text or node.description) and node.box.intersect(screen.box.grown(-bar)).area
    ]
    shade = [n.box for n in system if _SHADE_IDS.search(n.resource_id) and n.box.height > bar]
    if screen.app == SYSTEM_UI and shade:
        return [screen.box]
    if worded:
        around = reduce(Box.union, worded).grown(bar // 2)
        return [*screen.covers, Box(0, around.top, screen.width, around.bottom)]
    return list(screen.covers)


def find_keyboard(screen: Screen, lines: Sequence[Line]) -> Box | None:
    """From the phone, the tree, or else the rows of keys in the picture."""
    if screen.keyboard:
        return screen.keyboard
    # Some keyboards put a tappable view over the whole screen.
    if keys := keyboard_box(node for node in screen.nodes if node.box.top > screen.height / 4):
        return Box(0, keys.top, screen.width, screen.height)
    return _keyboard_in_pixels(screen, lines)


def _keyboard_in_pixels(screen: Screen, lines: Sequence[Line]) -> Box | None:
    low = [line for line in lines if line.box.top > screen.height / 3]
    for number, row in _KEY_ROWS:
        for anchor in low:
            level = [
                line for line in low if anchor.box.top < line.box.center[1] < anchor.box.bottom
            ]
            level.sort(key=lambda line: line.box.left)
            letters = [c for line in level for c in "".join(words(line.text)) if c.isalpha()]
            in_order = sum(
                run.size for run in SequenceMatcher(a=row, b=letters).get_matching_blocks()
            )
            if in_order >= 0.7 * len(row) and len(letters) <= in_order + 1:
                key_height = min(screen.width, screen.height) * 0.15
                top = anchor.box.top - (number + 2.3) * key_height  # a number row and suggestions
                return Box(0, round(top), screen.width, screen.height)
    return None
