"""The last few pictures and what was read in them, so that a scroll reads only new rows."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect.clues import Icon
from companion.detect.pixels.picture import ScaledPicture
from companion.files.images import Pixels

Rows = NDArray[np.bool_]
Found = TypeVar("Found", Line, Icon)

_KEPT = 6
_MAX_PIXELS = 4_000_000  # a long screenshot is not kept
_SCROLLS_TRIED = 4
_NOISE = 14  # grey levels that JPEG and resampling may move a pixel by
_BLUR_ROWS = 2
_COLUMNS = 90
_SCROLL_BAR = 8  # half-size pixels at the right edge


@dataclass(frozen=True)
class PictureContents:
    """The text and icons that were found in one picture."""

    lines: list[Line]
    icons: list[Icon]
    unread: list[Box]  # text that OCR skipped, as the tree gave it


@dataclass(frozen=True)
class _Remembered:
    grey: Pixels  # at half width
    spectrum: NDArray[np.complex64]  # of each column's changes from row to row, at unit length
    contents: PictureContents


class RecentPictures:
    """Safe to call from several threads."""

    def __init__(self) -> None:
        self._frames: deque[_Remembered] = deque(maxlen=_KEPT)

    def remember(self, picture: ScaledPicture, contents: PictureContents) -> None:
        if picture.box.area <= _MAX_PIXELS:
            self._frames.appendleft(_remembered(picture, contents))

    def recall(self, picture: ScaledPicture) -> tuple[PictureContents, Rows]:
        """What is unchanged from the most similar picture, moved into place, and the new rows."""
        new = _remembered(picture, PictureContents([], [], []))
        alike = [old for old in self._frames.copy() if old.grey.shape == new.grey.shape]
        fresh = np.ones(picture.box.height, dtype=np.bool_)
        if not alike:
            return new.contents, fresh
        matches = [(_match(old, new), old) for old in alike]
        latest_and_likest = matches[:1] + sorted(matches[1:], key=lambda m: -m[0].max())[:1]
        tries = [(old, _kept_rows(old, new, match, picture)) for match, old in latest_and_likest]
        old, same = max(tries, key=lambda tried: np.any([*tried[1].values()], axis=0).sum())
        fresh &= ~np.any([*same.values()], axis=0)
        lines = _unchanged_items(old.contents.lines, same, fresh)
        shown = [a for a in lines if all(a.box.share_inside(b) < 0.6 for b in picture.hidden)]
        icons = list(_unchanged_items(old.contents.icons, same, fresh.copy()))
        unread = _unchanged_items([Line(box, "") for box in old.contents.unread], same, fresh)
        return PictureContents(shown, icons, [line.box for line in unread]), fresh


def _remembered(picture: ScaledPicture, contents: PictureContents) -> _Remembered:
    width, height = max(1, picture.box.width // 2), picture.box.height
    grey = cv2.resize(picture.grey, (width, height), interpolation=cv2.INTER_AREA)
    profile = cv2.resize(grey, (_COLUMNS, height), interpolation=cv2.INTER_AREA)
    slopes = np.tanh(np.diff(profile.T.astype(np.float32), prepend=profile[:1].T) / 16)
    slopes -= np.median(slopes, axis=0)  # dividers repeat, and would match at any of their steps
    spectrum = np.fft.rfft(slopes / (np.linalg.norm(slopes) + 1), 2 * cv2.getOptimalDFTSize(height))
    return _Remembered(np.asarray(cv2.blur(grey, (1, 3))), spectrum.astype(np.complex64), contents)


def _match(old: _Remembered, new: _Remembered) -> NDArray[np.float32]:
    """How alike two frames are at each shift. Shifts upwards wrap round to the end."""
    return np.asarray(np.fft.irfft((new.spectrum * old.spectrum.conj()).sum(axis=0)), np.float32)


def _kept_rows(
    old: _Remembered, new: _Remembered, match: NDArray[np.float32], picture: ScaledPicture
) -> dict[int, Rows]:
    """The unchanged rows by their shift: bars stay put while the page between them moves."""
    still = _same_rows(old, new, 0, picture)
    moved = ~still & (np.ptp(new.grey, axis=1) > _NOISE)
    # An evenly spaced list looks much the same a row further on, so several shifts are tried.
    scrolls = {shift: _same_rows(old, new, shift, picture) for shift in _peaks(match)}
    best = max(scrolls, key=lambda shift: np.count_nonzero(scrolls[shift] & moved))
    return {best: scrolls[best], 0: still}


def _peaks(match: NDArray[np.float32]) -> Iterator[int]:
    left, shift, size = match.copy(), 0, len(match)
    for _ in range(_SCROLLS_TRIED):
        left[np.arange(shift - 2, shift + 3) % size] = -np.inf
        shift = int(left.argmax())
        yield shift if shift < size // 2 else shift - size


def _same_rows(old: _Remembered, new: _Remembered, shift: int, picture: ScaledPicture) -> Rows:
    before = np.roll(old.grey, shift, axis=0)
    # A scroll moves by fractions of a pixel, so each row may be like its neighbours, and a
    # thin stroke may fade.
    slack = np.ones((3, 1), np.uint8)
    gaps = [
        cv2.subtract(a, cv2.dilate(b, slack)) for a, b in ((before, new.grey), (new.grey, before))
    ]
    changed = cv2.max(*gaps) > (2 * _NOISE if shift else _NOISE)
    changed[:, -_SCROLL_BAR:] = False
    for box in picture.hidden:  # our own marks change nothing under them
        rows = slice(max(0, box.top - _BLUR_ROWS), box.top + box.height + _BLUR_ROWS)
        changed[rows, box.left // 2 : box.right // 2 + 1] = False
    same: Rows = np.count_nonzero(changed, axis=1) < 2
    same[slice(0, shift) if shift >= 0 else slice(shift, None)] = False
    return same


def _unchanged_items(found: list[Found], same: dict[int, Rows], fresh: Rows) -> Iterator[Found]:
    """The items whose pixels are all still there. The rows of the others become fresh."""
    for item in found:
        left, top, right, bottom = item.box
        spans = {
            shift: slice(max(0, top + shift - 2), max(0, bottom + shift + 2)) for shift in same
        }
        kept = [
            shift
            for shift, span in spans.items()
            if top + shift >= 0 and bottom + shift <= len(fresh) and same[shift][span].all()
        ]
        for shift in kept:
            yield item._replace(box=Box(left, top + shift, right, bottom + shift))
        if not kept:
            for shift, span in spans.items():
                fresh[span] |= same[shift][span] & ~np.any(
                    [rows[span] for other, rows in same.items() if other != shift], axis=0
                )
