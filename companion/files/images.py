"""Pictures from files and phones, as upright RGB pixels."""

import warnings
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from companion.core.errors import CompanionError

Pixels = NDArray[np.uint8]

MAX_PIXELS = 60_000_000


def read_image(source: Path | IO[bytes], name: str) -> Pixels:
    too_large = CompanionError(
        f"{name} has over {MAX_PIXELS // 1_000_000} million pixels. Crop it or scale it down."
    )
    if isinstance(source, Path) and source.is_dir():
        raise CompanionError(f"{name} holds no PNG, JPEG or WebP picture. Check the path.")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(source, formats=["PNG", "JPEG", "WEBP"])
        with opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            return np.asarray(_opaque(ImageOps.exif_transpose(opened)))
    except Image.DecompressionBombError:
        raise too_large from None
    except FileNotFoundError:
        raise CompanionError(f"{name} does not exist. Check the path.") from None
    except UnidentifiedImageError:
        raise CompanionError(
            f"{name} is not a PNG, JPEG or WebP picture. Save it as one of those."
        ) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise CompanionError(f"{name} cannot be read ({error}). Save or copy it again.") from None


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # convert() would clip 16-bit grey to white
        image = image.point(lambda level: level / 257)
    if not image.has_transparency_data:
        return image.convert("RGB")
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
