"""Which fields hold something that the user typed."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from companion.blanking.words import names_password, unknown_words, words
from companion.core.context import Context
from companion.core.geometry import Box
from companion.core.screen import Line, Node

_PASSWORD_INPUT_TYPES = (0x81, 0x91, 0xE1, 0x12)
_SHORTEST_WORD = 3
_SAME_WORD = 0.8


class Entry(NamedTuple):
    """A field that holds, or may hold, a typed value."""

    box: Box
    values: tuple[str, ...]  # as far as the tree and OCR could read them
    password: bool


def find_entries(
    nodes: Sequence[Node], contexts: Sequence[Context], lines: Sequence[Line]
) -> list[Entry]:
    fields = [node for node in nodes if (node.editable or node.password) and node.box.area]
    labels = [node for node in nodes if node.text and not (node.editable or node.password)]
    entries = [entry for field in fields if (entry := _entry(field, labels, lines))]
    unexplained = [
        line
        for line in lines
        if unknown_words(line.text, _texts_over(line.box, labels))
        and not any(line.box.share_inside(field.box) > 0.5 for field in fields)
    ]
    return [*entries, *_entries_in_pixels(contexts, lines, unexplained, fields)]


def _entry(field: Node, labels: Sequence[Node], lines: Sequence[Line]) -> Entry | None:
    password = _may_hold_password(field, labels, lines)
    values = []
    # "Password" is a password field's hint, but "new name" is someone's password.
    usual = not unknown_words(field.text) and (not password or names_password(field.text))
    if field.text and field.text != field.hint and (field.filled or not usual):
        values.append(field.text)
    # The picture is a moment younger than the tree, so an empty field may have been typed in.
    empty = not values and not field.filled
    captions = [field.hint, *([field.text, *_captions_inside(field, labels)] if empty else ())]
    shortest = 1 if field.focused else _SHORTEST_WORD  # OCR takes an icon for a letter or two
    values += [
        line.text
        for line in lines
        if line.box.share_inside(field.box) > 0.5
        and any(len(word) >= shortest for word in _new_words(line.text, captions))
    ]
    if values or field.filled or (password and field.focused):
        return Entry(field.box, tuple(values), password)
    return None


def _new_words(read: str, captions: Sequence[str]) -> set[str]:
    """What OCR read beyond the captions, allowing for its slips."""
    expected = [word for caption in captions for word in words(caption)]
    expected += ["".join(words(caption)) for caption in captions]
    return {
        word
        for word in unknown_words(read, captions)
        if not get_close_matches(word, expected, cutoff=_SAME_WORD)
    }


def _captions_inside(field: Node, labels: Sequence[Node]) -> list[str]:
    inside = [label.text for label in labels if label.box.share_inside(field.box) > 0.5]
    return [field.description, *inside]


def _texts_over(box: Box, labels: Sequence[Node]) -> list[str]:
    return [label.text for label in labels if box.share_inside(label.box) > 0.5]


def _may_hold_password(field: Node, labels: Sequence[Node], lines: Sequence[Line]) -> bool:
    """A revealed password has no flag in a dump, so its wording and caption count too."""
    if field.password or field.input_type & 0xFFF in _PASSWORD_INPUT_TYPES:
        return True
    box = field.box
    near = Box(0, box.top - min(box.height, box.width // 4), box.right, box.bottom)
    captions = [*(Line(label.box, label.text) for label in labels), *lines]
    wording = [field.hint, field.description, field.resource_id.rpartition("/")[2]]
    wording += [caption.text for caption in captions if caption.box.share_inside(near) > 0.3]
    return any(map(names_password, wording))


def _entries_in_pixels(
    contexts: Sequence[Context],
    lines: Sequence[Line],
    unexplained: Sequence[Line],
    fields: Sequence[Node],
) -> Iterator[Entry]:
    """Where the tree shows no field: text in a request's mark, or by a password's caption."""

    def has_no_field(box: Box) -> bool:
        return not any(field.box.intersect(box).area for field in fields)

    zones = [
        (context.box, context.text, False)
        for context in contexts
        if context.asks and has_no_field(context.box)
    ]
    for box, text, *_ in lines:
        after = Box(box.left - box.height, box.top, 1 << 20, box.bottom + 4 * box.height)
        if names_password(text) and not unknown_words(text) and has_no_field(after):
            zones.append((after, text, True))
    for zone, caption, password in zones:
        for line in unexplained:
            if line.box.share_inside(zone) > 0.5 and _new_words(line.text, [caption]):
                yield Entry(line.box, (line.text,), password)
