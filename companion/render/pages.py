"""HTML from templates, with every value escaped."""

import base64
import io
from functools import cache

import jinja2
from PIL import Image

from companion.files.images import Pixels
from companion.render.label_styles import label_styles


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("companion.render"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["label_styles"] = label_styles
    return environment


def template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


def render_page(name: str, /, **values: object) -> str:
    return template(name).render(**values)


def picture_url(pixels: Pixels, short_side: int = 720, kind: str = "JPEG") -> str:
    """A data: address for the picture, scaled down, so that a page needs no other file."""
    image = Image.fromarray(pixels)
    longest = max(image.size) * short_side // min(image.size)
    image.thumbnail((min(longest, 16_000),) * 2)  # WebP's own limit is 16,383
    buffer = io.BytesIO()
    image.save(buffer, kind, quality=82, method=1)  # `method` is WebP's effort
    return f"data:image/{kind.lower()};base64," + base64.b64encode(buffer.getvalue()).decode()
