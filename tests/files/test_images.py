import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from companion.core.errors import CompanionError
from companion.files.images import read_image


def test_transparent_pixels_become_white(tmp_path):
    Image.new("RGBA", (4, 4), (0, 0, 0, 0)).save(tmp_path / "a.png")
    assert read_image(tmp_path / "a.png", "a").min() == 255


def test_exif_rotation_is_applied(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 20)).save(tmp_path / "a.jpg", exif=exif)
    assert read_image(tmp_path / "a.jpg", "a").shape == (40, 20, 3)


def test_sixteen_bit_grey_keeps_its_level(tmp_path):
    Image.fromarray(np.full((4, 4), 100 * 257, np.uint16)).save(tmp_path / "a.png")
    assert abs(int(read_image(tmp_path / "a.png", "a")[0, 0, 0]) - 100) <= 1


@pytest.mark.parametrize("side", [8_000, 11_000, 60_000])
def test_a_huge_picture_is_refused_from_its_header(tmp_path, side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b""))
    with pytest.raises(CompanionError, match="million pixels"):
        read_image(tmp_path / "a.png", "a")


@pytest.mark.parametrize("lines", [1, 8])
def test_screencaps_warning_before_the_picture_is_passed_over(tmp_path, lines):
    Image.new("RGBA", (4, 4), (9, 8, 7, 255)).save(path := tmp_path / "a.png")
    warning = b"[Warning] Multiple displays were found, but no display id was specified!\n"
    path.write_bytes(warning * lines + path.read_bytes())
    assert read_image(path, "a").tolist() == [[[9, 8, 7]] * 4] * 4


@pytest.mark.parametrize(
    "as_text",
    [lambda png: png.replace(b"\n", b"\r\n"), lambda png: png.decode("cp437").encode("utf-16")],
)
def test_a_picture_that_a_shell_saved_as_text_says_so(tmp_path, as_text):
    Image.new("RGB", (4, 4)).save(path := tmp_path / "a.png")
    path.write_bytes(as_text(path.read_bytes()))
    with pytest.raises(CompanionError, match="adb pull"):
        read_image(path, "a")


def test_each_unreadable_file_names_its_cause(tmp_path):
    (tmp_path / "text.png").write_text("hello")
    Image.effect_noise((200, 200), 50).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:900])
    (tmp_path / "empty.png").touch()
    causes = {
        "empty.png": "is empty",
        "text.png": "not a PNG",
        "cut.png": "cannot be read",
        "gone.png": "not exist",
        ".": "holds no",
    }
    for name, cause in causes.items():
        with pytest.raises(CompanionError, match=cause):
            read_image(tmp_path / name, name)
