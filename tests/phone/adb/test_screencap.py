import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.phone.adb.screencap import Camera, parse_screencap
from tests.phones import simulated_phone

RED_THEN_BLUE = [[[255, 0, 0], [0, 0, 255]]]
FORMATS = {
    1: bytes([255, 0, 0, 255, 0, 0, 255, 255]),
    2: bytes([255, 0, 0, 0, 0, 0, 255, 0]),
    3: bytes([255, 0, 0, 0, 0, 255]),
    4: struct.pack("<2H", 0xF800, 0x001F),
    5: bytes([0, 0, 255, 255, 255, 0, 0, 255]),
    0x16: struct.pack("<8e", 1.5, 0, float("nan"), 1, 0, -1, 1, 1),
    0x2B: struct.pack("<2I", 0x3FF, 0x3FF << 20),
}


@pytest.mark.parametrize("layout", FORMATS)
@pytest.mark.parametrize("colour_space", [b"", b"\1\0\0\0"])
def test_every_format_and_header_gives_rgb(layout, colour_space):
    data = struct.pack("<3I", 2, 1, layout) + colour_space + FORMATS[layout]
    assert parse_screencap(data).tolist() == RED_THEN_BLUE


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"Capturing failed.\n",
        struct.pack("<4I", 2, 1, 1, 1) + FORMATS[1][:-1],
        struct.pack("<4I", 2**31, 2**31, 1, 1),
        struct.pack("<4I", 2, 1, 99, 1) + FORMATS[1],
    ],
)
def test_what_is_no_whole_picture_gives_none(data):
    assert parse_screencap(data) is None


@given(st.integers(0, 4), st.integers(0, 4), st.sampled_from([0, *FORMATS]), st.binary(max_size=80))
def test_any_bytes_give_the_stated_size_or_nothing(width, height, layout, rest):
    pixels = parse_screencap(struct.pack("<3I", width, height, layout) + rest)
    assert pixels is None or (pixels.shape, pixels.dtype) == ((height, width, 3), np.uint8)


def test_a_foldable_gives_its_lit_display_and_a_warning_is_skipped():
    with simulated_phone(folded=True) as sim:
        phone, shown = sim.connect(), sim.phone.frame.screen.image
        assert np.array_equal(Camera(phone).take(), shown)
        warned = phone.run("screencap")
        assert warned.startswith(b"[Warning]")
        assert parse_screencap(warned).shape == shown.shape


@pytest.mark.parametrize("sdk", [30, 34])
def test_a_secure_window_gives_no_picture(sdk):
    with simulated_phone(secure=True, sdk=sdk) as sim:
        assert Camera(sim.connect()).take() is None
