"""One screen in, and the same screen out with personal values gone from all of it.

The decision is made once, as a list of places to paint. The tree and the marks then lose every word
that is under the paint, so no file holds more than the picture shows."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.blanking.fields import is_field
from companion.blanking.kinds import AMOUNTS, RUNNING_TEXT, SECRETS, Kind, KindSpan
from companion.blanking.labels import (
    BLANK,
    keeping_words,
    only_checkable,
    only_wording,
    without_spans,
)
from companion.blanking.memory import Memory
from companion.blanking.painting import box_in_line, boxes_in_view, painted, words_by_paint
from companion.blanking.sentences import values_in, visible
from companion.blanking.shapes import shaped_values
from companion.blanking.values import Text, Values, find_values
from companion.blanking.vocabulary import is_hint, unknown_words, words
from companion.blanking.windows import BAR_SHARE, find_keyboard, find_notifications
from companion.core.context import Context
from companion.core.geometry import Box
from companion.core.screen import Line, Node, Screen

# These are made of words and numbers that other screens use for other things.
_NOT_REMEMBERED = AMOUNTS | RUNNING_TEXT | {Kind.DETAIL, Kind.GENDER, Kind.UNREAD}


class Reading(NamedTuple):
    """A screen as the phone showed it, with what detection found in it."""

    screen: Screen
    contexts: Sequence[Context] = ()
    lines: Sequence[Line] = ()  # all the text in the picture
    frames: Sequence[Box] = ()  # outlines that may be fields


class Blanked(NamedTuple):
    screen: Screen
    contexts: tuple[Context, ...]
    counts: dict[str, int]  # how many places were painted over, by kind
    lines: list[Line]  # the picture's text that no paint touches
    texts: list[str]  # all that is left to read, in the picture and the tree


class _Patch(NamedTuple):
    kind: Kind
    box: Box


class Blanker:
    """One for a whole run, so that a value on one screen is known again on the next."""

    def __init__(self, *, passwords_only: bool = False) -> None:
        self._passwords_only = passwords_only
        self._memory = Memory()
        self._underneath: list[_Patch] = []  # the paint on the last window that filled the screen

    def learn(self, reading: Reading) -> None:
        """Remembers the values on a screen that is not to be saved."""
        self._decide(reading)

    def forget_windows(self) -> None:
        """For starting again at a walk's first screen, which no earlier one lies behind."""
        self._underneath = []

    def blank(self, reading: Reading) -> Blanked:
        values, patches = self._decide(reading)
        screen, paint = reading.screen, [patch.box for patch in patches]
        lines = [text.line for text in values.lines]
        picture = _PaintedPicture.of(lines, paint)
        nodes = tuple(
            self._clean_node(node, values.views.get(index), values, picture)
            for index, node in enumerate(screen.nodes)
        )
        kept = _words_of(nodes)
        gone = _words_of(screen.nodes) - kept - picture.shown
        contexts = tuple(
            replace(context, text=self._clean_mark(context, values, picture, kept, gone))
            for context in reading.contexts
        )
        unpainted = " ".join(BLANK if hidden else word for word, _, hidden in picture.words)
        return Blanked(
            dataclasses.replace(screen, nodes=nodes, image=painted(screen, paint)),
            contexts,
            _counted(patches),
            [line for line in lines if not picture.touches(line.box)],
            [unpainted, *{text for n in nodes for text in (n.text, n.hint, n.description) if text}],
        )

    def knows_value_in(self, texts: Sequence[str]) -> bool:
        """Whether any of the texts holds a value that some screen has given away."""
        return any(map(self._memory.echoes, texts))

    def _clean_mark(
        self,
        mark: Context,
        values: Values,
        picture: "_PaintedPicture",
        kept: set[str],
        gone: set[str],
    ) -> str:
        """`kept` and `gone` are the words that the tree still has, and those that it lost."""
        text = picture.legible(self._scrub(mark.text), mark.box, kept)
        lost = gone.intersection(unknown_words(text)) | values.words_at(mark.box)
        return keeping_words(text, lambda word: word.lower() not in lost)

    def _decide(self, reading: Reading) -> tuple[Values, list[_Patch]]:
        screen, values = reading.screen, find_values(*reading)
        texts = [*values.views.values(), *values.lines]
        if self._passwords_only:
            values.entries[:] = [entry for entry in values.entries if entry.password]
        for entry in values.entries:
            for typed in entry.values:
                self._memory.remember(typed, Kind.SECRET if entry.password else Kind.TYPED)
        for line, found in texts:
            found[:] = self._wanted(found)
            for kind, start, end in found:
                if kind not in _NOT_REMEMBERED:
                    self._memory.remember(line.text[start:end], kind)
        for line, found in texts:
            found += self._memory.echoes(line.text)

        lines = [text.line for text in values.lines]
        patches = [
            _Patch(Kind.SECRET if entry.password else Kind.TYPED, entry.box)
            for entry in values.entries
            if entry.box.area
        ]
        for view, found in values.views.values():
            for kind, start, end in _merged(found):
                patches += [_Patch(kind, box) for box in boxes_in_view(view, start, end, lines)]
        for line, found in values.lines:
            patches += [_Patch(kind, box_in_line(line, *span)) for kind, *span in _merged(found)]
        windows = self._windows(screen, lines, bool(values.entries))
        return values, [*windows, *patches, *self._behind_dialog(screen, patches)]

    def _wanted(self, found: Sequence[KindSpan]) -> list[KindSpan]:
        return [span for span in found if span.kind in SECRETS or not self._passwords_only]

    def _scrub(self, text: str) -> str:
        seen = visible(text)
        found = [*self._wanted(values_in(seen)), *self._memory.echoes(seen)] if seen else []
        return without_spans(seen, found) if found else text

    def _windows(self, screen: Screen, lines: Sequence[Line], typing: bool) -> list[_Patch]:
        if self._passwords_only and not typing:
            return []
        keyboard = find_keyboard(screen, lines)
        notifications = [] if self._passwords_only else find_notifications(screen)
        return [
            *(_Patch(Kind.NOTIFICATION, box) for box in notifications),
            *([_Patch(Kind.KEYBOARD, keyboard)] if keyboard else []),
        ]

    def _behind_dialog(self, screen: Screen, patches: list[_Patch]) -> Iterator[_Patch]:
        """A dialog's tree leaves out the page that still shows round it."""
        if not screen.nodes:
            return
        front = max((node.box for node in screen.nodes), key=lambda box: box.area)
        if front.top < screen.height * BAR_SHARE:
            self._underneath = patches
            return
        for kind, box in self._underneath:
            sides = (
                box._replace(bottom=min(box.bottom, front.top)),
                box._replace(top=max(box.top, front.bottom)),
                box._replace(right=min(box.right, front.left)),
                box._replace(left=max(box.left, front.right)),
            )
            yield from (_Patch(kind, side) for side in sides if side.area)

    def _clean_node(
        self, node: Node, shown: Text | None, values: Values, picture: "_PaintedPicture"
    ) -> Node:
        if not (node.text or node.description or node.hint or node.resource_id or is_field(node)):
            return node
        text, description = node.text, node.description
        if shown and shown.values:
            blanked = without_spans(shown.line.text, shown.values)
            text, description = (blanked, description) if text else (text, blanked)
        elif not is_hint(text) and picture.hides(node.box):
            text = BLANK
        text, description = (
            picture.legible(self._scrub(each), node.box) for each in (text, description)
        )
        is_typed_in = is_field(node) and any(
            entry.box.share_inside(node.box) > 0.9 or entry.box == node.box
            for entry in values.entries
        )
        if is_typed_in:
            text, description = "", only_wording(description)
        elif not shown and not is_field(node) and not self._passwords_only:
            # Nobody can check in the picture what a view with no place in it holds.
            text = only_wording(text)
            description = description if node.box.area else only_wording(description)
        hint = self._scrub(node.hint)
        if not self._passwords_only:
            description = only_checkable(description, picture.shown)
            if not (is_field(node) and node.box.area):
                hint = only_checkable(hint, picture.shown)
        prefix, slash, name = node.resource_id.rpartition("/")
        return replace(
            node,
            text=text,
            description=description,
            hint=hint,
            resource_id=prefix + slash + without_spans(name, self._id_values(name)),
            filled=node.filled or is_typed_in,
        )

    def _id_values(self, name: str) -> list[KindSpan]:
        """Web pages and lists build ids from their data. `line1TextView` is no password."""
        shaped = [span for span in shaped_values(name) if span.kind not in SECRETS] if name else []
        return [*self._wanted(shaped), *self._memory.echoes(name)]


