import shutil
from urllib.parse import urlsplit

import numpy as np
import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from companion.core.context import ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.note import NoteStatus, Tone
from companion.core.overlay import Answer, Card, CardLink, CardQuote, Mark, Overlay, TextRun
from companion.core.screen import Screen
from companion.render.mirror import Mirror

MARKUP = "<img src=x onerror=\"document.title='run'\"> & <b>"
EMAIL = DataType.EMAIL
SCREEN = Screen(100, 200, image=np.full((200, 100, 3), 200, np.uint8))
OVERLAY = Overlay(
    "a.b",
    ScreenState.READ,
    (Mark(EMAIL, "text", Box(10, 50, 60, 70), "Email", EMAIL.color, EMAIL.ink),),
    (
        Card(
            EMAIL,
            "Email",
            EMAIL.color,
            EMAIL.ink,
            NoteStatus.DISCLOSED,
            "",
            (CardQuote((TextRun(MARKUP),)),),
        ),
    ),
    glance=(
        Answer("May sell your data", Tone.CONCERNING, (CardQuote((TextRun("We sell it."),)),)),
    ),
    choices=(CardQuote((), links=(CardLink("Open shop.example", "https://shop.example/"),)),),
)


def test_it_needs_the_token_and_its_own_host():
    with Mirror() as mirror, requests.Session() as http:
        http.trust_env = False
        address = urlsplit(mirror.url)
        assert address.hostname == "127.0.0.1"
        assert http.get(mirror.url).status_code == 200
        for path in ("/", "/events", "/?token=wrong", "/events?token=é"):
            assert http.get(f"http://{address.netloc}{path}").status_code == 403
        assert http.get(mirror.url, headers={"Host": "other.example"}).status_code == 403


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_a_browser_follows_the_phone_and_shows_markup_as_text():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with Mirror() as mirror:
            page.goto(mirror.url)
            mirror.show(SCREEN, OVERLAY, "a.b: email")
            expect(page.locator("article blockquote")).to_contain_text(MARKUP, timeout=30_000)
            shot, mark = (page.locator(name).bounding_box() for name in (".shot", ".mark"))
            assert (mark["y"] - shot["y"]) / shot["height"] == pytest.approx(0.25, abs=0.01)
            expect(page.get_by_text("We sell it.")).to_be_hidden()
            page.get_by_text("May sell your data").click()
            expect(page.get_by_text("We sell it.")).to_be_visible()
            link = page.get_by_role("link", name="Open shop.example")
            assert "noreferrer" in link.get_attribute("rel")  # the page's address holds the token
            mirror.clear("The phone is gone")
            expect(page.locator("#status")).to_have_text("The phone is gone", timeout=30_000)
            assert page.locator(".card").count() == 0
        expect(page.locator("#status")).to_contain_text("has stopped", timeout=30_000)
        assert page.title() == "companion mirror"
