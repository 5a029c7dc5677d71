import numpy as np
import pytest
from PIL import Image, ImageDraw

from companion.core.geometry import Box
from companion.detect.icons import kinds
from companion.detect.icons.classifier import IconClassifier
from companion.detect.icons.glyph import glyph
from companion.detect.pixels.picture import ScaledPicture
from tests.detect.drawing import of_image, page


def envelope(draw, ink):
    draw.rounded_rectangle((10, 36, 182, 156), 14, outline=ink, width=14)
    draw.line([(16, 46), (96, 108), (176, 46)], ink, 14)


def person(draw, ink):
    draw.ellipse((58, 16, 134, 92), ink)
    draw.pieslice((20, 110, 172, 240), 180, 360, ink)


def magnifier(draw, ink):
    draw.ellipse((14, 14, 130, 130), outline=ink, width=16)
    draw.line([(112, 112), (178, 178)], ink, 18)


def bubble(draw, ink):
    draw.rounded_rectangle((10, 16, 182, 136), 24, ink)
    draw.polygon([(10, 100), (10, 180), (70, 130)], ink)


def calendar(draw, ink):
    draw.rounded_rectangle((16, 30, 176, 184), 16, outline=ink, width=14)
    draw.line([(20, 76), (172, 76)], ink, 14)
    for left in (56, 136):
        draw.line([(left, 6), (left, 44)], ink, 14)


def share(draw, ink):
    draw.line([(150, 34), (40, 96), (150, 158)], ink, 14)
    for centre in ((150, 34), (40, 96), (150, 158)):
        draw.circle(centre, 28, ink)


def with_icon(shape, ground="white", ink="black", at=(600, 120), texts=(), then=None):
    large = Image.new("RGBA", (192, 192))
    shape(ImageDraw.Draw(large), ink)
    icon = large.resize((48, 48))
    image = Image.fromarray(page(*texts, ground=ground, ink=ink, then=then).image)
    image.paste(icon, at, icon)
    return of_image(image)


@pytest.mark.parametrize(("ground", "ink"), [("white", "black"), ("#202124", "#8ab4f8")])
@pytest.mark.parametrize(
    ("shape", "types"),
    [
        (envelope, ["email"]),
        (person, ["profile"]),
        (bubble, ["messages"]),
        (calendar, ["calendar"]),
        (magnifier, []),
        (share, []),
    ],
)
def test_icons_are_found_in_light_and_dark_themes(detect, shape, types, ground, ink):
    marks = detect(with_icon(shape, ground, ink)).contexts
    assert [mark.type for mark in marks] == types
    assert all(
        m.kind == "icon" and not m.asks and m.box.iou(Box(600, 120, 648, 168)) > 0.5 for m in marks
    )


def test_an_icon_in_a_button_joins_its_words(detect):
    def button(draw):
        draw.rounded_rectangle((60, 780, 660, 870), 40, outline="grey", width=2)

    screen = with_icon(
        envelope, at=(90, 800), texts=[(250, 808, "Sign in with email")], then=button
    )
    (mark,) = detect(screen).contexts
    assert (mark.type, mark.asks) == ("email", False)
    assert mark.box.left < 100 < 450 < mark.box.right


def test_the_status_bar_gets_no_marks(detect):
    assert not detect(with_icon(envelope, at=(100, 0))).contexts


def test_short_words_are_not_logos(detect):
    assert not detect(page((40, 300, "in stock"), (40, 400, "f of x is in range"))).contexts


def test_an_icon_close_to_a_fields_frame_is_found_though_the_tree_gives_the_field(reader):
    field = Box(40, 780, 660, 860)
    screen = with_icon(envelope, at=(596, 796), then=lambda d: d.rectangle(field, outline="grey"))
    icons = reader.read(ScaledPicture(screen.image, screen.box), [field]).icons
    assert [icon.kind for icon in icons if icon.probability > 0.9] == ["envelope"]


def test_every_kind_that_the_rules_name_is_one_of_the_models():
    named = set().union(*(group for group in vars(kinds).values() if isinstance(group, frozenset)))
    assert {"share", *named} <= set(IconClassifier().kinds)


def test_a_glyph_is_the_same_in_either_theme_and_with_any_margin():
    light = with_icon(person, at=(100, 100)).image
    assert np.allclose(glyph(light[95:155, 95:155]), glyph(255 - light[80:180, 70:170]), atol=0.02)
