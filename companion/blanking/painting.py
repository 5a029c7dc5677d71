"""Where a stretch of text is in the picture, and painting over it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.blanking.letters import folded, has_han
from companion.blanking.plain import plain
from companion.blanking.vocabulary import TOKEN
from companion.core.geometry import Box
from companion.core.screen import Line, Screen
from companion.files.images import Pixels

PAINT = (176, 182, 190)
UNREAD = "ǂǂ"  # stands for writing that OCR saw and could not read; letters, so that it is a word
_MARGIN = 0.08  # of a line's height: OCR's boxes can clip a letter
_WIDEST_GAP = 1.8  # line heights between two characters that OCR read


def with_unread_marked(line: Line) -> Line:
    """OCR drops the letters of a script that it lacks, which would leave them unpainted."""
    if line.text and not line.centers:
        return line
    limit = _WIDEST_GAP * line.box.height / max(1, line.box.width)
    step = limit / _WIDEST_GAP / 2
    text, centers = "", list[float]()
    edges = pairwise([0.0, *line.centers, 1.0])
    for (before, after), character in zip(edges, [*line.text, ""], strict=True):
        if after - before > limit:
            text += f" {UNREAD} "
            centers += [before + step / 2, before + step, after - step, after - step / 2]
        text += character
        centers += [after] * len(character)
    start = len(text) - len(text.lstrip())
    text = text.strip()
    return line._replace(text=text, centers=tuple(centers[start : start + len(text)]))


def box_in_line(line: Line, start: int, end: int) -> Box:
    """It reaches as near to the characters on either side as it can without touching them."""
    box = line.box.grown(round(line.box.height * _MARGIN))
    before, after = len(line.text[:start].rstrip()), len(line.text) - len(line.text[end:].lstrip())
    if before:
        box = box._replace(left=_between(line, before - 1, start, 0.33))
    if after < len(line.text):
        box = box._replace(right=_between(line, end - 1, after, 0.67))
    return box


def boxes_in_view(view: Line, start: int, end: int, lines: Sequence[Line]) -> list[Box]:
    """All of a view, but for the words before and after the stretch that OCR can confirm."""
    box = view.box
    inside = _in_reading_order([line for line in lines if line.box.share_inside(box) > 0.5])
    places = [
        (line, index) for line in inside for index, sign in enumerate(line.text) if sign.isalnum()
    ]
    read = "".join(_letters(line.text[index]) for line, index in places)
    head = _common_start(read, _letters(view.text[:start]))
    tail = _common_start(read[::-1], _letters(view.text[end:])[::-1])
    if head + tail >= len(places):
        # OCR saw nothing of the value, which may be in a script that it lacks.
        tail = 0
    first = last = None
    if head:
        line, index = places[head - 1]
        kept = index + 1 + (line.text[index + 1 : index + 2] in (":", "："))
        rest = len(line.text) - len(line.text[kept:].lstrip())
        left = box_in_line(line, rest, len(line.text)).left if line.text[rest:] else line.box.right
        first = Box(left, line.box.top, box.right, line.box.bottom)
    if tail:
        line, index = places[-tail]
        rest = len(line.text[:index].rstrip())
        right = box_in_line(line, 0, rest).right if rest else line.box.left
        last = Box(box.left, line.box.top, right, line.box.bottom)
    if first and last and first.top == last.top:
        return [first._replace(right=last.right)]
    middle = box._replace(
        top=first.bottom if first else box.top, bottom=last.top if last else box.bottom
    )
    # A view's padding, over or under its one line, holds nothing.
    is_sliver = (first or last) and inside and middle.height < inside[0].box.height / 2
    return [part for part in (first, None if is_sliver else middle, last) if part and part.area]


def words_by_paint(lines: Sequence[Line], paint: Sequence[Box]) -> Iterator[tuple[str, Box, bool]]:
    """Each word of the picture with its box, and whether it is painted over."""
    for line in lines:
        read = plain(line.text)
        for token in TOKEN.finditer(read.text):
            start, end = read.original(*token.span())
            left, right = _x(line, start), _x(line, end - 1)
            box = Box(left, line.box.top, right + 1, line.box.bottom)
            # A Chinese word that we do not know may be a value's end and another word's start.
            least = 0.1 if has_han(token[0]) else 0.4
            yield token[0], box, any(box.share_inside(patch) > least for patch in paint)


def painted(screen: Screen, boxes: Sequence[Box]) -> Pixels | None:
    """One flat colour: a blur or mosaic can be undone."""
    if screen.image is None:
        return None
    image = screen.image.copy()
    scale = image.shape[1] / screen.width
    for box in _evened(boxes):
        left, top, right, bottom = (max(0, edge) for edge in box.scaled(scale).grown(1))
        image[top:bottom, left:right] = PAINT
    return image


def _evened(boxes: Sequence[Box]) -> list[Box]:
    """The tree and OCR each give a box for one value. One bar looks better than two."""
    even: list[Box] = []
    for box in boxes:
        for index, other in enumerate(even):
            both = box.union(other)
            if box.intersect(other).area and min(box.height, other.height) > 0.7 * both.height:
                even[index] = both
                break
        else:
            even.append(box)
    return even


def _in_reading_order(lines: list[Line]) -> list[Line]:
    def row(line: Line) -> int:
        return sum(other.box.bottom < line.box.center[1] for other in lines)

    return sorted(lines, key=lambda line: (row(line), line.box.left))


def _common_start(one: str, other: str) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _letters(text: str) -> str:
    """One for each letter or digit, with no accent, as OCR often drops them."""
    return "".join(
        (folded(sign.lower()[0]).replace("é", "e") or sign) for sign in text if sign.isalnum()
    )


def _x(line: Line, index: int) -> int:
    share = line.centers[index] if line.centers else (index + 0.5) / len(line.text)
    return round(line.box.left + share * line.box.width)


def _between(line: Line, first: int, second: int, share: float) -> int:
    return round(_x(line, first) + share * (_x(line, second) - _x(line, first)))
