"""Screens that have no tree, that change with no event, or that never hold still."""

import time

import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw

from companion.core.context import Context, Detection, ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Node
from companion.jobs.live import loop
from companion.phone import polling
from companion.phone.adb.connect import connect
from companion.phone.source import open_source
from companion.phone.tree_reader import TreeReader
from companion.store.database import open_store
from companion.store.mutes import Mute, MuteKind, MuteStore
from tests.jobs.live.living import (
    SHOP,
    WHOLE,
    FieldDetector,
    living,
    page,
    store_policy,
    write_frames,
)
from tests.phones import eventually, simulated_phone

DIALOG = "com.google.android.permissioncontroller"
BANK = "com.example.bank"
CARD = Box(30, 280, 330, 520)
SPOT = Box(150, 380, 210, 440)
SECRET = Box(40, 210, 200, 250)
COLOURS = {DataType.LOCATION: "#0000ff", DataType.CONTACTS: "#00ff00"}


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(loop, "_TICK_SECONDS", 0.02)
    monkeypatch.setattr(loop, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(loop, "LOOK_AGAIN_SECONDS", 0.02)
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.05)
    store_policy()


class SpotDetector(FieldDetector):
    """Marks fields by their hints, and a spot in the picture by its colour."""

    def detect(self, screen):
        found = [c for c in super().detect(screen).contexts if c.kind == "text"]
        if screen.image is not None:
            red, green, blue = screen.image[410, 180]
            if red < 100 and max(green, blue) > 200:
                kind = DataType.LOCATION if blue > green else DataType.CONTACTS
                found.append(Context(kind, "icon", SPOT))
        readable = found or screen.image is not None
        return Detection(ScreenState.READ if readable else ScreenState.UNREADABLE, tuple(found))


def draw(folder, number, spot=None, ground="white", card=None):
    """What is typed behind a card is red, and dimmed."""
    image = Image.new("RGB", WHOLE[2:], ground)
    pen = ImageDraw.Draw(image)
    if card:
        pen.rectangle(WHOLE, "#666666")
        pen.rectangle(SECRET, "#660000")
        pen.rectangle(CARD, card)
        pen.rectangle((60, 300, 300, 304), "white")
    if spot:
        pen.rectangle(SPOT, COLOURS[spot])
    image.save(folder / f"{number}.png")


def has_red(pixels):
    return bool((pixels[..., 0].astype(int) - pixels[..., 1:].max(axis=2) > 60).any())


def prompts(folder, app=SHOP, card="white"):
    views = [Node(CARD, -1, "android.widget.FrameLayout", DIALOG), Node(SPOT, 0, "", DIALOG)]
    write_frames(folder, (views, app), (views, app))
    for number, spot in enumerate(COLOURS):
        draw(folder, number, spot, card=card)
    return folder


def texts(*words):
    return [
        Node(Box(20, 40 + 30 * row, 340, 60 + 30 * row), 0, "", SHOP, text=text)
        for row, text in enumerate(words)
    ]


def shown(live):
    return {note.type for note in live.updates[-1].result.notes} if live.updates else set()


def on_route(sim, route):
    phone = connect(direct=sim.address) if route.startswith("direct") else None
    reader = TreeReader.UIAUTOMATOR2 if route == "uiautomator2" else TreeReader.OVERLAY
    return living(sim, SpotDetector(), phone, reader)


@pytest.mark.parametrize("card", ["white", "#202020"])
@pytest.mark.parametrize("route", ["apk", "direct", "direct, no trees", "uiautomator2"])
def test_each_question_of_a_prompt_gets_the_asking_apps_card(tmp_path, route, card):
    frames = prompts(tmp_path, card=card)
    with simulated_phone(frames, never_idle="no" in route) as sim, on_route(sim, route) as live:
        eventually(lambda: shown(live) == {"location"})
        assert route != "apk" or (live.service.screen.app, live.service.screen.nodes) == (None, ())
        sim.phone.show(1, change="unannounced")
        eventually(lambda: shown(live) == {"contacts"})
    overlay = live.updates[-1].overlay
    assert (overlay.app, overlay.has_policy, overlay.state) == (SHOP, True, "read")
    assert not any(has_red(screen.image) for screen in live.detector.pictures())


def test_capture_saves_a_prompt_under_its_app_with_nothing_from_behind_it(tmp_path):
    with (
        simulated_phone(prompts(tmp_path)) as sim,
        open_source(sim.connect(), agree=bool, notice=print) as source,
    ):
        screen, owner, _ = source.grab()
    assert (screen.app, screen.nodes, owner.app) == (DIALOG, (), SHOP)
    assert tuple(screen.image[410, 180]) == (0, 0, 255)
    assert not has_red(screen.image)


@pytest.mark.parametrize("route", ["apk", "direct"])
def test_an_ignored_apps_prompt_is_not_pictured(tmp_path, route):
    with open_store() as db:
        MuteStore(db).add(Mute(MuteKind.IGNORED, BANK))
    with simulated_phone(prompts(tmp_path, BANK)) as sim, on_route(sim, route) as live:
        assert eventually(lambda: live.updates)[0].result.skipped == "ignored"
    assert not (live.service.pictures_sent or live.detector.seen)


def test_an_app_that_hides_its_whole_window_is_named_but_not_pictured(tmp_path):
    frames = write_frames(tmp_path, page("email"))
    with simulated_phone(frames, rootless=True) as sim, living(sim) as live:
        overlay = live.finished().overlay
    assert (overlay.app, overlay.state, live.service.pictures_sent) == (SHOP, "unreadable", 0)


