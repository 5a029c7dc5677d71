"""Everything personal that one screen shows, in its tree and in its picture."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.blanking.conversations import find_composer, is_said
from companion.blanking.fields import FilledField, entries_in_pixels, entries_in_tree, is_field
from companion.blanking.judging import can_be_value, is_caption
from companion.blanking.kinds import Kind, KindSpan
from companion.blanking.languages import patterns_by_kind
from companion.blanking.neighbours.search import values_among
from companion.blanking.painting import UNREAD, with_unread_marked
from companion.blanking.plain import plain
from companion.blanking.sentences import visible
from companion.blanking.vocabulary import (
    VAGUE_LABEL,
    WORD,
    id_words,
    label_kind,
    labels_in,
    unknown_words,
    words,
)
from companion.core.context import Context
from companion.core.geometry import Box
from companion.core.screen import Line, Node, Screen
from companion.core.system_windows import SYSTEM_UI

MAX_VIEWS = 600  # compared in pairs; several times what a crowded screen shows
_STATUS_BAR = 24  # dp
_VIEW_IDS = patterns_by_kind("view_ids")


class Text(NamedTuple):
    """What a view says, or a line of the picture, with the values in it."""

    line: Line
    values: list[KindSpan]


class Values(NamedTuple):
    entries: list[FilledField]
    views: dict[int, Text]  # by the view's index in the tree
    lines: list[Text]

    def words_at(self, box: Box) -> set[str]:
        """The words that the texts in a box have only inside their values."""
        hidden, shown = set[str](), set[str]()
        for entry in self.entries:
            if _overlap(entry.box, box):
                hidden.update(word for typed in entry.values for word in words(typed))
        for line, found in (*self.views.values(), *self.lines):
            if _overlap(line.box, box):
                is_typed = any(line.box.share_inside(entry.box) > 0.5 for entry in self.entries)
                read = plain(line.text)
                for word in WORD.finditer(read.text):
                    start, end = read.original(*word.span())
                    if any(span.start < end and start < span.end for span in found):
                        hidden.add(word[0].lower())
                    elif not is_typed and (found or label_kind(line.text)):
                        shown.add(word[0].lower())
        return hidden - shown


def find_values(
    screen: Screen,
    contexts: Sequence[Context] = (),
    lines: Sequence[Line] = (),
    frames: Sequence[Box] = (),
) -> Values:
    """The tree and the picture are read apart, so that each makes up for what the other lacks."""
    short, long = sorted((max(screen.width, 1), max(screen.height, 1)))
    dp = short / (390 if long / short > 1.65 else 600)  # a phone, or else a tablet
    lines = [marked for line in lines if (marked := with_unread_marked(line)).text]
    fields = [node.box for node in screen.nodes if is_field(node) and node.box.area]

    views = dict(list(_shown_views(screen))[:MAX_VIEWS])
    in_views = values_among(list(views.values()), fields, dp)
    texts = {index: Text(views[index], found) for index, found in zip(views, in_views, strict=True)}
    for index, text in texts.items():
        text.values.extend(_named_by_the_app(screen.nodes[index], text.line.text))

    read = list(map(Text, lines, values_among(lines, fields, dp)))
    unexplained = [text for text in read if not _is_explained(text.line, list(views.values()))]
    if any(text.values for text in (*texts.values(), *read)):
        for line, found in unexplained:
            if UNREAD in line.text and re.search(r":(?!\d)", line.text) and not found:
                found.append(KindSpan(Kind.UNREAD, 0, len(line.text)))

    if composer := find_composer(screen, lines):
        for line, found in (*texts.values(), *read):
            if is_said(line, composer) and line.box.center[1] > _STATUS_BAR * dp:
                found.append(KindSpan(Kind.MESSAGE, 0, len(line.text)))

    entries = entries_in_tree(screen.nodes, lines)
    entries += entries_in_pixels(contexts, frames, [text.line for text in unexplained], fields)
    return Values(entries, texts, read)


def _overlap(one: Box, other: Box) -> bool:
    return max(one.share_inside(other), other.share_inside(one)) > 0.25


def _shown_views(screen: Screen) -> Iterator[tuple[int, Line]]:
    """Flutter and Compose give what is written on a view as its description."""
    spoken_for = set()
    for index, node in reversed(list(enumerate(screen.nodes))):
        if index in spoken_for or node.text or node.description:
            spoken_for.add(node.parent)
    for index, node in enumerate(screen.nodes):
        is_drawn = index not in spoken_for and node.box.area < screen.box.area / 4
        text = visible(node.text or (node.description if is_drawn else "")).strip()
        is_bar = node.package == SYSTEM_UI != screen.app
        if text and not is_field(node) and not is_bar and node.box.intersect(screen.box).area:
            yield index, Line(node.box, text)


def _named_by_the_app(node: Node, text: str) -> Iterator[KindSpan]:
    """A view with no label on the screen may have one in its id, hint or description."""
    view_id = id_words(node.resource_id)
    for kind, names_view in _VIEW_IDS if view_id else ():
        if names_view.search(view_id) and (unknown_words(text) or len(words(text)) > 3):
            yield KindSpan(kind, 0, len(text))
    for wording in (view_id, node.hint, node.description if node.text else ""):
        name = plain(wording).text
        found = labels_in(name)
        labels = [each for each in found if not VAGUE_LABEL.fullmatch(name, each.start, each.end)]
        is_label = labels and wording != text and is_caption(name) and not label_kind(text)
        if is_label and can_be_value(text, labels[-1].kind):
            yield KindSpan(labels[-1].kind, 0, len(text))


def _is_explained(line: Line, views: Sequence[Line]) -> bool:
    """Whether a view says what the line says, as far as OCR can read it."""
    over = " ".join(view.text for view in views if line.box.share_inside(view.box) > 0.5)
    said, read = "".join(words(over)), words(line.text.replace(UNREAD, ""))
    return bool(over) and sum(word in said for word in read) >= len(read) / 2
