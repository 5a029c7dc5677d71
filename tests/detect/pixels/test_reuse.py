"""What is not read again, and what must be."""

import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import numpy as np
import pytest
from PIL import Image

from companion.core.geometry import Box
from companion.detect import detector
from companion.detect.pixels.ocr import Ocr
from companion.detect.pixels.recent import RecentLines
from tests.detect.drawing import found, page, tree, types, view, with_picture

ROWS = ["Email", "Help centre", "Birthday", "Dark theme", "Camera", "About us", "Contacts", "Terms"]


@pytest.fixture
def read(monkeypatch):
    """The lines that OCR has read."""
    texts, original = [], Ocr.read

    def spy(self, rgb, boxes):
        lines = original(self, rgb, boxes)
        texts.extend(line.text for line in lines)
        return lines

    monkeypatch.setattr(Ocr, "read", spy)
    return texts


@pytest.fixture
def live(reader, keywords, monkeypatch):
    """Detects as `live` does, with what was lately read in the same app."""
    monkeypatch.setattr(reader, "_recent", RecentLines())
    detect = detector.Detector(typer=keywords, pixels=reader).detect
    return lambda screen, app="com.example.tide": detect(replace(screen, app=app))


def scrolled(by, rows=ROWS, ink="black"):
    """As the phone sends it: scaled down, so that it moves by fractions of a pixel, and a JPEG."""
    texts = [(60, 300 + 330 * n - by, text) for n, text in enumerate(rows)]
    screen = page((60, 90, "Profile"), *(t for t in texts if t[1] > 160), size=(900, 1950), ink=ink)
    jpeg = io.BytesIO()
    Image.fromarray(screen.image).resize((720, 1560)).save(jpeg, "JPEG", quality=80)
    return replace(screen, image=np.asarray(Image.open(jpeg)))


def test_a_picture_gives_the_same_result_whatever_came_before(reader, keywords, read):
    def detect(screen):
        read.clear()
        fresh = detector.Detector(typer=keywords, pixels=reader)
        return fresh.detect(replace(screen, app="com.example.tide")), list(read)

    alone = detect(scrolled(573))
    detect(scrolled(0))
    assert detect(scrolled(573)) == alone
    assert "Birthday" in alone[1]


def test_a_scroll_reads_only_what_is_new(live, detect, read):
    live(scrolled(0))
    read.clear()
    marks = live(scrolled(573))
    assert sorted(read) == ["About us", "Contacts"]
    assert [mark.text for mark in marks.contexts] == ["Profile", "Birthday", "Camera", "Contacts"]
    assert marks == detect(scrolled(573))


@pytest.mark.parametrize(("ink", "scroll"), [("black", 0), ("black", 37), ("#c8c8c8", 38)])
def test_a_line_is_read_again_if_one_letter_changed(live, read, ink, scroll):
    live(scrolled(0, ["Code 4831", "Anna Berg", "Help centre"], ink))
    read.clear()
    live(scrolled(scroll, ["Code 4881", "Anne Berg", "Help centre"], ink))
    assert sorted(read) == ["Anne Berg", "Code 4881"]


@pytest.mark.parametrize("app", ["com.example.other", None])
def test_nothing_is_reused_in_another_app(live, read, app):
    live(scrolled(0, ["Email"]))
    read.clear()
    live(scrolled(0, ["Email"]), app)
    assert sorted(read) == ["Email", "Profile"]


def test_a_line_that_was_cut_off_is_read_once_it_is_whole(live):
    live(scrolled(10, [*ROWS[:5], "Use my location"]))
    assert ("location", "Use my location") in found(
        live(scrolled(200, [*ROWS[:5], "Use my location"]))
    )


def under_a_label(text, label):
    image = page((40, 300, text)).image.copy()
    image[label.top : label.bottom, label.left : label.right] = 255, 165, 0
    return replace(page(), image=image, masks=(label,))


def test_our_label_on_the_edge_of_a_line_does_not_make_it_new(live, read):
    live(page((40, 300, "Email address")))
    read.clear()
    marked = under_a_label("Email address", Box(30, 284, 160, 308))
    assert found(live(marked)) == [("email", "Email address")]
    assert not read


def test_words_that_our_label_hides_are_not_filled_in_from_an_earlier_screen(live):
    live(page((40, 300, "Enter your email here")))
    assert not found(live(under_a_label("Enter your topic here", Box(170, 295, 252, 340))))


def test_text_that_the_tree_gives_is_read_only_once_the_tree_is_gone(live, read):
    pictured = page((44, 710, "Your surname"), (44, 910, "Scan a code"))
    screen = with_picture(tree(view(40, 700, 400, 750, text="Your surname")), pictured)
    assert types(live(screen)) == {"name", "photos"}
    assert read == ["Scan a code"]
    assert types(live(pictured)) == {"name", "photos"}
    assert read == ["Scan a code", "Your surname"]


def test_a_screen_seen_before_reaches_no_model_until_it_is_forgotten(reader, keywords, monkeypatch):
    monkeypatch.setattr(detector, "REMEMBERED_SCREENS", 2)
    detect = detector.Detector(typer=keywords, pixels=reader).detect
    for text in ("Email", "Email", "Help", "Email", "Terms", "About", "Email"):
        detect(tree(view(40, 400, 400, 450, text=text)))
    assert keywords.asked == ["Email", "Help", "Terms", "About", "Email"]


def test_the_tree_pass_does_not_wait_for_ocr(detect, monkeypatch):
    reading, finish = Event(), Event()

    def stuck(*_):
        reading.set()
        finish.wait(60)
        return []

    monkeypatch.setattr(Ocr, "read", stuck)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(detect, page((300, 1300, "Anything")))
        assert reading.wait(60)
        assert types(detect(tree(view(40, 400, 400, 450, text="Email")))) == {"email"}
        assert not slow.done()
        finish.set()
