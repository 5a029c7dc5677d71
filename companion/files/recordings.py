"""The distinct, settled screens of a screen recording."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from companion.core.errors import CompanionError
from companion.files.images import MAX_PIXELS, Pixels

RECORDING_SUFFIXES = (".mp4", ".mkv", ".webm", ".mov", ".m4v", ".3gp", ".avi")
MAX_MINUTES = 60

_SETTLED_SECONDS = 0.3
# A screen with a video on it never settles, and is taken after this long all the same.
_RESTLESS_SECONDS = 3.0
_WHOLE_SHARE = 0.8
_GRID = (54, 108)
_STATUS_BAR = 0.04  # of the height: its clock and icons change by themselves
_CHANGED_LEVELS = 12  # compression moves a cell by less
_STILL_CELLS = 60  # a spinner or a finger's dot may move
_SAME_CELLS = 6  # a cursor may blink, but one other word makes another screen


class Still(NamedTuple):
    seconds: float
    pixels: Pixels


def settled_frames(path: Path) -> Iterator[Still]:
    """A screen that comes again is left out, and so is one of a single colour."""
    seen: list[Pixels] = []
    for still in _resting(_frames(path)):
        shades = _shades(still.pixels)
        if np.ptp(shades) > _CHANGED_LEVELS and all(
            _changed(shades, earlier) > _SAME_CELLS for earlier in seen
        ):
            seen.append(shades)
            yield Still(still.seconds, np.ascontiguousarray(still.pixels[..., ::-1]))


def _resting(frames: Iterator[Still]) -> Iterator[Still]:
    """The last frame of each rest. Android's recorder writes no frames while nothing moves, so a
    rest lasts until the frame that ends it."""
    last = next(frames)
    rest, rest_began, taken_at = _shades(last.pixels), last.seconds, last.seconds
    for frame in frames:
        shades = _shades(frame.pixels)
        if _changed(shades, rest) > _STILL_CELLS:
            has_rested = frame.seconds - rest_began >= _SETTLED_SECONDS
            if has_rested or frame.seconds - taken_at >= _RESTLESS_SECONDS:
                yield last
                taken_at = frame.seconds
            rest, rest_began = shades, frame.seconds
        last = frame
    yield last


def _frames(path: Path) -> Iterator[Still]:
    """At least one, in OpenCV's order of colours."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # our own message says what is wrong
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    # From a stream, FFmpeg cannot be led to other files or addresses by a playlist.
    with path.open("rb") as file:
        video = cv2.VideoCapture(file, cv2.CAP_FFMPEG, [])  # type: ignore[call-overload]
        try:
            yield from _decoded(video, path)
        finally:
            video.release()


def _decoded(video: cv2.VideoCapture, path: Path) -> Iterator[Still]:
    promised, rate = video.get(cv2.CAP_PROP_FRAME_COUNT), video.get(cv2.CAP_PROP_FPS)
    length = promised / rate if promised > 0 and rate > 0 else 0
    if length > MAX_MINUTES * 60:
        raise CompanionError(f"{path} is over {MAX_MINUTES} minutes long. Cut it into parts.")
    if video.get(cv2.CAP_PROP_FRAME_WIDTH) * video.get(cv2.CAP_PROP_FRAME_HEIGHT) > MAX_PIXELS:
        raise CompanionError(f"{path} has too many pixels. Scale it down.")
    count, seconds = 0, 0.0
    while (decoded := video.read())[0]:
        count, seconds = count + 1, video.get(cv2.CAP_PROP_POS_MSEC) / 1000
        yield Still(seconds, np.asarray(decoded[1], np.uint8))
    if not count:
        raise CompanionError(
            f"{path} is no recording that we can play. Save it as MP4 with H.264, "
            "or give a folder of screenshots."
        )
    # Some formats only estimate their count of frames, so the time must fall short too.
    if count < _WHOLE_SHARE * promised and seconds < _WHOLE_SHARE * length:
        raise CompanionError(
            f"{path} breaks off after {seconds:.0f} of its {length:.0f} seconds. Copy it again."
        )


def _shades(pixels: Pixels) -> Pixels:
    grey = cv2.cvtColor(pixels[round(len(pixels) * _STATUS_BAR) :], cv2.COLOR_BGR2GRAY)
    return np.asarray(cv2.resize(grey, _GRID, interpolation=cv2.INTER_AREA), np.uint8)


def _changed(one: Pixels, other: Pixels) -> int:
    return int(np.count_nonzero(cv2.absdiff(one, other) > _CHANGED_LEVELS))
