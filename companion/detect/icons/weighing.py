"""Weighs the model's guess at each shape against its words, its place and its neighbours."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Line, Node
from companion.detect.clues import Clue, Icon
from companion.detect.icons.classifier import LIKELY
from companion.detect.layout import Layout
from companion.detect.wording import is_label

# A screen has dozens of shapes and few contexts, so an icon with no words to back it must be sure.
# Bars hold little but controls, and need less.
_SURE, _SURE_IN_A_BAR = 0.9, 0.6
# An icon of these types may have any caption: "Me", a first name, a town.
_ANY_LABEL = (DataType.PROFILE, DataType.LOCATION)
_KEYPAD_DIGITS = 5
_LIST_ROWS = 3


def icon_clues(icons: Sequence[Icon], texts: Sequence[Clue], layout: Layout) -> list[Clue]:
    """One clue for each shape, such as a glyph and the disc that it is on."""
    shapes: list[Icon] = []
    for icon in sorted(icons, key=lambda icon: -icon.probability):
        wholes = [other for other in icons if _is_part(icon.box, other.box)]
        whole = max(wholes, key=lambda other: other.box.area, default=icon)
        # A part counts only if the whole shape looks a little like an icon too.
        doubted = whole.probability < 0.1 and whole is not icon
        if not doubted and not any(whole.box.intersect(other.box).area for other in shapes):
            shapes.append(icon._replace(box=whole.box))
    columns = Counter(map(_column, shapes))
    return [
        Clue(icon.box, "icon", types=(icon.type,))
        if _is_convincing(icon, texts, layout) and columns[_column(icon)] < _LIST_ROWS
        else Clue(icon.box, "icon")
        for icon in shapes
    ]


def _is_convincing(icon: Icon, texts: Sequence[Clue], layout: Layout) -> bool:
    labels = [
        text
        for text in texts
        if text.role == "text"
        and is_label(text.text)
        and (layout.is_caption(text.box, icon.box) or layout.is_row_label(text.box, icon.box))
    ]
    if labels and not any(label.types for label in labels) and icon.type not in _ANY_LABEL:
        return False  # its caption disagrees, as with a cake over "Bakery"
    return icon.probability >= (_SURE_IN_A_BAR if layout.in_a_bar(icon.box) else _SURE)


def off_the_keypad(icons: Sequence[Icon], written: Iterable[Line | Node]) -> list[Icon]:
    """The icons that are not digits on a keypad, where a 9 looks like a map pin."""
    keys = [each.box for each in written if len(each.text) == 1 and each.text.isdigit()]
    if len(keys) < _KEYPAD_DIGITS:
        return list(icons)
    return [icon for icon in icons if all(icon.box.share_inside(key) < 0.5 for key in keys)]


def _column(icon: Icon) -> tuple[DataType | None, int]:
    """Groups icons that repeat down a list. Those stand for other people, not the user."""
    return icon.type if icon.probability >= LIKELY else None, round(icon.box.center[0] / 12)


def _is_part(part: Box, whole: Box) -> bool:
    return part.share_inside(whole) > 0.8 and part.area < whole.area < 6 * part.area
