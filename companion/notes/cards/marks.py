"""Which of a screen's contexts are drawn: what asks, once, and never one mark inside another."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.overlay import Mark

_LEAST_KEPT = 0.5  # of a box that gives way; with less left, two marks share one box


def marks_for(
    contexts: Sequence[Context],
    read: Collection[DataType] = (),
    familiar: Collection[Context] = (),
) -> tuple[Mark, ...]:
    """Types whose cards were `read`, and `familiar` contexts, fold into the chip. A type with
    nothing drawn keeps one folded mark."""
    is_form = any(context.field for context in contexts)
    drawn, folded = [], []
    for kind in dict.fromkeys(context.type for context in contexts):
        own = [context for context in contexts if context.type is kind]
        # On a form, "Sign in" and "Create an account" only say what the fields are for.
        only_fields = is_form and kind is DataType.PROFILE
        fresh = [c for c in own if c not in familiar and (c.field or not only_fields)]
        if fresh and kind not in read:
            drawn += [context for context in fresh if context.field] or [min(fresh, key=_rank)]
        else:
            folded.append(_mark(own[0], folded=True))
    marks = [*_apart([_mark(context) for context in drawn]), *folded]
    return tuple(sorted(marks, key=_place))


def every_mark(contexts: Sequence[Context]) -> tuple[Mark, ...]:
    """For a record of the screen, such as a report, which leaves nothing out."""
    return tuple(sorted(_apart([_mark(context) for context in contexts]), key=_place))


def _place(mark: Mark) -> tuple[int, int]:
    return mark.box.top, mark.box.left


def _rank(context: Context) -> tuple[bool, int, int]:
    return not context.asks, context.box.top, context.box.left


def _mark(context: Context, *, folded: bool = False) -> Mark:
    kind = context.type
    return Mark(kind, context.kind, context.box, kind.label, kind.color, kind.ink, folded)


def _apart(marks: list[Mark]) -> list[Mark]:
    """The boxes end up either equal or clear of each other. The larger gives way."""
    placed: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: mark.box.area):
        box = mark.box
        for other in placed:
            if box.intersect(other.box).area:
                rest = max(_sides(box, other.box), key=lambda side: side.area)
                box = rest if rest.area >= _LEAST_KEPT * mark.box.area else other.box
        if replace(mark, box=box) not in placed:
            placed.append(replace(mark, box=box))
    return placed


def _sides(box: Box, hole: Box) -> Iterator[Box]:
    yield box._replace(right=min(box.right, hole.left))
    yield box._replace(left=max(box.left, hole.right))
    yield box._replace(bottom=min(box.bottom, hole.top))
    yield box._replace(top=max(box.top, hole.bottom))
