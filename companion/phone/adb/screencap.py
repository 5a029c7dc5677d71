"""Full-size screenshots from `screencap`, raw, since its PNG encoder takes seconds."""

import struct

import numpy as np

from companion.files.images import MAX_PIXELS, Pixels
from companion.phone.adb.device import Phone
from companion.phone.dumps.dumpsys import display_ids

_HEADER = struct.Struct("<III")
_RGBA, _RGBX, _RGB, _RGB_565, _BGRA, _RGBA_F16, _RGBA_1010102 = 1, 2, 3, 4, 5, 0x16, 0x2B
_DEPTHS = {_RGBA: 4, _RGBX: 4, _RGB: 3, _RGB_565: 2, _BGRA: 4, _RGBA_F16: 8, _RGBA_1010102: 4}
_MAX_WARNING_BYTES = 4096


class Camera:
    """Takes screenshots of the display that is lit. A foldable's default one may be dark."""

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self.refused = False  # True if the last screenshot was refused or black
        ids = display_ids(phone.shell(["dumpsys", "SurfaceFlinger", "--display-id"]))
        self._commands = [f"screencap -d {id}" for id in ids] if len(ids) > 1 else ["screencap"]

    def take(self) -> Pixels | None:
        """None where the phone refuses or blackens the capture, as for a secure window."""
        for command in self._commands:
            pixels = parse_screencap(self._phone.run(f"{command} 2>/dev/null"))
            if pixels is not None and pixels.any():
                self._commands.sort(key=command.__ne__)
                self.refused = False
                return pixels
        # An answer cut short by a pulled cable looks just like a refusal.
        self._phone.shell(["true"])
        self.refused = True
        return None

    def fingerprint(self) -> bytes:
        """Changes when any pixel does, and costs a few bytes on the wire."""
        commands = (f"{command} 2>/dev/null | md5sum" for command in sorted(self._commands))
        return self._phone.run("; ".join(commands))


def parse_screencap(data: bytes) -> Pixels | None:
    """RGB pixels, or None if this is no whole picture. Lines of warning may come first."""
    start = 0
    while start + _HEADER.size <= len(data):
        width, height, layout = _HEADER.unpack_from(data, start)
        size = width * height * _DEPTHS.get(layout, 0)
        # Old releases have no colour space in the header.
        if size and width * height <= MAX_PIXELS and len(data) - start - size in (12, 16):
            rows = np.frombuffer(data, np.uint8, offset=len(data) - size)
            return np.ascontiguousarray(_rgb(rows.reshape(height, width, -1), layout))
        start = data.find(b"\n", start, _MAX_WARNING_BYTES) + 1
        if not start:
            break
    return None


def _rgb(raw: Pixels, layout: int) -> Pixels:
    if layout == _BGRA:
        return raw[..., 2::-1]
    if layout == _RGB_565:
        return _unpacked(raw.view("<u2")[..., 0], ((11, 5), (5, 6), (0, 5)))
    if layout == _RGBA_1010102:
        return _unpacked(raw.view("<u4")[..., 0], ((0, 10), (10, 10), (20, 10)))
    if layout == _RGBA_F16:
        levels = np.nan_to_num(raw.view("<f2")[..., :3]).clip(0, 1)
        return np.asarray(np.rint(levels.astype(np.float32) * 255), np.uint8)
    return raw[..., :3]


def _unpacked(words: np.ndarray, fields: tuple[tuple[int, int], ...]) -> Pixels:
    """`fields` gives the shift and width in bits of red, green and blue."""
    channels = []
    for shift, bits in fields:
        top = (1 << bits) - 1
        channels.append((((words >> shift) & top) * 255 // top).astype(np.uint8))
    return np.stack(channels, axis=-1)