@pytest.mark.parametrize("splash", ["white", "black"])
def test_a_game_is_followed_by_its_pictures(tmp_path, splash):
    frames = write_frames(tmp_path, page(), page(), page())
    draw(frames, 0, ground=splash)
    draw(frames, 1, DataType.LOCATION)
    draw(frames, 2)
    with simulated_phone(frames) as sim, living(sim, SpotDetector()) as live:
        live.finished()
        sim.phone.show(1, change="unannounced")
        eventually(lambda: live.marks() == {"location"})
        # Our own marks are in the next pictures, and are no reason to read them.
        read, sent = len(live.detector.seen), live.service.pictures_sent
        eventually(lambda: live.service.pictures_sent > sent + 2)
        assert len(live.detector.seen) == read
        sim.phone.show(2, change="unannounced")
        eventually(lambda: not live.marks())


def test_a_picture_of_a_page_that_was_still_sliding_in_is_corrected_once(tmp_path):
    form = page(extra=texts("Join", "Help", "Terms"))
    frames = write_frames(tmp_path, form, form)
    draw(frames, 0, DataType.CONTACTS)
    draw(frames, 1, DataType.LOCATION)
    detector = SpotDetector()
    detector.pictures_go.clear()
    with simulated_phone(frames) as sim, living(sim, detector) as live:
        eventually(detector.pictures)
        sim.phone.show(1, change="unannounced")
        detector.pictures_go.set()
        eventually(lambda: live.marks() == {"location"} and live.service.pictures_sent == 3)
        time.sleep(0.2)
    assert live.service.pictures_sent == 3  # the tree will tell of any later change


@pytest.mark.parametrize("route", ["apk", "direct, no trees"])
def test_no_picture_holds_the_ignored_app_that_is_sliding_out(tmp_path, route):
    frames = write_frames(tmp_path, page(app=BANK), page())
    draw(frames, 0, ground="red")
    draw(frames, 1, DataType.LOCATION)
    with open_store() as db:
        MuteStore(db).add(Mute(MuteKind.IGNORED, BANK))
    with (
        simulated_phone(frames, transition=0.5, never_idle=True) as sim,
        on_route(sim, route) as live,
    ):
        eventually(lambda: live.updates)
        sim.phone.advance()
        eventually(lambda: shown(live) == {"location"})
    assert not any(has_red(screen.image) for screen in live.detector.pictures())


def test_a_live_chat_gets_and_keeps_its_pictures_marks(tmp_path):
    chats = [page("email", extra=texts("Chat", f"Line {n}", f"Line {n + 1}")) for n in range(4)]
    frames = write_frames(tmp_path, *chats)
    for number in range(4):
        draw(frames, number, DataType.LOCATION)
    detector = SpotDetector()
    detector.pictures_go.clear()
    with simulated_phone(frames) as sim, living(sim, detector) as live:
        eventually(detector.pictures)
        sim.phone.quirks.screenshot_gap = 3600  # the first picture is the only one
        for number in (1, 2, 3):
            sim.phone.show(number, change="small")
            eventually(lambda number=number: live.service.drawn[-1].frame == number)
            detector.pictures_go.set()
            eventually(lambda: live.marks() == {"email", "location"})
    later = [drawn.overlay for drawn in live.service.drawn if drawn.frame > 1]
    assert all(len(overlay.marks) == 2 for overlay in later)


def test_a_pictures_mark_goes_when_the_view_under_it_changes(tmp_path):
    pages = [page("email", extra=[Node(SPOT, 0, "", SHOP, text=text)]) for text in "ab"]
    frames = write_frames(tmp_path, *pages)
    draw(frames, 0, DataType.LOCATION)
    with simulated_phone(frames, screenshot_gap=0) as sim, living(sim, SpotDetector()) as live:
        eventually(lambda: live.marks() == {"email", "location"})
        sim.phone.quirks.screenshot_gap = 3600
        sim.phone.show(1, change="small")
        eventually(lambda: live.marks() == {"email"})


def test_another_page_that_comes_with_no_gone_keeps_nothing_of_the_last(tmp_path):
    footer = Node(Box(20, 680, 340, 710), 0, "", SHOP, text="Next")
    frames = write_frames(tmp_path, page("email"), page("phone", extra=[*texts("Two"), footer]))
    draw(frames, 0, DataType.LOCATION)
    with simulated_phone(frames) as sim, living(sim, SpotDetector()) as live:
        eventually(lambda: live.marks() == {"email", "location"})
        sim.phone.quirks.screenshot_gap = 3600
        sim.phone.show(1, change="small")
        eventually(lambda: live.marks() == {"phone"})


def test_a_later_picture_on_direct_covers_what_was_typed_since_the_tree(tmp_path, monkeypatch):
    monkeypatch.setattr(polling, "POLL_SECONDS", 3600)
    empty = Node(SECRET.grown(10), 0, "android.widget.EditText", SHOP, hint="email", editable=True)
    typed = replace(empty, text="a@b.example", filled=True)
    frames = write_frames(tmp_path, page(extra=[empty]), page(extra=[typed]))
    with Image.open(frames / "1.png") as image:
        ImageDraw.Draw(image).rectangle(SECRET, "red")
        image.save(frames / "1.png")
    detector = SpotDetector()
    detector.pictures_go.clear()
    with (
        simulated_phone(frames) as sim,
        living(sim, detector, connect(direct=sim.address)),
    ):
        eventually(detector.pictures)
        sim.phone.advance()
        detector.pictures_go.set()
        eventually(lambda: len(detector.pictures()) > 1)
    assert not any(has_red(screen.image) for screen in detector.pictures())
