"""The mirror in Chromium. Where a phone is needed, the real live job follows a simulated one."""

import base64
import io
import itertools
from contextlib import nullcontext

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import expect

from companion.cli.live.terminal import TerminalUser
from companion.core.context import ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.note import NoteStatus, Tone
from companion.core.overlay import Answer, Card, CardLink, CardQuote, Mark, Overlay, TextRun
from companion.core.screen import Screen
from companion.jobs.live import daemon, loop, run
from companion.jobs.live.mirroring import MirrorWatcher
from companion.jobs.live.watch import Watcher
from companion.phone import polling
from companion.phone.adb.connect import connect
from companion.phone.tree_reader import TreeReader
from companion.render.mirror.page import Mirror
from tests.jobs.live.living import SHOP, FieldDetector, living, page, store_policy, write_frames
from tests.phones import eventually, simulated_phone

MARKUP = "<img src=x onerror=\"document.title='run'\"> & <b>"
NOTHING_FOUND = "We saw no request"


def mark(kind, box):
    return Mark(kind, "text", box, kind.label, kind.color, kind.ink)


def card(kind):
    quotes = (CardQuote((TextRun(MARKUP),)),)
    more = (CardQuote((TextRun(f"More on {kind}"),)),)
    colors = kind.color, kind.ink
    return Card(kind, kind.label, *colors, NoteStatus.DISCLOSED, "", quotes, more_quotes=more)


def screen(shade=200):
    return Screen(100, 200, image=np.full((200, 100, 3), shade, np.uint8))


OVERLAY = Overlay(
    "a.b",
    ScreenState.READ,
    (mark(DataType.EMAIL, Box(10, 50, 60, 70)),),
    tuple(map(card, list(DataType)[:6])),
    glance=(
        Answer("May sell your data", Tone.CONCERNING, (CardQuote((TextRun("We sell it."),)),)),
    ),
    choices=(CardQuote((), links=(CardLink("Open shop.example", "https://shop.example/"),)),),
)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(loop, "_TICK_SECONDS", 0.02)
    monkeypatch.setattr(daemon, "LONGEST_RETRY_SECONDS", 0.1)
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(polling, "TRANSITION_SECONDS", 0)


def says(tab, status):
    expect(tab.locator("#status")).to_contain_text(status)


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).click()


def test_markup_stays_text_and_nothing_outlives_the_command(tab):
    with Mirror() as mirror:
        tab.goto(mirror.url)
        mirror.show(screen(), replace(OVERLAY, app=f"'{MARKUP}"), MARKUP)
        mirror.tell(f"Run `{MARKUP}` now")
        expect(tab.locator(".notice code")).to_have_text(MARKUP)
        expect(tab.locator("article blockquote").first).to_contain_text(MARKUP)
        shot, box = (tab.locator(name).bounding_box() for name in (".shot", ".mark"))
        assert (box["y"] - shot["y"]) / shot["height"] == pytest.approx(0.25, abs=0.01)
        link = tab.get_by_role("link", name="Open shop.example")
        assert "noreferrer" in link.get_attribute("rel")  # the page's address holds the token
    says(tab, "has stopped")
    assert not tab.locator(".card, img").count()
    assert tab.title() == "companion mirror"


def test_the_reader_keeps_their_place_when_the_screen_comes_again(tab, mirror):
    def place():
        return tab.locator("#choices").bounding_box()["y"], tab.locator("details[open]").count()

    mirror.show(screen(), OVERLAY, "first")
    tab.locator("#live-profile summary").click()
    tab.get_by_text("May sell your data").click()
    tab.evaluate("scrollTo(0, document.body.scrollHeight - innerHeight - 20)")
    before = place()
    assert before[1] == 2 and tab.evaluate("scrollY") > 600

    mirror.moving("changing")
    says(tab, "changing")
    mirror.show(Screen(100, 200), replace(OVERLAY, cards=OVERLAY.cards[:1]), "", complete=False)
    says(tab, "Reading")
    assert place() == before
    grown = replace(OVERLAY, cards=(card(DataType.PHOTOS), *OVERLAY.cards), notices=("New",))
    mirror.show(screen(90), grown, "second")
    says(tab, "second")
    assert place() == pytest.approx(before, abs=1)
    assert tab.evaluate("document.activeElement.textContent") == "May sell your data"

    mirror.show(Screen(100, 200), Overlay("c.d", ScreenState.READ), "another app", complete=False)
    says(tab, "another app")
    assert not tab.locator("article, img").count()
    assert NOTHING_FOUND not in tab.inner_text("body")


@pytest.mark.parametrize("size", [(1080, 2340), (2340, 1080)])
def test_no_label_hides_another_or_leaves_the_picture(tab, mirror, size):
    kinds = sorted(DataType, key=lambda kind: -len(kind.label))
    shared = [Box(40, 500, 1000, 620)] * 5 + [Box(0, 0, 90, 90)] * 4
    icons = [Box(left, 990, left + 80, 1070) for left in range(0, 1000, 90)]
    marks = tuple(map(mark, kinds, shared + icons))
    mirror.show(Screen(*size), Overlay("a.b", ScreenState.READ, marks), "")
    expect(tab.locator(".mark")).to_have_count(21)
    for width in (1000, 320):
        tab.set_viewport_size({"width": width, "height": 600})
        shot, *labels = (
            Box(*map(round, edges))
            for edges in tab.locator(".shot, .mark span").evaluate_all(
                "all => all.map(e => e.getBoundingClientRect())"
                ".map(box => [box.left, box.top, box.right, box.bottom])"
            )
        )
        assert all(label.share_inside(shot.grown(1)) == 1 for label in labels)
        assert not any(a.grown(-1).intersect(b).area for a, b in itertools.combinations(labels, 2))
        fits = "all => all.every(e => e.scrollWidth <= e.clientWidth + 1)"
        assert tab.locator(".mark span").evaluate_all(fits)
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_seventh_tab_follows_and_acts(tab, mirror):
    tabs = [tab, *(tab.context.new_page() for _ in range(6))]
    for each in tabs[1:]:
        each.goto(mirror.url)
    mirror.clear("The phone is locked")
    for each in tabs:
        says(each, "locked")
    press(tabs[-1], "Pause")
    assert [action.name for action in eventually(mirror.take_actions)] == ["pause"]
    for each in tabs[1:]:
        each.close()


