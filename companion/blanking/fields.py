"""Which fields hold something that the user typed."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from companion.blanking.judging import can_be_value
from companion.blanking.kinds import Kind
from companion.blanking.letters import has_han
from companion.blanking.shapes import is_sample_email
from companion.blanking.vocabulary import (
    id_words,
    is_hint,
    is_instruction,
    is_prose,
    label_kind,
    names_secret,
    unknown_words,
    words,
)
from companion.core.context import Context
from companion.core.geometry import Box
from companion.core.screen import Line, Node

_PASSWORD_INPUT_TYPES = (0x81, 0x91, 0xE1, 0x12)
_SHORTEST_WORD = 3
_SAME_WORD = 0.8


class FilledField(NamedTuple):
    """A field that holds, or may hold, a typed value."""

    box: Box
    values: tuple[str, ...]  # as far as the tree and OCR could read them
    password: bool


def is_field(node: Node) -> bool:
    return node.editable or node.password


def entries_in_tree(nodes: Sequence[Node], lines: Sequence[Line]) -> list[FilledField]:
    labels = [node for node in nodes if node.text and not is_field(node)]
    return [entry for node in nodes if is_field(node) and (entry := _entry(node, labels, lines))]


def entries_in_pixels(
    contexts: Sequence[Context], frames: Sequence[Box], lines: Sequence[Line], fields: Sequence[Box]
) -> Iterator[FilledField]:
    """Text in a field that the tree leaves out. `lines` are those that no view explains."""
    requests = [context for context in contexts if context.asks]
    is_form = bool(requests) or any(label_kind(line.text) for line in lines)
    for line in lines:
        if not _may_be_typed(line.text) or any(line.box.intersect(box).area for box in fields):
            continue
        frame = next((frame for frame in frames if _is_typed_in(line.box, frame)), None)
        requested = any(
            line.box.share_inside(request.box) > 0.5 and _new_words(line.text, [request.text])
            for request in requests
        )
        # The detector may have taken the typed value for the field's own wording.
        is_marked = not label_kind(line.text) and any(
            context.field and line.box.share_inside(context.box) > 0.5 for context in contexts
        )
        if requested or (is_marked and not is_prose(line.text)) or (frame and is_form):
            near = _caption_zone(frame or line.box)
            captions = [other.text for other in lines if other.box.share_inside(near) > 0.3]
            # With no caption, the last field of a sign-in form is its password.
            last_unnamed = not requested and any(map(names_secret, (each.text for each in lines)))
            password = any(map(names_secret, captions)) or (
                last_unnamed and captions == [line.text]
            )
            box = line.box._replace(right=frame.right) if frame else line.box
            yield FilledField(box, (line.text,), password)


def _may_be_typed(text: str) -> bool:
    is_wording = (is_instruction(text) and is_prose(text)) or is_sample_email(text)
    return (
        any(len(word) > 1 or _is_han_word(text) for word in unknown_words(text)) and not is_wording
    )


def _is_han_word(text: str) -> bool:
    """Two characters make a Chinese name, while one may be an icon that OCR misread."""
    return sum(map(has_han, text)) >= 2


def _is_typed_in(line: Box, frame: Box) -> bool:
    """Typing starts at the left of a field, while a button centres its text."""
    before, after = line.left - frame.left, frame.right - line.right
    at_the_left = before < 1.2 * frame.height and (after > 2 * before or before < frame.height / 3)
    return line.share_inside(frame) > 0.8 and at_the_left


def _entry(field: Node, labels: Sequence[Node], lines: Sequence[Line]) -> FilledField | None:
    password = _may_hold_password(field, labels, lines)
    values = []
    # "Password" is a password field's hint, but "new name" is someone's password.
    usual = is_hint(field.text) or (is_instruction(field.text) and is_prose(field.text))
    usual &= len(field.text) > 1 and (not password or names_secret(field.text))
    if field.text and field.text != field.hint and (field.filled or not usual):
        values.append(field.text)
    values += _values_as_wording(field, labels)
    # The picture is a moment younger than the tree, so an empty field may have been typed in.
    empty = not values and not field.filled
    captions = [field.hint, *([field.text, *_captions_inside(field, labels)] if empty else ())]
    shortest = 1 if field.focused else _SHORTEST_WORD  # OCR takes an icon for a letter or two
    inside = [line for line in lines if line.box.share_inside(field.box) > 0.5]
    typed = [
        line
        for line in inside
        if any(
            len(word) >= shortest or _is_han_word(line.text)
            for word in _new_words(line.text, captions)
        )
    ]
    if typed:
        values.append(" ".join(line.text for line in typed))
    if not (values or field.filled or (password and field.focused)):
        return None
    # A label that floats at the top of the field stays.
    touching = (line for line in lines if line.box.share_inside(field.box) > 0.2)
    box, top = field.box, next(touching, None)
    is_high = top and top not in typed and top.box.bottom <= box.center[1] + top.box.height / 4
    if top and is_high and (label_kind(top.text) or words(top.text) == words(field.hint)):
        box = box._replace(top=min([top.box.bottom, *(line.box.top for line in typed)]))
    return FilledField(box, tuple(values), password)


def _values_as_wording(field: Node, labels: Sequence[Node]) -> list[str]:
    """Some apps give a field's present value as its hint or description, under a label."""
    near = _caption_zone(field.box)._replace(bottom=field.box.top)
    captions = [label.text for label in labels if label.box.share_inside(near) > 0.5]
    return [
        text
        for text in (field.hint, field.description)
        for caption in captions[-1:]
        if text and not label_kind(text) and not is_instruction(text)
        if (kind := label_kind(caption)) and kind is not Kind.NOTE and can_be_value(text, kind)
        if not set(words(text)) & set(words(caption)) and not _is_sentence_case(text)
    ]


def _is_sentence_case(text: str) -> bool:
    """As a hint is written, and a name, an address or a code is not."""
    return " " in text and text == text.capitalize() and text[0].isalpha()


def _new_words(read: str, captions: Sequence[str]) -> set[str]:
    """What OCR read beyond the captions, allowing for its slips."""
    expected = [word for caption in captions for word in words(caption)]
    joined = ["".join(words(caption)) for caption in captions]
    expected += joined
    # Chinese falls into other words where OCR has lost a character.
    expected += [word for word in words(read) if has_han(word) and word in " ".join(joined)]
    return {
        word
        for word in words(read)
        if not is_hint(word) and not get_close_matches(word, expected, cutoff=_SAME_WORD)
    }


def _captions_inside(field: Node, labels: Sequence[Node]) -> list[str]:
    inside = [label.text for label in labels if label.box.share_inside(field.box) > 0.5]
    return [field.description, *inside]


def _caption_zone(field: Box) -> Box:
    return Box(0, field.top - min(field.height, field.width // 4), field.right, field.bottom)


def _may_hold_password(field: Node, labels: Sequence[Node], lines: Sequence[Line]) -> bool:
    """A revealed password has no flag in a dump, so its wording and caption count too."""
    if field.password or field.input_type & 0xFFF in _PASSWORD_INPUT_TYPES:
        return True
    near = _caption_zone(field.box)
    captions = [*(Line(label.box, label.text) for label in labels), *lines]
    wording = [field.hint, field.description, id_words(field.resource_id)]
    wording += [caption.text for caption in captions if caption.box.share_inside(near) > 0.3]
    return any(map(names_secret, wording))