class _PaintedPicture(NamedTuple):
    """The painted picture, as a reader sees it."""

    paint: list[Box]
    words: list[tuple[str, Box, bool]]  # each with its box, and whether it is painted over
    shown: set[str]

    @classmethod
    def of(cls, lines: Sequence[Line], paint: list[Box]) -> "_PaintedPicture":
        placed = list(words_by_paint(lines, paint))
        shown = {word for token, _, hidden in placed if not hidden for word in words(token)}
        return cls(paint, placed, shown)

    def touches(self, box: Box) -> bool:
        """Neighbouring lines overlap by their margins, which does not count."""
        return any(
            max(box.share_inside(patch), patch.share_inside(box)) > 0.25 for patch in self.paint
        )

    def hides(self, box: Box) -> bool:
        return any(box.share_inside(patch) > 0.9 for patch in self.paint)

    def legible(self, text: str, box: Box, also: Collection[str] = ()) -> str:
        """The text of something at `box`, less what paint hides there."""
        if not text or not self.touches(box):
            return text
        shown, hidden = set(also), set[str]()
        for token, place, is_painted in self.words:
            if place.intersect(box).area:
                (hidden if is_painted else shown).update(words(token))
        doubtful = hidden.union(unknown_words(text)) - shown
        return keeping_words(text, lambda word: word.lower() not in doubtful)


def _words_of(nodes: Sequence[Node]) -> set[str]:
    return {word for node in nodes for word in words(f"{node.text} {node.hint} {node.description}")}


def _merged(spans: Sequence[KindSpan]) -> list[KindSpan]:
    """Overlapping spans become one, of the kind that was found first."""
    merged: list[KindSpan] = []
    for span in spans:
        joined = [other for other in merged if other.start <= span.end and span.start <= other.end]
        merged = [other for other in merged if other not in joined]
        joined.append(span)
        start, end = min(each.start for each in joined), max(each.end for each in joined)
        merged.append(KindSpan(joined[0].kind, start, end))
    return merged


def _counted(patches: Sequence[_Patch]) -> dict[str, int]:
    """The tree and OCR may both find one value."""
    return dict(
        Counter(
            str(patch.kind)
            for index, patch in enumerate(patches)
            if not any(patch.box.share_inside(earlier.box) > 0.3 for earlier in patches[:index])
        )
    )
