"""Pictures from files and phones, as upright RGB pixels."""

import io
import re
import warnings
from contextlib import nullcontext
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from companion.core.errors import CompanionError

Pixels = NDArray[np.uint8]

MAX_PIXELS = 60_000_000

_MAX_WARNING_BYTES = 4096
_PNG_AFTER_TEXT = re.compile(rb"[\t\r\n -~]+(?=\x89PNG\r\n\x1a\n)")
# What is left of a PNG's signature once its line ends were changed, or it was saved as UTF-16.
_PNG_AS_TEXT = re.compile(rb"PNG\r*\n\x1a|P\x00N\x00G\x00")


def read_image(source: Path | IO[bytes], name: str) -> Pixels:
    too_large = CompanionError(
        f"{name} has over {MAX_PIXELS // 1_000_000} million pixels. Crop it or scale it down."
    )
    if isinstance(source, Path) and source.is_dir():
        raise CompanionError(f"{name} holds no PNG, JPEG or WebP picture. Check the path.")
    try:
        with (
            source.open("rb") if isinstance(source, Path) else nullcontext(source) as file,
            _opened(file, name) as opened,
        ):
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            ImageOps.exif_transpose(opened, in_place=True)
            return np.asarray(_opaque(opened))
    except Image.DecompressionBombError:
        raise too_large from None
    except FileNotFoundError:
        raise CompanionError(f"{name} does not exist. Check the path.") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise CompanionError(f"{name} cannot be read ({error}). Save or copy it again.") from None


def _opened(file: IO[bytes], name: str) -> Image.Image:
    start = file.read(_MAX_WARNING_BYTES)
    # On a phone with several displays, `screencap -p` prints a warning before the picture.
    if warning := _PNG_AFTER_TEXT.match(start):
        file = io.BytesIO(start[warning.end() :] + file.read(4 * MAX_PIXELS))
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            return Image.open(file, formats=["PNG", "JPEG", "WEBP"])
    except UnidentifiedImageError:
        fault = "is not a PNG, JPEG or WebP picture. Save it as one of those."
        if not start:
            fault = "is empty, as a screenshot of a secure window can be. Take it again."
        elif _PNG_AS_TEXT.search(start) and not start.startswith(b"\x89PNG\r\n\x1a\n"):
            fault = (
                "is a PNG that a shell damaged by saving it as text. Take it again with "
                "`adb shell screencap /sdcard/shot.png` and `adb pull /sdcard/shot.png`."
            )
        raise CompanionError(f"{name} {fault}") from None


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # convert() would clip 16-bit grey to white
        image = image.point(lambda level: level / 257)
    # Android's screenshots have an alpha channel but do not use it, and blending is slow.
    solid = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    if solid or not image.has_transparency_data:
        return image.convert("RGB")
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
