"""One screen in, and the same screen out with personal values gone from all of it."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.blanking.fields import Entry, find_entries
from companion.blanking.windows import BAR_SHARE, find_keyboard, find_notifications
from companion.blanking.words import BLANK, TYPED, WORD, Scrubber, unknown_words
from companion.core.context import Context
from companion.core.geometry import Box
from companion.core.screen import Line, Node, Screen
from companion.files.images import Pixels

PAINT = (176, 182, 190)
_NOTIFICATION, _KEYBOARD, _PASSWORD = "notification", "keyboard", "password"
_OCR_MARGIN = 6  # OCR's boxes can clip a letter


class Blanked(NamedTuple):
    screen: Screen
    contexts: tuple[Context, ...]
    counts: dict[str, int]  # how many places were painted over, by kind


class _Patch(NamedTuple):
    kind: str
    box: Box


class Blanker:
    """One for a whole run, so that a value typed on one screen is blanked on the next too."""

    def __init__(self, *, passwords_only: bool = False) -> None:
        self._passwords_only = passwords_only
        self._scrubber = Scrubber(by_shape=not passwords_only)
        self._underneath: list[_Patch] = []  # the fields of the last window that filled the screen

    def blank(self, screen: Screen, contexts: Sequence[Context], lines: Sequence[Line]) -> Blanked:
        """`contexts` and `lines` come from the untouched screen, which is left as it is."""
        entries = find_entries(screen.nodes, contexts, lines)
        if self._passwords_only:
            entries = [entry for entry in entries if entry.password]
        windows = self._windows(screen, lines, entries)
        self._scrubber.remember(value for entry in entries for value in entry.values)

        typed = [_Patch(_PASSWORD if entry.password else TYPED, entry.box) for entry in entries]
        patches = [*windows, *typed, *self._behind_dialog(screen, typed)]
        for patch in self._shown_values(screen, lines):
            if not any(patch.box.intersect(earlier.box) == patch.box for earlier in patches):
                patches.append(patch)

        covered = [window.box for window in windows]
        nodes = tuple(self._clean_node(node, entries, covered) for node in screen.nodes)
        kept = [text for node in nodes for text in (node.text, node.hint, node.description)]
        kept += [line.text for line in lines if not _touches(line.box, patches)]
        cleaned = tuple(
            self._clean_context(context, kept if _touches(context.box, patches) else None)
            for context in contexts
        )
        image = _painted(screen, [patch.box for patch in patches])
        return Blanked(
            dataclasses.replace(screen, nodes=nodes, image=image), cleaned, _counted(patches)
        )

    def _windows(
        self, screen: Screen, lines: Sequence[Line], entries: Sequence[Entry]
    ) -> list[_Patch]:
        if self._passwords_only and not entries:
            return []
        keyboard = find_keyboard(screen, lines)
        notifications = [] if self._passwords_only else find_notifications(screen)
        return [
            *(_Patch(_NOTIFICATION, box) for box in notifications),
            *([_Patch(_KEYBOARD, keyboard)] if keyboard else []),
        ]

    def _behind_dialog(self, screen: Screen, typed: list[_Patch]) -> Iterator[_Patch]:
        """A dialog's tree leaves out the form that still shows round it."""
        if not screen.nodes:
            return
        front = max((node.box for node in screen.nodes), key=lambda box: box.area)
        if front.top < screen.height * BAR_SHARE:
            self._underneath = typed
            return
        for kind, box in self._underneath:
            sides = (
                box._replace(bottom=min(box.bottom, front.top)),
                box._replace(top=max(box.top, front.bottom)),
                box._replace(right=min(box.right, front.left)),
                box._replace(left=max(box.left, front.right)),
            )
            yield from (_Patch(kind, side) for side in sides if side.area)

    def _shown_values(self, screen: Screen, lines: Sequence[Line]) -> Iterator[_Patch]:
        for node in screen.nodes:
            # A large view's description is seldom drawn. Where it is, OCR finds the line.
            drawn = node.text, node.description if node.box.area < screen.box.area / 4 else ""
            for text in drawn:
                if kind := self._scrubber.kind(text):
                    yield _Patch(kind, node.box)
        for line in lines:
            if kind := self._scrubber.kind(line.text):
                yield _Patch(kind, line.box.grown(_OCR_MARGIN))
        for first, second in _neighbours(lines):
            if kind := self._split_value(first.text, second.text):
                yield _Patch(kind, first.box.union(second.box).grown(_OCR_MARGIN))

    def _split_value(self, first: str, second: str) -> str | None:
        """The kind of a value that starts in one line and ends in the next."""
        scrub = self._scrubber.scrub
        end, start = first.rpartition(" ")[2], second.partition(" ")[0]
        # A plain word before a whole address is its caption, not its start.
        if not start.startswith("@") and not re.search(r"[\d@)_-]|\w\.\w", end):
            return None
        joined = first + second
        return (
            self._scrubber.kind(joined) if scrub(joined) != scrub(first) + scrub(second) else None
        )

    def _clean_node(self, node: Node, entries: Sequence[Entry], covered: Sequence[Box]) -> Node:
        scrub = self._scrubber.scrub
        node = replace(node, hint=scrub(node.hint), resource_id=scrub(node.resource_id))
        if any(node.box.share_inside(entry.box) > 0.9 for entry in entries):
            is_field = node.editable or node.password
            return replace(
                node,
                text="" if is_field else _if_usual(node.text),
                description=_if_usual(node.description),
                filled=is_field,
            )
        if any(node.box.share_inside(box) > 0.5 for box in covered):
            node = replace(node, text=_if_usual(node.text), description=_if_usual(node.description))
        elif node.editable and not node.box.area and not (self._passwords_only or node.password):
            node = replace(node, text=_if_usual(node.text))
        return replace(node, text=scrub(node.text), description=scrub(node.description))

    def _clean_context(self, context: Context, kept: Sequence[str] | None) -> Context:
        """Next to a painted place, a mark keeps only words that the screen itself has kept."""
        text = self._scrubber.scrub(context.text)
        if kept is not None:
            gone = unknown_words(text, [*kept, BLANK])
            text = WORD.sub(lambda word: BLANK if word[0].lower() in gone else word[0], text)
        return replace(context, text=text)


