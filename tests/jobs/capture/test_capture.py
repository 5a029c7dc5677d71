import base64
import io
import os
import queue
import re
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import companion.render
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.screen import Node, Screen
from companion.detect.detector import Detector
from companion.files.frames import load_screen
from companion.files.images import read_image
from companion.files.tree_xml import write_tree
from companion.jobs.capture.recorder import Recorder
from companion.jobs.capture.report import build_report
from companion.jobs.capture.run import CaptureOptions, User, capture
from companion.jobs.policies.read import add_policy
from companion.phone.tree_reader import TreeReader
from companion.simulator.frames import SAMPLE_APP
from companion.store.database import open_store
from companion.store.mutes import Mute, MuteKind, MuteStore
from companion.store.sessions.reader import Session
from companion.store.sessions.writer import SessionWriter
from tests.command import json_lines, run, started
from tests.jobs.capture.drawn_screens import Page
from tests.phones import simulated_phone

BASKET = "com.example.basket"
SECRETS = re.compile("quillon|vex77|0143|4242|hunter", re.I)
FONT = Path(companion.render.__file__).with_name("fonts") / "Roboto-Regular.ttf"


@pytest.fixture(scope="module")
def detector():
    return Detector()


@pytest.fixture(autouse=True)
def loaded_once(monkeypatch, detector):
    monkeypatch.setattr(Recorder, "detector", detector)


@pytest.fixture
def private_app(tmp_path):
    """One screen with a typed name, a revealed password, and values in the tree and the pixels."""
    image = Image.new("RGB", (720, 1280), "white")
    nodes = [Node(Box(0, 0, 720, 1280), package=BASKET)]
    rows = [
        ("Quillon Marsh", {"hint": "Full name", "editable": True}),
        ("hunter22", {"hint": "Password", "editable": True, "input_type": 0x91}),
        ("Your email: vex77@example.org", {}),
        ("Your phone: +1 202 555 0143", None),
        ("Card 4242 4242 4242 4242", None),
        ("Fresh bread daily", {}),
    ]
    for row, (text, fields) in enumerate(rows):
        box = Box(40, 150 + 170 * row, 680, 230 + 170 * row)
        font = ImageFont.truetype(FONT, 34)
        ImageDraw.Draw(image).text((60, box.top + 20), text, "black", font)
        if fields is not None:
            nodes.append(Node(box, 0, package=BASKET, text=text, **fields))
    folder = tmp_path / "app"
    folder.mkdir()
    image.save(folder / "1.png")
    (folder / "1.xml").write_bytes(write_tree(nodes))
    return folder


@contextmanager
def capturing(folder, *, agree=False, **options):
    """A function that presses Enter, and gives the saved frame or what was said in its place."""
    requests, said, ready = queue.Queue(), queue.Queue(), threading.Event()

    def notice(text):
        if text.startswith(("Not saved", "The phone is gone")):
            said.put(text)

    def press():
        requests.put(True)
        return said.get(timeout=120)

    user = User(
        lambda _: agree, notice, lambda _, frame: said.put(frame), lambda: ready.set() or requests
    )
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(capture, folder, CaptureOptions(**options), user)
        running.add_done_callback(lambda _: (ready.set(), said.put(None)))
        ready.wait()
        try:
            yield press
        finally:
            requests.put(False)
            running.result()


def readable(folder, detector):
    """All that can be read from a folder: names, bytes, embedded files, and pictures by OCR."""
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    embedded = re.findall(rb'base64,([^"]+)"', files[folder / "report.html"])
    found = [path.name for path in files]
    for data in (*files.values(), *map(base64.b64decode, embedded)):
        if data.startswith((b"\x89PNG", b"RIFF")):
            pixels = read_image(io.BytesIO(data), "picture")
            found += [line.text for line in detector.lines(Screen(720, 1280, image=pixels))]
        else:
            found.append(re.sub(r"[\w+/=]{12,}", _unless_encoded, data.decode()))
    return "\n".join(found)


def _unless_encoded(word):
    """A digest or base64 may hold four digits by chance."""
    return word[0] if word[0].isalpha() or word[0].isdigit() else ""


@pytest.mark.parametrize("route", ["apk", "dump", "direct", "uiautomator2"])
def test_no_value_is_written_anywhere(route, private_app, tmp_path, detector):
    out = tmp_path / "session"
    with simulated_phone(private_app, installed=route == "apk") as sim:
        options = {
            "direct": {"direct": sim.address},
            "uiautomator2": {"reader": TreeReader.UIAUTOMATOR2},
        }
        with capturing(out, **options.get(route, {})) as press:
            frame = press()
        dumped = any("uiautomator dump" in str(command) for command in sim.phone.commands)
    build_report(out)
    everything = readable(out, detector)
    assert not SECRETS.findall(everything) and "Fresh bread" in everything
    assert set(frame.blanked) >= {"typed value", "email address", "phone number", "card number"}
    assert dumped == (route in ("dump", "direct"))
    if route == "apk":
        assert ("name", True) in [(context.type, context.asks) for context in frame.contexts]


@pytest.mark.parametrize("installed", [True, False])
def test_no_redact_keeps_all_but_the_password(installed, private_app, tmp_path, detector):
    out = tmp_path / "session"
    with simulated_phone(private_app, installed=installed), capturing(out, redact=False) as press:
        press()
    build_report(out)
    everything = readable(out, detector)
    assert "Quillon" in everything and "vex77" in everything and "hunter" not in everything


