"""RapidOCR's bundled PP-OCR models, run directly: screen text is level, sharp and upright, so it
needs no angle classifier, no perspective warp and a far smaller input than a scanned page."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect.pixels.picture import blobs
from companion.files.images import Pixels
from companion.inference.sessions import onnx_session, thread_count

_FINDER_SCALE = 0.53  # of the working picture: a phone's 720 pixels become 384
_TILE, _TILE_OVERLAP = 1800, 120  # rows; bounds the memory that a long screenshot takes
_LINE_HEIGHT = 48
_SQUEEZE = 0.85  # time grows with width; any narrower, and double letters merge ("Adress")
_MAX_LINE_WIDTH = 1600


class Ocr:
    """Safe to call from several threads."""

    def __init__(self) -> None:
        models = Path(str(files("rapidocr"))) / "models"
        self._finder = onnx_session(models / "PP-OCRv6_det_small.onnx", accelerate=True)
        # A line is too small to share between threads, so each thread takes its own lines.
        self._reader = onnx_session(models / "PP-OCRv6_rec_small.onnx", threads=1, accelerate=True)
        self._pool = ThreadPoolExecutor(thread_count(), "ocr")
        alphabet = self._reader.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._alphabet = ["", *alphabet, " "]

    def find(self, rgb: Pixels, rows: NDArray[np.bool_]) -> list[Box]:
        """The lines of text in the chosen rows, which are packed together to save time."""
        chosen = np.flatnonzero(rows)
        found = []
        for start in range(0, len(chosen), _TILE):
            first = max(0, start - _TILE_OVERLAP)
            tile = chosen[first : start + _TILE + _TILE_OVERLAP]
            for box in self._find(rgb[tile]):
                middle = int(box.center[1])
                if start <= first + middle < start + _TILE:
                    shift = int(tile[middle]) - middle
                    found.append(Box(box.left, box.top + shift, box.right, box.bottom + shift))
        return found

    def read(self, rgb: Pixels, boxes: Sequence[Box]) -> list[Line]:
        # The longest go first, so that the threads finish together.
        in_turn = sorted(boxes, key=lambda box: -box.width / box.height)
        lines = {box: self._pool.submit(self._read, rgb, box) for box in in_turn}
        return [lines[box].result() for box in boxes]

    def _find(self, rgb: Pixels) -> list[Box]:
        height, width = (max(1, round(side * _FINDER_SCALE)) for side in rgb.shape[:2])
        small = cv2.resize(rgb, (width, height), interpolation=cv2.INTER_AREA)
        padded = cv2.copyMakeBorder(small, 0, -height % 32, 0, -width % 32, cv2.BORDER_REPLICATE)
        odds = self._finder.run(None, {"x": _tensor(padded)})[0][0, 0, :height, :width]
        found = []
        for core in blobs((odds > 0.3).view(np.uint8)):
            if (
                core.height > 1
                and odds[core.top : core.bottom, core.left : core.right].mean() > 0.4
            ):
                # The model marks a shrunken core of each line (Liao et al. 2020, DBNet).
                margin = 0.75 * core.area / (core.width + core.height) / _FINDER_SCALE
                box = core.scaled(1 / _FINDER_SCALE).grown(round(margin) + 1)
                found.append(box.intersect(Box(0, 0, *rgb.shape[1::-1])))
        return [box for box in found if box.area]

    def _read(self, rgb: Pixels, box: Box) -> Line:
        crop = rgb[max(0, box.top) : box.bottom, box.left : box.right]
        width = box.width * _LINE_HEIGHT / box.height
        width = min(max(width * _SQUEEZE, min(width, 96), 16), _MAX_LINE_WIDTH)
        line = cv2.resize(crop, (round(width), _LINE_HEIGHT))
        odds = self._reader.run(None, {"x": _tensor(line)})[0][0]
        best = odds.argmax(axis=1)
        # CTC: a letter is a run of equal steps, and index 0 is the gap between two runs.
        steps = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
        read = "".join(self._alphabet[index] for index in best[steps])
        if not (text := read.strip()):
            return Line(box, "", 0.0)
        centers = (steps[read.index(text) :][: len(text)] + 0.5) / len(best)
        return Line(box, text, float(odds[steps, best[steps]].mean()), tuple(centers.tolist()))


def _tensor(rgb: NDArray[Any]) -> NDArray[np.float32]:
    blob = cv2.dnn.blobFromImage(rgb, 1 / 127.5, mean=(127.5,) * 3, swapRB=True)
    return np.asarray(blob, np.float32)
