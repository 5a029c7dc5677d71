"""Forms and review screens with random values, drawn as a phone would show them."""

import string
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import companion.render
from companion.core.geometry import Box
from companion.core.screen import Node, Screen

APP = "com.example.basket"
FONT = Path(companion.render.__file__).with_name("fonts") / "Roboto-Regular.ttf"
WIDTH, HEIGHT, MARGIN = 720, 1440, 40
LAYOUTS = ("colon", "sentence", "beside", "under")
PUBLIC = "Total $12.50"


def details(random):
    """Labels with their values."""

    def word():
        return "".join(random.choice("bdfgkmprstvz") + random.choice("aeou") for _ in range(4))

    def digits(count):
        return "".join(random.choices(string.digits, k=count))

    def capitals(count):
        return "".join(random.choices("ABCDEFHKMNPRTWXZ", k=count))

    kinds = {
        ("Full name", "Name on card", "Surname"): f"{word()} {word()}".title(),
        ("Home address", "Billing address"): f"{digits(2)} {word()} {word()}".title(),
        ("Date of birth", "Birthday"): f"{random.randint(13, 28)}/0{digits(1)}/19{digits(2)}",
        ("Username", "Screen name"): word(),
        ("Passport number", "Member ID", "Tax ID"): capitals(2) + digits(4) + capitals(1),
        ("Password", "Security answer", "Wi-Fi password"): word() + random.choice(["", "7!"]),
        ("PIN", "Login code", "Door code"): digits(6),
        ("Recovery key", "Licence key"): f"{capitals(4)}-{capitals(4)}",
    }
    chosen = random.sample(list(kinds.items()), 5)
    return [(random.choice(labels), value) for labels, value in chosen]


class Page:
    def __init__(self, title, *, dark=False, tree=True):
        self._ink, self._tree = ("white" if dark else "black"), tree
        self._image = Image.new("RGB", (WIDTH, HEIGHT), "#181818" if dark else "white")
        self._pen = ImageDraw.Draw(self._image)
        self._nodes = [Node(Box(0, 0, WIDTH, HEIGHT), package=APP)]
        self._top = 110
        self.line(title, 40)

    def line(self, text, size=30, gap=50):
        self._text(text, MARGIN, size)
        self._top += size + gap

    def field(self, label, value):
        self.line(label, 24, 16)
        box = Box(MARGIN, self._top, WIDTH - MARGIN, self._top + 88)
        self._pen.rounded_rectangle(box, 8, outline="gray", width=2)
        self._pen.text((MARGIN + 20, box.top + 26), value, self._ink, ImageFont.truetype(FONT, 30))
        self._nodes.append(Node(box, 0, package=APP, hint=label, editable=True, filled=True))
        self._top += 120

    def detail(self, label, value, layout):
        if layout == "colon":
            self.line(f"{label}: {value}")
        elif layout == "sentence":
            self.line(f"Your {label.lower()} is {value}", 28)
        elif layout == "beside":
            self._text(value, WIDTH - MARGIN - round(ImageFont.truetype(FONT, 30).getlength(value)))
            self.line(label)
        else:
            self.line(label, 24, 14)
            self.line(value)

    def screen(self):
        nodes = tuple(self._nodes) if self._tree else ()
        return Screen(WIDTH, HEIGHT, APP, nodes=nodes, image=np.asarray(self._image))

    def _text(self, text, left, size=30):
        font = ImageFont.truetype(FONT, size)
        self._pen.text((left, self._top), text, self._ink, font)
        box = Box(left, self._top, left + round(font.getlength(text)), self._top + size + 8)
        self._nodes.append(Node(box, 0, package=APP, text=text))
