"""Questions of position: whether a text is an icon's caption, a field's label, and so on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from companion.core.geometry import Box
from companion.detect.clues import dp, largest_mark


class Outlines(NamedTuple):
    frames: list[Box]  # the size of a field or a button
    rules: list[Box]  # level lines, such as the one under a field


@dataclass(frozen=True)
class Layout:
    screen: Box
    controls: Sequence[Box]  # from the tree
    outlines: Outlines  # from the pixels

    @cached_property
    def dp(self) -> float:
        return dp(self.screen)

    def fits(self, box: Box) -> bool:
        return box.area <= largest_mark(self.screen)

    def fitted(self, box: Box) -> Box:
        """The box on the screen, cut down to its middle rows where it is too large a mark."""
        box = box.intersect(self.screen)
        if self.fits(box):
            return box
        spare = (box.height - int(largest_mark(self.screen) / box.width)) // 2
        return box._replace(top=box.top + spare, bottom=box.bottom - spare)

    def share_a_control(self, one: Box, other: Box) -> bool:
        both = one.union(other)
        around = (*self.controls, *self.outlines.frames)
        return any(both.share_inside(control) > 0.85 and self.fits(control) for control in around)

    def is_caption(self, text: Box, icon: Box) -> bool:
        """Whether the text is centred under the icon, as in a tab or a grid."""
        centred = abs(icon.center[0] - text.center[0]) < 8 * self.dp and text.width < 130 * self.dp
        return centred and -8 * self.dp < text.top - icon.bottom < 20 * self.dp

    def in_a_bar(self, icon: Box) -> bool:
        """Whether it is the size of a control, and in the app bar or the tab bar."""
        at_an_end = icon.bottom < 110 * self.dp or icon.top > self.screen.bottom - 120 * self.dp
        return at_an_end and 16 * self.dp < max(icon.width, icon.height) < 44 * self.dp

    def is_row_label(self, text: Box, icon: Box) -> bool:
        """Whether the text follows the icon, as in a menu."""
        return (
            icon.top < text.center[1] < icon.bottom and 0 <= text.left - icon.right < 32 * self.dp
        )

    def is_underlined(self, text: Box) -> bool:
        return any(
            0 <= rule.top - text.bottom < 16 * self.dp
            and abs(rule.left - text.left) < 16 * self.dp
            and rule.width > 1.2 * text.width
            for rule in self.outlines.rules
        )


def gap(one: Box, other: Box) -> int:
    """The distance between two boxes, which is negative where they overlap."""
    common = one.intersect(other)
    return max(common.left - common.right, common.top - common.bottom)