def _if_usual(text: str) -> str:
    return "" if unknown_words(text) else text


def _touches(box: Box, patches: Sequence[_Patch]) -> bool:
    return any(box.intersect(patch.box).area for patch in patches)


def _neighbours(lines: Sequence[Line]) -> Iterator[tuple[Line, Line]]:
    """Lines that may be one value: side by side, or wrapped."""
    for first in lines:
        box, gap = first.box, first.box.height
        for second in lines:
            other = second.box
            beside = (
                box.top < other.center[1] < box.bottom and abs(other.left - box.right) < 2 * gap
            )
            below = box.center[1] < other.top < box.bottom + gap / 2 and other.left < box.right
            if second is not first and (beside or (below and other.right > box.left)):
                yield first, second


def _counted(patches: Sequence[_Patch]) -> dict[str, int]:
    """The tree and OCR may both find one value."""
    return dict(
        Counter(
            patch.kind
            for index, patch in enumerate(patches)
            if not any(patch.box.share_inside(earlier.box) > 0.3 for earlier in patches[:index])
        )
    )


def _painted(screen: Screen, boxes: Sequence[Box]) -> Pixels | None:
    """One flat colour: a blur or mosaic can be undone."""
    if screen.image is None:
        return None
    image = screen.image.copy()
    scale = image.shape[1] / screen.width
    for box in boxes:
        left, top, right, bottom = (max(0, edge) for edge in box.scaled(scale).grown(1))
        image[top:bottom, left:right] = PAINT
    return image