def test_with_no_app_on_the_phone_it_offers_all_that_the_sheet_does(tab, mirror, tmp_path):
    store_policy()
    frames = write_frames(tmp_path, page("email"), page())
    (frames / "dumpsys-package.txt").write_text(
        f"Packages:\n  Package [{SHOP}] (b7f31c0):\n    requested permissions:\n"
        "      android.permission.CAMERA\n    User 0: installed=true\n      runtime permissions:\n"
        "        android.permission.CAMERA: granted=true\n"
    )
    marks, body = tab.locator(".mark"), tab.locator("body")
    with (
        simulated_phone(frames) as sim,
        living(sim, phone=connect(direct=sim.address), also=[MirrorWatcher(mirror)]) as live,
    ):
        press(tab, "Open the app’s settings on the phone")
        eventually(lambda: [line for line in list(sim.phone.commands) if f"package:{SHOP}" in line])
        press(tab, "Mark as read: Email")
        expect(marks).to_have_text(["Photos"])
        expect(tab.get_by_text("for receipts")).to_be_hidden()
        tab.get_by_text("You have read this card").click()
        press(tab, "Mark as unread: Email")
        expect(marks).to_have_text(["Email", "Photos"])

        press(tab, "Hide Photos in this app")
        expect(marks).to_have_text(["Email"])
        sim.phone.advance()
        expect(tab.locator("article")).to_have_count(0)
        expect(tab.locator(".cards")).to_contain_text("Photos is hidden in this app")
        assert NOTHING_FOUND not in body.inner_text()
        press(tab, "Show Photos again")
        expect(tab.locator("article .type")).to_have_text(["Photos"])

        for away, back, reason in (
            ("Pause", "Resume", "paused"),
            (f"Ignore app {SHOP}", "Stop ignoring", "ignored"),
        ):
            press(tab, away)
            eventually(lambda reason=reason: live.updates[-1].result.skipped == reason)
            expect(tab.locator(f"#{reason}")).to_contain_text("Nothing is read")
            assert not tab.locator("img").count()
            press(tab, back)
            expect(tab.locator("article .type")).to_have_text(["Photos"])
    assert not live.notices


def test_the_terminals_advice_shows_while_it_holds(tab, mirror, tmp_path):
    mirror.tell("Pictures only")
    with (
        simulated_phone(write_frames(tmp_path, page("email"))) as sim,
        living(sim, also=[MirrorWatcher(mirror)]) as live,
    ):
        expect(tab.locator(".mark")).to_have_count(2)
        expect(tab.locator("main")).to_contain_text("Pictures only")
        press(tab, "Dismiss")
        expect(tab.locator("main")).not_to_contain_text("Pictures only")

        sim.phone.unplug()
        live.told("Reconnecting")
        expect(tab.get_by_role("alert")).not_to_contain_text("Reconnecting")
        assert tab.get_by_role("alert").inner_text() == live.notices[-1].replace("`", "")
        assert not tab.locator("article, img").count()
        press(tab, "Pause")
        expect(tab.locator("#paused")).to_be_visible()
        pictures = live.service.pictures_sent
        sim.phone.plug_in()
        eventually(lambda: live.updates[-1].result.skipped == "paused")
        expect(tab.get_by_role("alert")).to_have_count(0)
        assert live.service.pictures_sent == pictures


@pytest.mark.parametrize(
    ("reader", "warning"),
    [(TreeReader.OVERLAY, "Reading pictures only"), (TreeReader.UIAUTOMATOR2, "port 9008")],
)
def test_a_routes_warning_reaches_the_page(tab, tmp_path, monkeypatch, reader, warning):
    """One is given before the mirror opens, and the other after."""

    class Seen(Exception):
        pass

    class User(TerminalUser, Watcher):
        def mirror_opened(self, url):
            tab.goto(url)

        def watching(self, phone_name):
            return nullcontext(self)

        def update(self, update):
            expect(tab.locator("main")).to_contain_text(warning)
            raise Seen

    monkeypatch.setattr(run, "ready_detector", lambda _: FieldDetector())
    store_policy()
    frames = write_frames(tmp_path, page("email"))
    with simulated_phone(frames, other_services=("a.b/.Reader",)) as sim, pytest.raises(Seen):
        direct = sim.address if reader is TreeReader.OVERLAY else None
        options = run.LiveOptions(direct=direct, reader=reader, seconds=60)
        run.follow_phone(options, User(open_browser=False))


def test_our_own_marks_are_taken_out_of_the_picture(tab, mirror, tmp_path):
    with (
        simulated_phone(write_frames(tmp_path, page("email"))) as sim,
        living(sim, also=[MirrorWatcher(mirror)]) as live,
    ):
        live.finished()
        sim.phone.service.close_sheet()  # the same screen again, with our marks on it
        painted = live.finished().screen.image
        mirror.tell("Pictured again")
        expect(tab.locator("main")).to_contain_text("Pictured again")
        data = base64.b64decode(tab.locator(".shot img").get_attribute("src").partition(",")[2])
    assert painted.min() < 50
    assert np.asarray(Image.open(io.BytesIO(data))).min() > 225
