"""The time of each stage of detection beside stock RapidOCR, and of screens that are seen again."""

import argparse
import io
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any
from unittest.mock import patch

import numpy as np
from PIL import Image

from companion.core.screen import Screen
from companion.detect import detector
from companion.detect.icons.classifier import IconClassifier
from companion.detect.pixels import clues as pixels
from companion.detect.pixels import recent
from companion.detect.pixels.ocr import Ocr
from companion.files.frames import list_frames, load_screen

STAGES = {
    "Tree": (detector, "read_tree"),
    "Scaling and masks": (detector, "_picture"),
    "Finding lines": (Ocr, "find"),
    "Matching lines already read": (recent, "_shows"),
    "Reading lines": (Ocr, "read"),
    "Icon proposals": (pixels, "propose"),
    "Icon model": (IconClassifier, "classify"),
    "Field outlines": (pixels, "find_outlines"),
    "Text typing": (detector, "with_types"),
    "Merging": (detector, "contexts_from"),
}


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.column = ""
        self.seconds: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    def timed(self, row: str, work: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any, **named: Any) -> Any:
            start = self.clock()
            result = work(*arguments, **named)
            self.seconds[self.column][row].append(self.clock() - start)
            return result

        return run


def as_sent(screen: Screen, scroll: int) -> Screen:
    """The JPEG that a phone would send after scrolling. What left the top comes in mirrored, so
    that it is new."""
    assert screen.image is not None
    top, bottom = screen.height // 8, screen.height * 7 // 8
    image = screen.image.copy()
    image[top:bottom] = np.concatenate(
        [image[top + scroll : bottom], image[top : top + scroll, ::-1]]
    )
    picture, jpeg = Image.fromarray(image), io.BytesIO()
    picture.thumbnail((720, 10_000))
    picture.save(jpeg, "JPEG", quality=80)
    return replace(screen, image=np.asarray(Image.open(jpeg)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="screenshots, with trees beside some")
    parser.add_argument("--count", type=int, default=12, help="screens with a tree to use")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    args = parser.parse_args()
    paths = [path for path in list_frames(args.folder) if path.with_suffix(".xml").exists()]
    screens = [
        load_screen(path) for path in paths[:: max(1, len(paths) // args.count)][: args.count]
    ]
    watch = Stopwatch(time.process_time if args.cpu else time.perf_counter)
    for name, (owner, attribute) in STAGES.items():
        patch.object(owner, attribute, watch.timed(name, getattr(owner, attribute))).start()

    def bare(screen: Screen) -> Screen:
        return replace(screen, nodes=())

    # Each column: what the detector has just seen, untimed, and what it is timed on.
    Step = Callable[[Screen], Screen]
    columns: dict[str, tuple[Step | None, Step]] = {
        "Pixels": (None, bare),
        "With tree": (None, lambda screen: screen),
        "Tree pass": (None, lambda screen: replace(screen, image=None)),
        "Scrolled a fifth": (
            lambda s: as_sent(bare(s), 0),
            lambda s: as_sent(bare(s), s.height // 5),
        ),
        "Seen before": (lambda screen: screen, lambda screen: screen),
    }
    for column, (before, shown) in columns.items():
        finder = detector.Detector(
            pixels=pixels.PixelReader(recent.RecentLines() if before else None)
        )
        watch.column = ""
        finder.warm_up()
        for screen in screens:
            watch.column = ""
            if before:
                finder.detect(before(screen))
            watch.column = column
            watch.timed("All", finder.detect)(shown(screen))
    print(f"| ms a screen | {' | '.join(columns)} |\n{'| --- ' * (len(columns) + 1)}|")
    for row in (*STAGES, "All"):
        cells = (1000 * sum(watch.seconds[column][row]) / len(screens) for column in columns)
        print(f"| {row} | {' | '.join(f'{cell:.0f}' for cell in cells)} |")
    print(f"\nStock RapidOCR, OCR alone: {stock(screens, watch.clock) * 1000:.0f} ms a screen")


def stock(screens: list[Screen], clock: Callable[[], float]) -> float:
    from rapidocr import RapidOCR

    watch, ocr = Stopwatch(clock), RapidOCR(params={"Global.log_level": "error"})
    for screen in (screens[0], *screens):
        watch.timed("", ocr)(screen.image)
    return fmean(watch.seconds[""][""][1:])


if __name__ == "__main__":
    main()
