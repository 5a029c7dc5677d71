"""Screens for tests: trees built by hand, pictures drawn with Pillow, and the sample app."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from companion.core.geometry import Box
from companion.core.screen import Node, Screen
from companion.detect.text.labels import TextLabel
from companion.detect.text.seeprivacy import keyword_types
from companion.files.frames import load_screen
from companion.render.typefaces import font
from companion.simulator.frames import SAMPLE_APP


class Keywords:
    """Keeps tests of layout apart from what the text models happen to say."""

    def __init__(self):
        self.asked = []

    def labels(self, texts, language, hurry=False):
        self.asked += texts
        return [TextLabel(keyword_types(text)) for text in texts]

    def warm_up(self):
        pass


def view(left, top, right, bottom, parent=0, **fields):
    return Node(Box(left, top, right, bottom), parent, **fields)


def tree(*nodes, **fields):
    """Index 0 is the root, so the given views count from 1."""
    return Screen(720, 1560, nodes=(view(0, 0, 720, 1560, -1), *nodes), **fields)


def page(*texts, size=(720, 1560), ground="white", ink="black", then=None):
    """Each text is (left, top, words)."""
    image = Image.new("RGB", size, ground)
    draw = ImageDraw.Draw(image)
    if then:
        then(draw)
    for left, top, words in texts:
        draw.text((left, top), words, ink, font(28))
    return of_image(image)


def of_image(image):
    return Screen(*image.size, image=np.asarray(image.convert("RGB")))


def sample(name, *, with_tree=True):
    return load_screen(SAMPLE_APP / f"{name}.png", tree=with_tree)


def with_picture(screen, pictured):
    return replace(screen, image=pictured.image)


def found(detection):
    return [(str(context.type), context.text) for context in detection.contexts]


def types(detection):
    return {str(context.type) for context in detection.contexts}
