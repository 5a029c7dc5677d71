"""Typed clues merged into contexts, with one mark for each thing that the user sees."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.context import Context
from companion.core.geometry import Box
from companion.detect import wording
from companion.detect.clues import Clue
from companion.detect.fields import TYPED_IN, with_labels
from companion.detect.layout import Layout, gap
from companion.detect.text.labels import Flag

_LARGEST_BARE_ICON_DP = 60  # a larger shape that says nothing is a picture, and joins no mark


def contexts_from(clues: Sequence[Clue], layout: Layout) -> tuple[Context, ...]:
    fields, texts, icons = (
        [clue for clue in clues if clue.role == role] for role in ("field", "text", "icon")
    )
    fields, texts = with_labels(fields, texts, layout)
    found = [
        Context(
            kind,
            "text",
            clue.box,
            wording.without_values(clue, kind),
            _asks(clue, layout),
            _is_input(clue, layout),
        )
        for clue in (*fields, *texts)
        for kind in clue.types
    ]
    # Distances are measured from the words, or a mark would creep along a row of icons.
    anchors = [context.box for context in found]
    for icon in _one_meaning_each(icons):
        if anchor := _text_for_icon(icon, found, anchors, layout):
            for index, other in enumerate(anchors):
                if other == anchor and layout.fits(box := found[index].box.union(icon.box)):
                    found[index] = replace(found[index], box=box)
        else:
            found += _alone(icon, texts, layout)
    return tuple(sorted(_joined(found, layout), key=lambda c: (c.box.top, c.box.left, c.type)))


def _one_meaning_each(icons: list[Clue]) -> list[Clue]:
    """The tree and the picture may each name one icon. Its description is trusted first, then
    its shape, and last its id, which often outlives a redesign."""
    trusted = sorted(icons, key=lambda icon: (not icon.types, not icon.wordings))
    kept = []
    for icon in trusted:
        names = [other.types or other.fallback for other in trusted if _is_same_icon(icon, other)]
        best, *others = [types for types in names if types] or [()]
        # "Record a voice message" names two types, and the shape tells which is meant.
        agreed = tuple(kind for kind in best if any(kind in types for types in others))
        kept.append(dataclasses.replace(icon, types=(agreed or best)[:1], fallback=()))
    return kept


def _is_same_icon(one: Clue, other: Clue) -> bool:
    return max(one.box.share_inside(other.box), other.box.share_inside(one.box)) > 0.7


def _is_input(clue: Clue, layout: Layout) -> bool:
    underlined = set(clue.types) <= TYPED_IN and layout.is_underlined(clue.box)
    return clue.role == "field" or underlined


def _asks(clue: Clue, layout: Layout) -> bool:
    return _is_input(clue, layout) or Flag.ASKS in clue.flags


def _text_for_icon(
    icon: Clue, found: list[Context], anchors: list[Box], layout: Layout
) -> Box | None:
    """The text that an icon goes with. One that names a type of its own (a microphone in an
    address field) joins only a text that agrees, or its own caption."""
    types = icon.types
    if not types and icon.box.height > _LARGEST_BARE_ICON_DP * layout.dp:
        return None
    owners = [
        box
        for context, box in zip(found, anchors, strict=False)
        if layout.is_caption(box, icon.box)
        or (context.type in types and _in_one_row(icon.box, box, layout, reach=90))
        or (not types and icon.box.left < box.left and _in_one_row(icon.box, box, layout, reach=32))
    ]
    return min(owners, key=lambda box: gap(icon.box, box), default=None)


def _in_one_row(icon: Box, text: Box, layout: Layout, *, reach: int) -> bool:
    level = abs(icon.center[1] - text.center[1]) < 0.75 * max(icon.height, text.height)
    near = level and (gap(icon, text) < reach * layout.dp or layout.share_a_control(icon, text))
    return near and layout.fits(icon.union(text))


def _alone(icon: Clue, texts: list[Clue], layout: Layout) -> list[Context]:
    types, box = icon.types, icon.box
    for text in texts if types else ():
        if layout.is_caption(text.box, icon.box) and wording.is_label(text.text):
            box = icon.box.union(text.box)
    return [Context(kind, "icon", box, wording.without_values(icon, kind)) for kind in types]


def _joined(found: list[Context], layout: Layout) -> list[Context]:
    """Merges overlapping contexts of one type."""
    kept: list[Context] = []
    for context in sorted(
        found, key=lambda c: (not c.field, not c.asks, c.kind == "icon", not c.text)
    ):
        for index, other in enumerate(kept):
            if other.type is context.type and gap(context.box, other.box) < 0:
                box = other.box.union(context.box)
                shared = max(
                    context.box.share_inside(other.box), other.box.share_inside(context.box)
                )
                if shared > 0.9 or (shared > 0.3 and layout.fits(box)):
                    kept[index] = replace(other, box=box)
                    break
        else:
            kept.append(context)
    fitted = [replace(context, box=layout.fitted(context.box)) for context in kept]
    return [context for context in fitted if context.box.area]
