"""Joins each input field with its label into one clue."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.detect import wording
from companion.detect.clues import Clue
from companion.detect.layout import Layout
from companion.detect.text.labels import Flag

TYPED_IN = {
    DataType.NAME,
    DataType.BIRTHDAY,
    DataType.ADDRESS,
    DataType.PHONE,
    DataType.EMAIL,
    DataType.GOVERNMENT_ID,
    DataType.DEMOGRAPHICS,
    DataType.MESSAGES,
}


def with_labels(
    fields: list[Clue], texts: list[Clue], layout: Layout
) -> tuple[list[Clue], list[Clue]]:
    """The fields, with their labels' types and boxes, and the texts that are left."""
    labelled, left = [], list(texts)
    for field in (*fields, *_drawn_fields(texts, fields, layout)):
        inside = [text for text in left if text.box.share_inside(field.box) > 0.3]
        outside = _labels_outside(field.box, [t for t in left if t not in inside], layout.dp)
        # Trust a caption in the field first, then the label outside it, then a possible value.
        captions = [clue for clue in (field, *inside) if _is_caption(clue)]
        best = next((c for c in (*captions, *outside, field, *inside) if c.types), None)
        types = best.types if best else field.fallback
        box = field.box
        for label in (*inside, *outside):
            agrees = label.types and (label in inside or set(label.types) & set(types))
            if agrees and layout.fits(box.union(label.box)):
                box = box.union(label.box)
                left.remove(label)
        text = best.text if best in (*captions, *outside) and best else field.text
        flags = best.flags if best and best.text == text else field.flags
        labelled.append(replace(field, box=box, types=types, text=text, flags=flags))
    return labelled, left


def _is_caption(clue: Clue) -> bool:
    return any(wording.without_values(clue, kind) for kind in clue.types)


def _drawn_fields(texts: list[Clue], known: list[Clue], layout: Layout) -> Iterator[Clue]:
    """Fields seen only in pixels: outlines that are empty, or whose text is not centred."""
    taken = [field.box for field in known]
    for frame in sorted(layout.outlines.frames, key=lambda frame: -frame.area):
        inside = [text for text in texts if text.box.share_inside(frame) > 0.8]
        like_a_hint = all(
            wording.is_label(text.text)
            and Flag.METHOD not in text.flags
            and (not text.types or set(text.types) & TYPED_IN or "password" in text.text.lower())
            and text.box.center[0] < frame.center[0] - 6 * layout.dp
            for text in inside[:1]
        )
        if like_a_hint and len(inside) < 3 and not any(frame.intersect(b).area for b in taken):
            taken.append(frame)
            yield Clue(frame, "field")


def _labels_outside(field: Box, texts: list[Clue], dp: float) -> list[Clue]:
    """The label just above a field, or else the one just before it."""
    labels = [text for text in texts if wording.is_label(text.text)]
    above = [
        text
        for text in labels
        if -text.box.height < field.top - text.box.bottom < 20 * dp
        and field.left - 48 * dp < text.box.left < field.left + 0.3 * field.width
    ]
    before = [
        text
        for text in labels
        if field.top < text.box.center[1] < field.bottom
        and 0 <= field.left - text.box.right < 40 * dp
    ]
    return (sorted(above, key=lambda text: -text.box.bottom) or before)[:1]