def test_a_pulled_cable_loses_nothing_and_a_secure_window_keeps_its_tree(tmp_path):
    with simulated_phone(installed=True) as sim, capturing(tmp_path) as press:
        assert press().app_version == "2.4.1"
        sim.phone.unplug()
        assert "The phone is gone" in press()
        sim.phone.plug_in()
        sim.phone.quirks.secure = True
        frame = press()
    assert (frame.has_picture, frame.state, bool(frame.contexts)) == (False, "partial", True)
    assert Session(tmp_path).numbers() == [1, 2]
    saved, shown = (
        load_screen(p).image for p in (tmp_path / "frames/0001.png", SAMPLE_APP / "01-sign-up.png")
    )
    assert np.array_equal(saved, shown)


def test_an_ignored_app_is_not_saved(tmp_path):
    with open_store() as db:
        MuteStore(db).add(Mute(MuteKind.IGNORED, BASKET))
    with simulated_phone(installed=True), capturing(tmp_path) as press:
        assert "ignored" in press()
    assert not any((tmp_path / "frames").iterdir())


def test_a_full_disk_ends_the_capture_with_its_cause(private_app, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(SessionWriter, "add_frame", full)
    with (
        pytest.raises(CompanionError, match=r"No space left.*announced is safe"),
        simulated_phone(private_app),
        capturing(tmp_path / "session") as press,
    ):
        assert press() is None


def next_saved(process):
    return next(line for line in process.stderr if line.startswith("Saved"))


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
def test_the_sample_app_killed_midway_then_continued_shows_its_gaps(tmp_path):
    with open_store() as db:
        add_policy(db, BASKET, str(SAMPLE_APP / "policy.html"))
    with simulated_phone() as sim:
        with started("capture", "--out", tmp_path, "--auto", "--yes") as first:
            assert "screen 1 " in next_saved(first)
            first.kill()
        with started("capture", "--out", tmp_path, "--auto") as second:
            next(line for line in second.stderr if line.startswith("Use the phone"))
            sim.phone.show(3)
            saved = next_saved(second)
            second.send_signal(signal.SIGINT)
            assert second.wait() == 0
    assert not sim.phone.enabled
    assert "screen 2 " in saved and "Voice" in saved
    done = run("audit", "--session", tmp_path, "--json", "--fail-on-gap")
    assert done.returncode == 1 and (tmp_path / "report.html").exists()
    assert [(gap["type"], gap["kind"]) for gap in json_lines(done)[0]["gaps"]] == [
        ("voices", "denied"),
        ("birthday", "not_in_policy"),
        ("messages", "not_in_policy"),  # the app has a chat, of which its policy says nothing
        ("contacts", "contradiction"),
    ]


def test_auto_skips_what_the_session_already_holds(private_app, tmp_path):
    out, user = tmp_path / "session", User(lambda _: False, print, print, lambda: None)
    with simulated_phone(private_app, installed=True) as sim:
        with capturing(out) as press:
            press()
        before = len(sim.phone.commands)
        capture(out, CaptureOptions(seconds=1), user)
        assert any("screencap" in str(command) for command in list(sim.phone.commands)[before:])
    assert Session(out).numbers() == [1]


def saved_walk(folder, *pages):
    folder.mkdir()
    for number, screen in enumerate(page.screen() for page in pages):
        Image.fromarray(screen.image).save(folder / f"{number}.png")
        (folder / f"{number}.xml").write_bytes(write_tree(screen.nodes))
    return folder


def test_enter_mode_knows_what_was_typed_on_a_screen_that_it_never_saved(
    tmp_path, detector, monkeypatch
):
    form, thanks = Page("Sign up"), Page("A treat for Quillon")
    form.field("Pet", "Quillon")
    learnt, learn = threading.Event(), Recorder.learn
    monkeypatch.setattr(Recorder, "learn", lambda *given: (learn(*given), learnt.set()))
    out, walk = tmp_path / "session", saved_walk(tmp_path / "walk", form, thanks)
    with simulated_phone(walk, installed=True) as sim, capturing(out) as press:
        assert learnt.wait(120)
        sim.phone.show(1)
        press()
    build_report(out)
    everything = readable(out, detector)
    assert Session(out).numbers() == [1]
    assert "A treat for" in everything and not SECRETS.findall(everything)


def test_ignoring_an_app_takes_effect_at_once_and_so_does_undoing_it(private_app, tmp_path):
    with (
        open_store() as db,
        simulated_phone(private_app, installed=True),
        capturing(tmp_path / "session") as press,
    ):
        MuteStore(db).add(Mute(MuteKind.IGNORED, BASKET))
        assert "ignored" in press()
        MuteStore(db).undo()
        assert press().owner == BASKET
    assert Session(tmp_path / "session").numbers() == [1]


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("ending", ["closed terminal", "repeated Ctrl-C"])
def test_the_report_is_written_however_the_capture_ends(ending, private_app, tmp_path):
    out, (terminal, its_end) = tmp_path / "session", os.openpty()
    command = [sys.executable, "-m", "companion", "capture", "--out", str(out)]
    with (
        simulated_phone(private_app, installed=True),
        subprocess.Popen(
            command,
            stdin=its_end,
            stdout=its_end,
            stderr=its_end,
            preexec_fn=lambda: [signal.signal(n, signal.SIG_DFL) for n in (1, 2)],  # HUP, INT
        ) as process,
    ):
        os.close(its_end)
        os.write(terminal, b"\n")
        said = b""
        while b"No policy is stored" not in said:  # the screen is taken, and not yet saved
            said += os.read(terminal, 4096)
        if ending == "closed terminal":
            os.close(terminal)
            process.send_signal(signal.SIGHUP)
        else:
            for _ in range(20):
                process.send_signal(signal.SIGINT)
                time.sleep(0.05)
        assert process.wait(120) == 0
    if ending != "closed terminal":
        os.close(terminal)
    assert Session(out).numbers() == [1] and (out / "report.html").exists()
