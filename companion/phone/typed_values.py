"""Keeping what the user typed out of trees and pictures, as the APK does on the phone."""

import io
from collections.abc import Sequence

import msgspec
from PIL import Image, ImageDraw

from companion.core.screen import Node
from companion.core.system_windows import keyboard_box
from companion.files.images import Pixels

_JPEG_QUALITY = 85
_COVER = "#808080"


def without_typed_values(nodes: Sequence[Node]) -> tuple[Node, ...]:
    return tuple(msgspec.structs.replace(node, text="") if node.filled else node for node in nodes)


def covered_jpeg(
    pixels: Pixels, screen_width: int, nodes: Sequence[Node], short_side: int
) -> bytes:
    """The picture, scaled down, with filled fields and the keyboard painted over."""
    image = Image.fromarray(pixels)
    factor = min(1.0, max(1, short_side) / min(image.size))
    size = (max(1, round(image.width * factor)), max(1, round(image.height * factor)))
    image = image.resize(size, Image.Resampling.BILINEAR)
    pen = ImageDraw.Draw(image)
    for box in (*(node.box for node in nodes if node.filled), keyboard_box(nodes)):
        if box and box.area:
            pen.rectangle(box.scaled(image.width / screen_width), fill=_COVER)
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=_JPEG_QUALITY)
    return jpeg.getvalue()
