"""SeePrivacy's own evaluation of context detection (a mark is right at IoU above 0.5), for each
data type and for each stage that we add. The folder holds screenshots, their trees and
labels.jsonl: `file`, `xml`, `contexts` (`type`, `kind`, `box`) and `ignore` (`box`) on each line.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.detect.detector import Detector
from companion.detect.pixels.clues import PixelReader, PixelReading
from companion.detect.pixels.picture import ScaledPicture
from companion.detect.text.typer import Stage, TextTyper
from companion.files.frames import load_screen

Labels = dict[str, Any]
Rule = Callable[[Box, Box, Labels], bool]


def by_iou(mark: Box, label: Box, screen: Labels) -> bool:
    return mark.iou(label) > 0.5


def by_pointing(mark: Box, label: Box, screen: Labels) -> bool:
    """Allows for a mark round a whole field or tab, where the label is round its words."""
    small = mark.area <= 0.12 * screen["width"] * screen["height"]
    return bool(small and label.share_inside(mark) >= 0.4)


@dataclass
class Tally:
    rule: Rule
    right: list[tuple[str, bool]] = field(default_factory=list)  # each mark
    found: list[tuple[str, bool]] = field(default_factory=list)  # each label
    coverage: list[float] = field(default_factory=list)

    def add(self, marks: Sequence[Context], screen: Labels) -> None:
        wanted = [(label["type"], Box(*label["box"])) for label in screen["contexts"]]
        ignored = [Box(*label["box"]) for label in screen["ignore"]]
        claimed: set[tuple[str, Box]] = set()
        for mark in marks:
            hits = {w for w in wanted if w[0] == mark.type and self.rule(mark.box, w[1], screen)}
            excused = any(
                by_pointing(mark.box, box, screen) or mark.box.share_inside(box) > 0.5
                for box in ignored
            )
            if hits - claimed or not (hits or excused):
                self.right.append((mark.type, bool(hits)))
            claimed |= hits
        self.found += [(label[0], label in claimed) for label in wanted]
        if wanted:
            self.coverage.append(len({kind for kind, _ in claimed}) / len(dict(wanted)))

    def cells(self, kind: DataType | None = None) -> str:
        shares = [
            [ok for of, ok in rows if kind in (None, of)] for rows in (self.right, self.found)
        ]
        return " | ".join(f"{fmean(flags):.2f}" if flags else "-" for flags in shares)


class SharedReader(PixelReader):
    """Reads a picture once for all the stages."""

    _last: tuple[object, PixelReading] = None, PixelReading()

    def read(
        self, picture: ScaledPicture, explained: Sequence[Box], app: str | None = None
    ) -> PixelReading:
        key = picture.rgb.tobytes(), tuple(explained)
        if key != self._last[0]:
            self._last = key, super().read(picture, explained, app)
        return self._last[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    lines = (args.folder / "labels.jsonl").read_text(encoding="utf-8").splitlines()
    ours = TextTyper()
    stages = {
        "The paper's keywords": (TextTyper(stage=Stage.KEYWORDS), False),
        "The gate": (TextTyper(stage=Stage.GATE), False),
        "+ the LLM": (ours, False),
        "+ icons": (ours, True),
    }
    reader = SharedReader()
    detectors = {
        name: Detector(typer=typer, pixels=reader, icons=icons)
        for name, (typer, icons) in stages.items()
    }
    names = [*stages, "Screens with a tree: pixels", "+ the tree"]
    tallies = {name: (Tally(by_pointing), Tally(by_iou)) for name in names}
    screens = list(map(json.loads, lines))
    # A set may be labelled for only some of the types.
    known = {label["type"] for labels in screens for label in labels["contexts"]}
    for labels in screens:
        path = args.folder / labels["file"]
        screen = load_screen(path, tree=False)
        marks = [detector.detect(screen).contexts for detector in detectors.values()]
        if labels["xml"]:
            marks += [marks[-1], detectors["+ icons"].detect(load_screen(path)).contexts]
        for name, found in zip(names, marks, strict=False):
            for tally in tallies[name]:
                tally.add([mark for mark in found if mark.type in known], labels)
    report(tallies)


def report(tallies: dict[str, tuple[Tally, Tally]]) -> None:
    print("| Stage | Precision | Recall | Coverage | At IoU 0.5: precision | recall | coverage |")
    print("| --- " * 7 + "|")
    for name, pair in tallies.items():
        cells = (f"{tally.cells()} | {fmean(tally.coverage or [0]):.2f}" for tally in pair)
        print(f"| {name} | {' | '.join(cells)} |")
    print("\n| Type, from pixels | Labels | Precision | Recall | At IoU 0.5: precision | recall |")
    print("| --- " * 6 + "|")
    loose, strict = tallies["+ icons"]
    for kind in DataType:
        count = sum(of == kind for of, _ in loose.found)
        if count:
            print(f"| {kind.label} | {count} | {loose.cells(kind)} | {strict.cells(kind)} |")


if __name__ == "__main__":
    main()
