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


def scrolled(by, rows=ROWS):
    """As the phone sends it: scaled down, so that it moves by fractions of a pixel, and a JPEG."""
    texts = [(60, 300 + 330 * n - by, text) for n, text in enumerate(rows)]
    screen = page((60, 90, "Profile"), *(t for t in texts if t[1] > 160), size=(900, 1950))
    jpeg = io.BytesIO()
    Image.fromarray(screen.image).resize((720, 1560)).save(jpeg, "JPEG", quality=80)
    return replace(screen, image=np.asarray(Image.open(jpeg)))


def test_a_scroll_reads_only_what_is_new(detect, read):
    detect(scrolled(0))
    read.clear()
    marks = detect(scrolled(573)).contexts
    assert sorted(read) == ["About us", "Contacts"]
    assert [mark.text for mark in marks] == ["Profile", "Birthday", "Camera", "Contacts"]
    assert marks[1].box.top < 300 + 660 - 573 + 15 < marks[1].box.bottom


def test_a_line_that_changed_is_read_again(detect, read):
    detect(scrolled(0))
    read.clear()
    assert "email" not in types(detect(scrolled(0, ["Phone", *ROWS[1:]])))
    assert read == ["Phone"]


def test_a_line_that_was_cut_off_is_read_once_it_is_whole(detect):
    detect(scrolled(10, [*ROWS[:5], "Use my location"]))
    assert ("location", "Use my location") in found(
        detect(scrolled(200, [*ROWS[:5], "Use my location"]))
    )


def test_our_own_marks_do_not_make_a_line_new(detect, read):
    def badge(draw):
        draw.rectangle((30, 290, 200, 312), "orange")

    detect(page((40, 300, "Email address")))
    read.clear()
    marked = replace(page((40, 300, "Email address"), then=badge), masks=(Box(30, 290, 201, 313),))
    assert found(detect(marked)) == [("email", "Email address")]
    assert not read


def test_text_that_the_tree_gives_is_read_only_once_the_tree_is_gone(detect, read):
    pictured = page((44, 710, "Your surname"), (44, 910, "Scan a code"))
    screen = with_picture(tree(view(40, 700, 400, 750, text="Your surname")), pictured)
    assert types(detect(screen)) == {"name", "photos"}
    assert read == ["Scan a code"]
    assert types(detect(pictured)) == {"name", "photos"}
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
