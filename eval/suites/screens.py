"""Which data types are found in screen texts, and where on drawn screens."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from PIL import Image

from eval.cases import CASES, load
from eval.checks import Check, compare
from eval.command import Row, companion, label

Box = tuple[int, int, int, int]

_LARGEST_MARK = 0.12  # of the screen; a larger one points at nothing in particular


class Label(msgspec.Struct, forbid_unknown_fields=True):
    type: str  # "unsure" means that a mark here is neither right nor wrong
    shows: str
    box: Box


def texts(scratch: Path) -> Iterator[Check]:
    return _texts("screen_texts.yaml", scratch)


def foreign_texts(scratch: Path) -> Iterator[Check]:
    return _texts("screen_texts_foreign.yaml", scratch)


def _texts(file: str, scratch: Path) -> Iterator[Check]:
    groups = load(file, dict[str, list[str]])
    wanted = {text: set(types.split()) - {"none"} for types in groups for text in groups[types]}
    for row in label("screen-text", list(wanted), scratch):
        yield from compare(row["text"], set(row["types"]), wanted[row["text"]])


def from_pixels(scratch: Path) -> Iterator[Check]:
    return _screens(scratch, "--no-tree")


def with_tree(scratch: Path) -> Iterator[Check]:
    return _screens(scratch)


def _screens(scratch: Path, *options: str) -> Iterator[Check]:
    screens = load("screens/labels.yaml", dict[str, list[Label]])
    files = [CASES / "screens" / name for name in screens]
    results = companion("analyze", *files, "--json", *options, scratch=scratch, lines=len(files))
    for file, result in zip(files, results, strict=True):
        with Image.open(file) as picture:
            largest = _LARGEST_MARK * picture.width * picture.height
        yield from judge_marks(file.name, result["contexts"], screens[file.name], largest)


def judge_marks(
    name: str, marks: list[Row], labels: list[Label], largest: float
) -> Iterator[Check]:
    found = []
    for mark in marks:
        under = [each for each in labels if _points_at(mark["box"], each.box, largest)]
        right = [each for each in under if each.type == mark["type"]]
        found += right
        if right or not any(each.type == "unsure" for each in under):
            case = f"{name}: {mark['type']} on {mark.get('text')!r} at {mark['box']} is wrong"
            yield Check("precision", bool(right), case)
    for each in labels:
        if each.type != "unsure":
            yield Check("recall", each in found, f"{name}: {each.type} on {each.shows!r} is missed")


def _points_at(mark: Box, view: Box, largest: float) -> bool:
    """A mark may go round only the words in a field, or round an icon and its caption."""
    left, top, right, bottom = mark
    is_small = (right - left) * (bottom - top) <= largest
    return is_small and (_holds_centre(mark, view) or _holds_centre(view, mark))


def _holds_centre(outer: Box, inner: Box) -> bool:
    x, y = (inner[0] + inner[2]) / 2, (inner[1] + inner[3]) / 2
    return outer[0] <= x <= outer[2] and outer[1] <= y <= outer[3]
