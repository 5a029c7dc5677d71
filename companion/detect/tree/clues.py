"""Clues from the view tree: texts, hints, input types, descriptions and ids."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Node, Screen
from companion.detect import wording
from companion.detect.clues import Clue, dp, largest_mark
from companion.detect.tree.visibility import MAX_TEXTS, visible_boxes

# android.text.InputType's class and variation.
_INPUT_TYPES = {
    0x003: DataType.PHONE,
    0x021: DataType.EMAIL,
    0x0D1: DataType.EMAIL,
    0x061: DataType.NAME,
    0x071: DataType.ADDRESS,
}
_MAX_ICON_DP = 100
_LIST_ROWS = 3  # this many views with one id are rows about other people or things


@dataclass
class TreeReading:
    clues: list[Clue] = field(default_factory=list)
    explained: list[Box] = field(default_factory=list)  # OCR has nothing to add here
    controls: list[Box] = field(default_factory=list)  # what can be tapped
    texts: list[str] = field(default_factory=list)  # everything written, to judge its language


def read_tree(screen: Screen) -> TreeReading:
    nodes, boxes, unit = screen.nodes, visible_boxes(screen), dp(screen.box)
    worded, described = _views_with_worded_children(nodes, boxes)
    ids = Counter(nodes[index].resource_id for index in boxes)
    reading = TreeReading()
    for index, box in boxes.items():
        if len(reading.clues) >= MAX_TEXTS:
            break
        node = nodes[index]
        text = wording.tidy(node.text)
        description = wording.SPOKEN_ONLY.sub("", wording.tidy(node.description))
        small = (
            max(box.width, box.height) <= _MAX_ICON_DP * unit and 0.4 < box.width / box.height < 2.5
        )
        if node.clickable:
            reading.controls.append(box)
        if node.editable:
            reading.clues.append(_field(node, box))
            reading.texts.append(wording.tidy(node.hint))
            if node.filled or node.password or node.hint or text:  # else OCR may find a hint
                reading.explained.append(box)
        elif index in worded or "WebView" in node.class_name:
            continue  # its text comes from its children
        elif text and "Image" not in node.class_name:
            reading.clues += _sentences(text, box, screen.box)
            reading.explained.append(box)
            reading.texts.append(text)
        elif small and (description or "Image" in node.class_name or node.clickable or node.text):
            tapped = node.clickable or (0 <= node.parent < index and nodes[node.parent].clickable)
            named = tapped and ids[node.resource_id] < _LIST_ROWS
            reading.clues.append(_icon(box, description, node.resource_id if named else ""))
        elif description and index not in described and box.height <= _MAX_ICON_DP * unit:
            # Flutter and Compose give what is written on a control as its description.
            reading.clues += _sentences(description, box, screen.box)
            reading.texts.append(description)
    return reading


def _views_with_worded_children(
    nodes: tuple[Node, ...], boxes: dict[int, Box]
) -> tuple[set[int], set[int]]:
    """The views with a text somewhere inside them, and those with a description."""
    worded, described = set[int](), set[int]()
    for index in reversed(range(len(nodes))):
        node, seen = nodes[index], index in boxes
        if index in worded or (seen and (node.editable or wording.has_words(node.text))):
            worded.add(node.parent)
        if index in described or (seen and node.description):
            described.add(node.parent)
    return worded, described


def _field(node: Node, box: Box) -> Clue:
    words = wording.id_words(node.resource_id)
    if node.password:
        return Clue(box, "field")
    hint = wording.tidy(node.hint)
    # In older dumps `text` may be a hint or a typed value, so it is classified but never shown.
    unsure = "" if node.filled or hint else wording.tidy(node.text)
    wordings = (hint, wording.tidy(node.description), unsure)
    declared = _INPUT_TYPES.get(node.input_type & 0xFFF)
    return Clue(
        box,
        "field",
        hint,
        tuple(filter(wording.has_words, wordings)),
        # Apps also pick these keyboards for codes, user names and searches, so a caption wins.
        fallback=(declared,) if declared else wording.named_types(words, wording.FIELD_IDS),
    )


def _icon(box: Box, description: str, resource_id: str) -> Clue:
    if wording.has_words(description):
        short = wording.is_label(description)  # a long one describes a photograph
        return Clue(box, "icon", description, (description,) if short else ())
    named = wording.named_types(wording.id_words(resource_id), wording.ICON_IDS)
    return Clue(box, "icon", fallback=named[:1])


def _sentences(text: str, box: Box, screen: Box) -> Iterator[Clue]:
    for sentence in wording.sentences(text):
        part = box
        if box.area > largest_mark(screen):
            # Estimate the sentence's rows, with half a line to spare. A character is about 2.6
            # times as tall as it is wide.
            slack = math.sqrt(2.6 * box.area / len(text)) / 2
            top, bottom = (box.top + box.height * end / len(text) for end in sentence.span())
            part = box.intersect(
                Box(box.left, round(top - slack), box.right, round(bottom + slack))
            )
        yield Clue(part, "text", sentence[0], (sentence[0],))
