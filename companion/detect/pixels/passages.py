"""Lines of OCR joined into the sentences that they were wrapped from."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate

from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect import wording
from companion.detect.clues import Clue

_STRAY_MARKS = re.compile(r"^[^\w(+$£€]+")  # a bullet, or an icon read as a sign
_OPEN_END = re.compile(r" (to|of|and|for|with|the|your)$")
_KEY_ROW = re.compile("q?wert[yz]u|ertyuio|azertyu|asdfghj|sdfghjk")


def sentence_clues(lines: Sequence[Line]) -> Iterator[Clue]:
    for passage in _passages(lines):
        texts = [wording.tidy(_STRAY_MARKS.sub("", line.text)) for line in passage]
        ends = list(accumulate(len(text) + 1 for text in texts))
        for sentence in wording.sentences(" ".join(texts)):
            boxes = [
                line.box
                for line, text, end in zip(passage, texts, ends, strict=True)
                if sentence.start() < end - 1 and end - 1 - len(text) < sentence.end()
            ]
            yield Clue(reduce(Box.union, boxes), "text", sentence[0], (sentence[0],))


def keyboard_top(lines: Sequence[Line]) -> int | None:
    """Where a keyboard starts, its row of tools included, in a picture that has no tree."""
    for line in sorted(lines, key=lambda line: line.box.top):
        if len(line.text) == 1 or " " in line.text or _KEY_ROW.search(line.text.lower()):
            row = sorted(
                other for other in lines if other.box.top < line.box.center[1] < other.box.bottom
            )
            keys = re.sub("[^a-z]", "", "".join(other.text for other in row).lower())
            if len(keys) <= 10 and (found := _KEY_ROW.search(keys)):
                pitch = (row[-1].box.right - row[0].box.left) / len(keys)
                return round(line.box.top - pitch * (3.6 if "dfg" in found[0] else 2))
    return None


def _passages(lines: Sequence[Line]) -> list[list[Line]]:
    passages: list[list[Line]] = []
    for line in sorted(_whole_lines(lines), key=lambda line: line.box.top):
        above = next((p for p in reversed(passages[-12:]) if _continues(p[-1], line)), None)
        if above:
            above.append(line)
        else:
            passages.append([line])
    return passages


def _whole_lines(lines: Sequence[Line]) -> list[Line]:
    """OCR may break a line at a text cursor or a wide space."""
    whole: list[Line] = []
    for line in sorted(lines, key=lambda line: line.box.left):
        at = next((at for at, left in enumerate(whole) if _runs_into(left, line)), None)
        if at is None:
            whole.append(line)
        else:
            whole[at] = Line(whole[at].box.union(line.box), f"{whole[at].text} {line.text}")
    return whole


def _runs_into(left: Line, right: Line) -> bool:
    height = min(left.box.height, right.box.height)
    touching = abs(right.box.left - left.box.right) < 0.3 * height
    level = abs(left.box.center[1] - right.box.center[1]) < 0.2 * height
    return touching and level and right.text[:2].islower() and wording.has_words(left.text)


def _continues(above: Line, below: Line) -> bool:
    upper, lower = above.box, below.box
    height = min(upper.height, lower.height)
    gap = lower.top - upper.bottom
    aligned = min(abs(upper.left - lower.left), abs(upper.center[0] - lower.center[0])) < height
    if not aligned or not -0.6 * height < gap < 0.6 * height:
        return False
    if max(upper.height, lower.height) > 1.45 * height or "@" in below.text:
        return False
    # A capital may as well start a subtitle, unless the line above was full and unfinished.
    full = (
        wording.word_count(above.text) >= (8 if wording.ends_in_han(above.text) else 5)
        and upper.width > 0.85 * lower.width
    )
    unfinished = below.text[:1].islower() or bool(_OPEN_END.search(above.text))
    return unfinished or (full and gap < 0.25 * height)
