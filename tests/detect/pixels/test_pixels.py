import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageOps

from companion.core.context import ScreenState
from companion.core.geometry import Box
from companion.detect.detector import Detector
from tests.detect.drawing import found, of_image, page, sample, tree, types, view, with_picture


def form(**options):
    def boxes(draw):
        draw.rounded_rectangle((40, 345, 680, 440), 10, outline="grey", width=2)

    return page((40, 300, "Email"), (40, 560, "Use my location"), then=boxes, **options)


def from_a_chat_app(image):
    jpeg = io.BytesIO()
    image.resize((540, 1170)).save(jpeg, "JPEG", quality=50)
    return Image.open(jpeg)


def test_a_label_and_its_drawn_field_are_one_mark(detect):
    email, location = detect(form()).contexts
    assert (email.type, email.text, email.asks) == ("email", "Email", True)
    assert email.box.iou(Box(40, 300, 680, 440)) > 0.9
    assert (location.type, location.asks) == ("location", False)


@pytest.mark.parametrize(
    "change",
    [ImageOps.invert, from_a_chat_app, lambda image: image.resize((1440, 3120))],
    ids=["dark", "jpeg", "qhd"],
)
def test_the_same_marks_whatever_the_picture_went_through(detect, change):
    image = change(Image.fromarray(form().image))
    email, location = detect(of_image(image)).contexts
    assert (email.type, location.type) == ("email", "location")
    assert email.box.iou(Box(40, 300, 680, 440).scaled(image.width / 720)) > 0.85


@pytest.mark.parametrize("size", [(1560, 720), (1200, 1920)], ids=["landscape", "tablet"])
def test_other_shapes_of_screen(detect, size):
    assert types(detect(form(size=size))) == {"email", "location"}


def test_a_long_screenshot_is_read_once_from_end_to_end(detect):
    rows = [(40, top, "Take photo") for top in range(100, 4900, 60)]
    marks = detect(page(*rows, size=(720, 5000))).contexts
    assert [round((mark.box.top - 100) / 60) for mark in marks] == list(range(80))


def test_marks_are_in_the_screens_pixels_when_the_picture_is_smaller(detect):
    email, _ = detect(replace(form(), width=1440, height=3120)).contexts
    assert email.box.iou(Box(80, 600, 1360, 880)) > 0.9


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 3), (40, 40)])
def test_a_sliver_of_a_picture_holds_nothing(detect, size):
    assert not detect(page(size=size)).contexts


def test_a_wrapped_sentence_is_judged_whole(detect):
    screen = page(
        (40, 300, "We would like to know your date of"), (40, 336, "birth before we start.")
    )
    assert found(detect(screen)) == [
        ("birthday", "We would like to know your date of birth before we start.")
    ]


def test_narrow_and_double_letters_are_all_read(reader, keywords):
    texts = ["Allow all", "You'll get full access to all settings", "Call 0111 111 1100"]
    screen = page(*((40, 300 + 120 * n, text) for n, text in enumerate(texts)))
    assert [line.text for line in Detector(typer=keywords, pixels=reader).lines(screen)] == texts


def test_a_value_in_a_drawn_field_is_not_repeated(detect):
    def box(draw):
        draw.rectangle((40, 345, 680, 440), outline="grey", width=2)

    screen = page((40, 300, "Email"), (60, 376, "jo@email.com"), then=box)
    assert found(detect(screen)) == [("email", "Email")]


def test_our_own_overlay_and_the_keyboard_are_not_read(detect):
    screen = page((40, 300, "Photo"), (40, 500, "Birthday"), (40, 1200, "Voice"))
    screen = replace(screen, masks=(Box(30, 295, 140, 340),), keyboard=Box(0, 1000, 720, 1560))
    assert types(detect(screen)) == {"birthday"}


def test_a_keyboard_is_known_by_its_keys(detect):
    keys = [(24 + 72 * n, 1150, key) for n, key in enumerate("qwertyuiop")]
    assert types(detect(page((40, 300, "Email"), (300, 1060, "photo"), *keys))) == {"email"}


def test_the_page_behind_a_dialog_is_not_marked(detect):
    def dialog(draw):
        draw.rectangle((60, 600, 660, 1000), "white")

    screen = page((40, 300, "Email"), (100, 700, "Take photo"), ground="#666", then=dialog)
    assert types(detect(screen)) == {"photos"}


def test_black_is_unreadable_but_a_dark_theme_is_read(detect):
    assert (
        detect(page((20, 8, "12:30"), ground="black", ink="white")).state is ScreenState.UNREADABLE
    )
    assert types(detect(form(ground="black", ink="white"))) == {"email", "location"}


@pytest.mark.parametrize(
    "texts",
    [
        ("Utwórz swoje konto", "Nie pamiętasz hasła?", "Zaloguj się", "Przejdź dalej"),
        ("Создайте учётную запись", "Электронная почта", "Введите пароль", "Продолжить"),
    ],
)
def test_another_language_is_never_nothing_found(detect, texts):
    screen = page(*((40, 300 + 120 * n, text) for n, text in enumerate(texts)))
    assert detect(screen).state is ScreenState.UNSUPPORTED_LANGUAGE


def test_lines_gives_every_line_whatever_the_tree_says(reader, keywords):
    screen = with_picture(tree(view(30, 290, 300, 340, text="Email")), form())
    lines = Detector(typer=keywords, pixels=reader).lines(screen)
    assert [line.text for line in lines] == ["Email", "Use my location"]
    assert Box(42, 308, 106, 326).share_inside(lines[0].box) == 1


def test_the_real_models_find_the_sample_forms_fields_with_or_without_its_tree(reader):
    detector = Detector(pixels=reader)
    screen = sample("01-sign-up")
    for shown in (screen, replace(screen, image=None), replace(screen, nodes=())):
        asked = {context.type for context in detector.detect(shown).contexts if context.asks}
        assert asked >= {"name", "email", "birthday"}


def test_the_callers_picture_is_left_as_it_was(detect):
    screen = replace(form(), masks=(Box(30, 295, 140, 340),))
    screen = replace(screen, image=screen.image.copy())
    detect(screen)
    assert np.array_equal(screen.image, form().image)
