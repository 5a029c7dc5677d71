"""Weighs the model's guess at each shape against its words, its place and its neighbours."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Line, Node
from companion.detect.clues import Clue, Icon
from companion.detect.icons import kinds
from companion.detect.icons.classifier import LIKELY
from companion.detect.layout import Layout
from companion.detect.wording import is_label

# A screen has dozens of shapes and few contexts, so an icon with no words to back it must be sure.
# Bars hold little but controls, and need less.
_SURE, _SURE_IN_A_BAR, _BEYOND_DOUBT = 0.9, 0.6, 0.98
# An icon of these types may have any label: "Me", a first name, a town.
_ANY_LABEL = (DataType.PROFILE, DataType.LOCATION)
_SIGNS_IN = {DataType.PROFILE, DataType.EMAIL, DataType.PHONE, DataType.SOCIAL_MEDIA}
_KEYPAD_DIGITS = 5
_LIST_ROWS = 3
# In dp. A smaller icon is a bullet in a line of details, and a larger one is a picture.
_SMALLEST_CONTROL, _LARGEST_CONTROL, _HEADER = 16, 64, 130
_TILE_PADDING, _TALL_STATUS_BAR = 16, 50


def icon_clues(icons: Sequence[Icon], texts: Sequence[Clue], layout: Layout) -> list[Clue]:
    """One clue for each shape. Those that mean nothing alone have no type, and may join a text."""
    shapes = [_above_its_caption(icon, texts) for icon in _whole_shapes(icons)]
    around = _Surroundings(shapes, [text for text in texts if text.role != "icon"], layout)
    return [
        Clue(icon.box, "icon", types=(icon.type,) if around.convinces(icon) else ())
        for icon in shapes
    ]


def off_the_keypad(icons: Sequence[Icon], written: Iterable[Line | Node]) -> list[Icon]:
    """The icons that are not digits on a keypad, where a 9 looks like a map pin."""
    digits = [each.box for each in written if len(each.text) == 1 and each.text.isdigit()]
    keys = [key for key in digits if sum(_is_level(key, other) for other in digits) > 1]
    if len(keys) < _KEYPAD_DIGITS:
        return list(icons)
    return [icon for icon in icons if all(icon.box.share_inside(key) < 0.5 for key in keys)]


def _whole_shapes(icons: Sequence[Icon]) -> list[Icon]:
    """A glyph and the disc that it is on are one shape, with the likelier of their guesses."""
    shapes: list[Icon] = []
    for icon in sorted(icons, key=lambda icon: -icon.probability):
        wholes = [other for other in icons if _is_part(icon.box, other.box)]
        whole = max(wholes, key=lambda other: other.box.area, default=icon)
        # A part must be plain to see, unless the whole shape looks a little like an icon too.
        if whole.probability < 0.1 and whole is not icon:
            if icon.probability < _BEYOND_DOUBT:
                continue
            whole = icon
        if not any(whole.box.intersect(other.box).area for other in shapes):
            shapes.append(icon._replace(box=whole.box))
    return shapes


def _above_its_caption(icon: Icon, texts: Sequence[Clue]) -> Icon:
    """A caption that nearly touches its icon was taken for part of the shape."""
    box = icon.box
    for text in texts:
        low = box.top + 0.4 * box.height < text.box.top and text.box.center[1] < box.bottom
        if text.role == "text" and low and text.box.share_inside(box) > 0.4:
            return icon._replace(box=box._replace(bottom=text.box.top))
    return icon


def _is_part(part: Box, whole: Box) -> bool:
    return part.share_inside(whole) > 0.8 and part.area < whole.area < 6 * part.area


def _is_in_line(icon: Box, line: Box) -> bool:
    return icon.share_inside(line) > 0.6 and line.width > 1.5 * icon.width


def _is_level(one: Box, other: Box) -> bool:
    return one.top < other.center[1] < one.bottom or other.top < one.center[1] < other.bottom


@dataclass(frozen=True)
class _Surroundings:
    shapes: Sequence[Icon]
    texts: Sequence[Clue]
    layout: Layout

    def convinces(self, icon: Icon) -> bool:
        if icon.probability < LIKELY or self._repeats(icon):
            return False
        labels = self._labels(icon.box)
        if self._is_named(icon, labels):
            return True
        sure = _SURE_IN_A_BAR if self._is_among_controls(icon) else _SURE
        return (
            icon.probability >= sure
            and all(self._outweighs(icon, label) for label in labels)
            and self._is_in_its_place(icon)
            and self._has_a_controls_size(icon)
        )

    def _is_named(self, icon: Icon, labels: Sequence[Clue]) -> bool:
        """Whether its words agree. On a faint tile, a caption is further from the glyph."""
        tile = icon.box.grown(round(_TILE_PADDING * self.layout.dp))
        captions = [text for text in self.texts if self._is_caption(text, tile)]
        return any(icon.type in text.types for text in (*labels, *captions))

    def _is_caption(self, text: Clue, icon: Box) -> bool:
        return is_label(text.text) and self.layout.is_caption(text.box, icon)

    def _is_among_controls(self, icon: Icon) -> bool:
        """In a bar, or a tool in a search box or beside a box for messages."""
        in_a_box = any(icon.box.share_inside(frame) > 0.9 for frame in self.layout.outlines.frames)
        return (
            self.layout.in_a_bar(icon.box)
            or (in_a_box and icon.kind in kinds.TOOLS)
            or self._is_beside_a_composer(icon)
        )

    def _labels(self, icon: Box) -> list[Clue]:
        """Its caption, the words after it, or a line of text that it is part of."""
        return [
            text
            for text in self.texts
            if text.role == "text"
            and (
                _is_in_line(icon, text.box)
                or self._is_caption(text, icon)
                or (is_label(text.text) and self.layout.is_row_label(text.box, icon))
            )
        ]

    def _outweighs(self, icon: Icon, label: Clue) -> bool:
        """Whether the icon stands against words that do not name its type. A cake over "Bakery"
        does not, nor a person beside "First name"."""
        box, layout = icon.box, self.layout
        is_caption = self._is_caption(label, box)
        if _is_in_line(box, label.box):  # it may be a letter or a short word
            return not label.types and icon.type in _ANY_LABEL and icon.probability >= _SURE
        if icon.kind in kinds.TOOLS and not is_caption:
            return DataType.MESSAGES in label.types or layout.in_a_bar(box)
        if label.types:
            return False
        if icon.kind in kinds.NETWORKS:
            # A sheet of apps to share with rises from the bottom. A browser's shortcuts do not.
            on_a_sheet = is_caption and box.top > layout.screen.center[1]
            return on_a_sheet or (not is_caption and self._mentions(_SIGNS_IN))
        return icon.type in _ANY_LABEL

    def _is_in_its_place(self, icon: Icon) -> bool:
        beside = {
            other.kind
            for other in self.shapes
            if other is not icon and _is_level(icon.box, other.box)
        }
        if icon.type in (DataType.MESSAGES, DataType.EMAIL) and "share" in beside:
            return False  # a post's comments, or a way to pass it on
        if icon.kind in kinds.SIGN_IN_ONLY:
            alone = icon.kind != "smartphone" and self._mentions(_SIGNS_IN)
            return not self._in_the_header(icon.box) and (alone or bool(beside & kinds.NETWORKS))
        if icon.kind in kinds.PAYMENT_BRANDS:
            return self._mentions({DataType.FINANCIAL})
        if icon.kind in kinds.NEED_A_BAR:
            if icon.kind == "paper_plane" and not self._mentions({DataType.MESSAGES}):
                return False  # it sends a form, or shares a post
            return self.layout.in_a_bar(icon.box) or self._is_beside_a_composer(icon)
        return icon.kind not in kinds.NEED_WORDS

    def _is_beside_a_composer(self, icon: Icon) -> bool:
        return icon.kind in kinds.TOOLS and any(
            DataType.MESSAGES in text.types and _is_level(icon.box, text.box) for text in self.texts
        )

    def _has_a_controls_size(self, icon: Icon) -> bool:
        side = max(icon.box.width, icon.box.height) / self.layout.dp
        if icon.box.bottom < _TALL_STATUS_BAR * self.layout.dp:
            return icon.box.width < 1.6 * icon.box.height  # the battery
        if side < _SMALLEST_CONTROL:
            return self._in_the_header(icon.box) or not self._labels(icon.box)
        return side <= _LARGEST_CONTROL or icon.type in (DataType.PROFILE, DataType.BIOMETRICS)

    def _repeats(self, icon: Icon) -> bool:
        """Icons down a list stand for other people, and those all over a page are its art."""
        alike = [
            other.box
            for other in self.shapes
            if other.kind == icon.kind and other.type is icon.type and other.probability >= LIKELY
        ]
        if self.layout.in_a_bar(icon.box):
            alike = [box for box in alike if abs(box.center[0] - icon.box.center[0]) < 12]
        return len(alike) >= _LIST_ROWS

    def _mentions(self, types: set[DataType]) -> bool:
        """Whether the page speaks of these types. Its tabs are on every page, and do not count."""
        tabs = self.layout.screen.bottom - 90 * self.layout.dp
        return any(
            types & set(text.types) and not (text.box.top > tabs and " " not in text.text)
            for text in self.texts
        )

    def _in_the_header(self, box: Box) -> bool:
        return box.bottom < _HEADER * self.layout.dp
