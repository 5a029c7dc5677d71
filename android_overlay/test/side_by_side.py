"""Puts the tests' pictures of the display in a row of phone outlines, for the README."""

import sys

from PIL import Image, ImageDraw

SHRINK = 3  # drawn at the phone's own size, then reduced, which smooths the corners
BEZEL, GAP, CORNER = 27, 120, 96


def framed(path: str) -> Image.Image:
    display = Image.open(path).convert("RGB")
    phone = Image.new("RGBA", (display.width + 2 * BEZEL, display.height + 2 * BEZEL))
    ImageDraw.Draw(phone).rounded_rectangle(
        (0, 0, phone.width - 1, phone.height - 1), CORNER + BEZEL, "#23272E", "#6B7480", 4
    )
    rounded = Image.new("L", display.size)
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, *display.size), CORNER, 255)
    phone.paste(display, (BEZEL, BEZEL), rounded)
    return phone


def main(out: str, *paths: str) -> None:
    phones = [framed(path) for path in paths]
    step = phones[0].width + GAP
    row = Image.new("RGBA", (step * len(phones) - GAP, phones[0].height))
    for index, phone in enumerate(phones):
        row.paste(phone, (index * step, 0))
    row.reduce(SHRINK).save(out, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
