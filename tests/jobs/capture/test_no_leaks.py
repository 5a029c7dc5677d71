"""Real OCR from end to end: no value that a screen showed is in any file of its session."""

import base64
import io
import re
from datetime import UTC, datetime
from random import Random

import pytest

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Screen
from companion.detect.detector import Detector
from companion.files.images import read_image
from companion.jobs.capture.cleaning import blank_again
from companion.jobs.capture.recorder import Recorder, Taken
from companion.jobs.capture.report import build_report
from companion.phone.owner import Owner
from companion.store.sessions.records import Frame
from companion.store.sessions.writer import open_session
from tests.jobs.capture.drawn_screens import APP, HEIGHT, LAYOUTS, PUBLIC, WIDTH, Page, details

NOW = datetime(2026, 3, 14, tzinfo=UTC)


@pytest.fixture(scope="module")
def detector():
    return Detector()


def squashed(text):
    return re.sub(r"[\W_]+", "", text.lower())


def contents(folder, detector):
    """What each file says. The page's pictures are copies of the saved ones, and are skipped."""
    found = {}
    for path in (path for path in folder.rglob("*") if path.is_file()):
        if path.suffix == ".png":
            screen = Screen(WIDTH, HEIGHT, image=read_image(io.BytesIO(path.read_bytes()), "it"))
            text = " ".join(line.text for line in detector.lines(screen))
        else:
            text = re.sub(r'base64,([^"]+)"', _decoded, path.read_text("utf-8"))
        found[path.name] = squashed(text)
    return found


def _decoded(embedded):
    data = base64.b64decode(embedded[1])
    return "" if data.startswith(b"RIFF") else data.decode(errors="replace")


def leaks(values, found):
    parts = [squashed(part) for value in values for part in value.split() if len(part) > 5]
    return [(part, name) for part in parts for name, text in found.items() if part in text]


@pytest.mark.parametrize("seed", range(4))
def test_random_forms_and_reviews(seed, tmp_path, detector, monkeypatch):
    monkeypatch.setattr(Recorder, "detector", detector)
    random = Random(seed)
    typed, shown = details(random)[:3], details(random)
    looks = {"dark": random.random() < 0.5, "tree": seed % 2 == 0}
    form, review = Page("Create your account", **looks), Page("Check your details", **looks)
    for label, value in typed:
        form.field(label, value)
    for row, (label, value) in enumerate(shown):
        review.detail(label, value, LAYOUTS[(seed + row) % len(LAYOUTS)])
    review.line(PUBLIC)
    for _, value in typed:
        review.line(value)  # it comes back with no label

    with open_session(tmp_path) as session:
        recorder = Recorder(session, lambda *_: None)
        if seed % 4 < 2:
            recorder.record(Taken(form.screen(), Owner(APP), NOW))
        else:
            recorder.learn(form.screen())
        recorder.record(Taken(review.screen(), Owner(APP), NOW))
    build_report(tmp_path)

    found = contents(tmp_path, detector)
    assert not leaks([value for _, value in (*typed, *shown)], found)
    picture = found[max(name for name in found if name.endswith(".png"))]
    assert [text for text in (PUBLIC, *dict(shown)) if squashed(text) not in picture] == []


def test_a_value_that_a_later_screen_labels_leaves_the_earlier_one(tmp_path, detector, monkeypatch):
    monkeypatch.setattr(Recorder, "detector", detector)
    first, second = Page("Gift from Quillon"), Page("Your profile")
    second.line("Name: Quillon Marsh")
    with open_session(tmp_path) as session:
        recorder = Recorder(session, lambda *_: None)
        recorder.record(Taken(first.screen(), Owner(APP), NOW))
        recorder.learn(second.screen())
        assert "Quillon" in (tmp_path / "frames/0001.xml").read_text("utf-8")
        recorder.blank_earlier()
        assert session.frame(1).blanked == {"name": 1}
    found = contents(tmp_path, detector)
    assert not leaks(["Quillon"], found) and "giftfrom" in found["0001.png"]


def test_an_old_session_is_flagged_and_can_be_blanked_again(tmp_path, detector, monkeypatch):
    monkeypatch.setattr("companion.detect.detector.Detector", lambda: detector)
    first, second = Page("Gift from Quillon"), Page("Your profile")
    second.line("Name: Quillon Marsh")
    second.line("Your PIN is 739155")
    mark = Context(DataType.NAME, "text", Box(40, 200, 400, 240), "Name: Quillon Marsh")
    old = {"app": APP, "owner": APP, "taken_at": NOW, "width": WIDTH, "height": HEIGHT}
    with open_session(tmp_path) as session:
        session.add_frame(Frame(**old, state="read"), first.screen())
        session.add_frame(Frame(**old, state="read", contexts=(mark,)), second.screen())
    (tmp_path / "frames/0003.xml").write_text("Quillon, left by a killed run")
    assert build_report(tmp_path).report.outdated == 2
    assert "--blank-again" in (tmp_path / "report.html").read_text("utf-8")

    assert blank_again(tmp_path) == []
    assert build_report(tmp_path).report.outdated == 0
    found = contents(tmp_path, detector)
    assert not leaks(["Quillon", "739155"], found)
    assert "nameblanked" in found["marks.csv"] and "yourpinis" in found["0002.png"]
