"""The routes with no APK read a screen again only when it has changed."""

import time

import pytest
from PIL import Image, ImageDraw

from companion.core.geometry import Box
from companion.core.screen import Node
from companion.jobs.live import loop
from companion.phone import polling
from companion.phone.adb.connect import connect
from tests.jobs.live.living import SHOP, WHOLE, living, page, write_frames
from tests.phones import eventually, simulated_phone

DIALOG = "com.google.android.permissioncontroller"
TEXTS = [Node(Box(0, 20 * row, 90, 20 * row + 9), 0, "", SHOP, text="Hi") for row in range(3)]


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(loop, "_TICK_SECONDS", 0.01)
    monkeypatch.setattr(loop, "RETRY_SECONDS", 0.02)
    monkeypatch.setattr(loop, "LOOK_AGAIN_SECONDS", 0.05)
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(polling, "TRANSITION_SECONDS", 0)


def count(sim, words):
    return sum(words in command for command in list(sim.phone.commands))


def wait_for_looks(sim, looks):
    start = count(sim, "window displays")
    eventually(lambda: count(sim, "window displays") >= start + looks)


@pytest.mark.parametrize(
    "frame",
    [page(extra=[Node(WHOLE, 0, "android.webkit.WebView", SHOP)]), page("email", app=DIALOG)],
    ids=["empty web view", "unknown owner"],
)
def test_a_still_screen_is_dumped_only_once_more(tmp_path, frame):
    with (
        simulated_phone(write_frames(tmp_path, frame)) as sim,
        living(sim, phone=connect(direct=sim.address)) as live,
    ):
        eventually(lambda: live.updates and live.updates[-1].result.seq == 2)
        time.sleep(5 * loop.RETRY_SECONDS)
        wait_for_looks(sim, 6)
        assert count(sim, "uiautomator") == 2


@pytest.mark.parametrize("texts", [[], TEXTS], ids=["few texts", "many texts"])
def test_a_blinking_cursor_is_no_new_screen(tmp_path, texts):
    folder = write_frames(tmp_path, *[page("email", extra=texts)] * 3)
    for number, drawn in enumerate([(0, 0, 0, 0), (30, 210, 31, 233), (100, 400, 160, 460)]):
        image = Image.new("RGB", WHOLE[2:], "white")
        ImageDraw.Draw(image).rectangle(drawn, "black")
        image.save(folder / f"{number}.png")
    with simulated_phone(folder) as sim, living(sim, phone=connect(direct=sim.address)) as live:
        eventually(lambda: live.updates and live.updates[-1].complete)
        sim.phone.show(1)
        wait_for_looks(sim, 8)
        dumps = count(sim, "uiautomator")
        for blink in (0, 1, 0):
            sim.phone.show(blink)
            wait_for_looks(sim, 2)
        assert (live.updates[-1].result.seq, count(sim, "uiautomator")) == (1, dumps)
        if not texts:  # only the picture can tell that something has appeared
            sim.phone.show(2)
            eventually(lambda: live.updates[-1].screen.image[430, 130, 0] < 50)
