"""The report in a real browser."""

import dataclasses
import io
import re
import shutil
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from companion.core.context import Context, ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.jobs.capture import session as saved_session
from companion.jobs.capture.report import build_report
from companion.store.sessions.reader import Session
from companion.store.sessions.records import AppRecord
from companion.store.sessions.writer import open_session
from tests.sessions import APP, EMAIL, NO_AUDIO, SCREEN, capture_again, field, frame, write_session

MARKUP = "</script><img src=x onerror=\"document.title='run'\"> {{ 1 }}"

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return build_report(write_session(tmp_path_factory.mktemp("session"), MARKUP)).page


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(params=[(1280, 800), (340, 700)], ids=["desktop", "phone"])
def page(request, browser, report):
    page = browser.new_page(viewport=dict(zip(("width", "height"), request.param, strict=True)))
    unwanted = []
    page.on("pageerror", lambda error: unwanted.append(error))
    page.on("console", lambda message: unwanted.append(message.text))
    page.on("request", lambda r: r.is_navigation_request() or unwanted.append(r.url))
    page.goto(report.as_uri())
    yield page
    page.close()
    assert not unwanted


@pytest.fixture(scope="module")
def shared_tab(browser):
    return browser.new_page()


@pytest.fixture
def tab(shared_tab):
    shared_tab.goto("about:blank")  # opening the same page again would keep its filter
    return shared_tab


@pytest.fixture
def folder(tmp_path):
    return write_session(tmp_path)


def show_report(tab, folder, **options):
    tab.goto(build_report(folder, **options).page.as_uri())


def ids_shown(page, selector):
    return page.eval_on_selector_all(
        selector, "all => all.filter(e => !e.closest('[hidden]')).map(e => e.id)"
    )


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab never reaches {selector}")


def test_by_keyboard_from_a_mark_to_its_card_to_the_policy_and_back(page):
    tab_to(page, ".mark")
    page.keyboard.press("Enter")
    card = page.locator("#s1-email")
    expect(card).to_be_focused()
    expect(card).to_be_in_viewport()
    expect(card).to_have_css("outline-style", "solid")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#reader mark")).to_have_text(EMAIL.text)
    expect(page.locator("#reader mark")).to_be_in_viewport()
    expect(page.locator("#reader")).to_contain_text(f"Before. {EMAIL.text} {MARKUP}")
    page.keyboard.press("Escape")
    expect(card.get_by_role("link")).to_be_focused()
    assert page.title().startswith("Privacy report")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_filters_and_links_from_the_audit(page):
    shown = partial(ids_shown, page)
    page.select_option("[name=status]", "gap")
    assert shown(".screen article") == ["s1-birthday", "s2-voices"] and len(shown(".mark")) == 2
    page.select_option("[name=type]", "voices")
    expect(page.locator("output")).to_have_text("1 of 3 screens")
    page.get_by_role("button", name="Clear").click()
    page.select_option("[name=status]", "unread")
    assert shown(".screen") == ["s3"]
    page.locator("#finding-1-birthday a").click()  # its screen is filtered out
    expect(page.locator("#s1-birthday")).to_be_in_viewport()
    page.locator(".tiles [data-type=email]").click()
    assert shown(".screen article") == ["s1-email"]
    page.locator("#finding-1-voices .in-policy").click()
    expect(page.locator("#reader mark")).to_have_text(NO_AUDIO.text)


def test_it_carries_its_exports(tab, report):
    tab.goto(report.as_uri())
    with tab.expect_download() as download:
        tab.get_by_role("link", name="marks.csv").click()
    assert Path(download.value.path()).read_bytes() == report.with_name("marks.csv").read_bytes()


def test_it_prints_whole_whatever_is_filtered_or_folded(tab, report):
    def printed():
        pages = PdfReader(io.BytesIO(tab.pdf())).pages
        return " ".join(" ".join(each.extract_text() for each in pages).split())

    tab.goto(report.as_uri())
    whole = printed()
    for words in (
        "Could not read this screen",
        "Privacy policy",
        "From policy.html, read on 14 March 2026",
        "Clause 40 is here",
        "Faces, photos, maps",
        "Italian and Chinese, and policies in English",
    ):
        assert words in whole
    assert "Show in the policy" not in whole
    tab.select_option("[name=type]", "birthday")
    tab.locator("#finding-1-voices .in-policy").click()
    assert printed() == whole
    assert ids_shown(tab, ".screen") == ["s1"] and not tab.locator("details[open]").count()


def test_after_back_the_filter_and_the_screens_agree(tab, report):
    tab.goto(report.as_uri())
    tab.select_option("[name=status]", "gap")
    tab.get_by_role("link", name="Audit", exact=True).click()
    tab.goto("about:blank")
    for step in (tab.go_back, tab.reload, tab.go_back):
        step()
        expect(tab.locator("[name=status]")).to_have_value("gap")
        expect(tab.locator("output")).to_have_text("2 of 3 screens")
        assert ids_shown(tab, ".screen article") == ["s1-birthday", "s2-voices"]


def expect_two_versions(tab):
    expect(tab.locator(".figures")).to_contain_text("0 gaps")
    expect(tab.locator(".card[data-status=denied], .screen .verdict")).to_have_count(0)
    expect(tab.locator("#s2-voices")).to_contain_text("We collect your voices.")
    notice = tab.locator(".versions")
    expect(notice).to_contain_text("2 versions of the policy")
    expect(notice).to_contain_text("Screens 1 to 3 were captured under a version that it replaced")
    expect(notice).to_contain_text("the audit has 2 gaps: Voice, Birthday.")
    notice.get_by_role("link").last.click()
    expect(tab.locator(".policy[open]")).to_contain_text(NO_AUDIO.text)
    expect(tab.locator(".policy[open]")).to_contain_text("Replaced version")


def test_a_second_capture_under_a_changed_policy(tab, folder):
    show_report(tab, capture_again(folder))
    expect_two_versions(tab)


def test_a_plain_report_after_latest(tab, folder, tmp_path_factory, monkeypatch):
    later = Session(capture_again(write_session(tmp_path_factory.mktemp("later"))))
    key = later.apps()[APP].policy
    stored = AppRecord(APP, key), later.policy(key)
    with monkeypatch.context() as patch:
        patch.setattr(saved_session, "stored_app", lambda db, app: stored)
        build_report(folder, latest=True)
    show_report(tab, folder)
    expect_two_versions(tab)
    expect(tab.locator("header")).to_contain_text("may be newer than the screens")


def test_an_icon_that_asks_and_a_mark_on_a_skipped_screen(tab, folder):
    icon = Context(DataType.CONTACTS, "icon", Box(10, 50, 30, 70))
    with open_session(folder) as session:
        session.add_frame(frame(icon), SCREEN)
        session.add_frame(frame(owner=None, state=ScreenState.SKIPPED), SCREEN)
    show_report(tab, folder)
    tab.select_option("[name=status]", "unclear")
    assert ids_shown(tab, ".screen article") == ["s4-contacts"]
    (folder / "corrections.toml").write_text(
        "[[correction]]\nscreen = 4\nmark = 1\nasks = true\n"
        "[[correction]]\nscreen = 5\ntype = 'health'\nbox = [8, 40, 100, 60]\n"
    )
    tab.goto("about:blank")
    show_report(tab, folder)
    expect(tab.locator("#finding-1-contacts h4")).to_contain_text("Gap Contacts Asks for")
    tab.select_option("[name=type]", "health")
    assert ids_shown(tab, ".screen article") == ["s5-health"]
    expect(tab.locator("#s5 .mark")).to_be_visible()
    expect(tab.locator("#s5")).to_contain_text("count in no app’s audit")


def test_a_tile_names_the_screens_that_it_opens_and_evidence_has_the_marks_words(tab, folder):
    icon = Context(DataType.VOICES, "icon", Box(10, 50, 30, 70))
    worded = replace(icon, box=Box(50, 50, 70, 70), text="Voice search")
    with open_session(folder) as session:
        session.add_frame(frame(icon, worded, replace(field(DataType.EMAIL), asks=False)), SCREEN)
    show_report(tab, folder)
    expect(tab.locator("#finding-1-voices")).to_contain_text("“Voice search”")
    for name, screens in (("email", "14"), ("birthday", "1"), ("voices", "24")):
        tile = tab.locator(f".tiles [data-type={name}]")
        tile.click()
        assert re.findall(r"\d", tile.inner_text()) == list(screens)
        assert ids_shown(tab, ".screen") == [f"s{number}" for number in screens]


def contrasts(colors, background):
    """WCAG's ratio, for each of an array of RGB colours."""

    def luminance(rgb):
        c = np.asarray(rgb) / 255
        linear = np.where(c <= 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722) + 0.05

    ratio = luminance(colors) / luminance(background)
    return np.maximum(ratio, 1 / ratio)


SHADES = (0, 34, 128, 255)
# The colour of each line in a data type's colour, and of what lies beside it.
LINES = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const rgb = (color) => {
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };
  const lines = (selector, line) => [...document.querySelectorAll(selector)].map((each) => {
    each.classList.add("lit");
    const style = getComputedStyle(each);
    return [rgb(style[line]), rgb(style.backgroundColor)];
  });
  const tiles = lines(".tiles a", "borderLeftColor");
  return [...tiles, ...lines("#s1 .card[data-type]", "outlineColor")];
}"""
# For each picture, a point of the page on the left side of each mark's outline.
EDGES = """() => [...document.querySelectorAll(".shot")].map((shot) =>
  [...shot.querySelectorAll(".mark")].map((mark) => {
    const box = mark.getBoundingClientRect();
    return [box.left + scrollX, box.top + box.height / 2 + scrollY].map(Math.round);
  }))"""
ONLY_OUTLINES = """.mark span, .cards, #summary, #audit, #filters { display: none }
.screen { content-visibility: visible }"""


def test_every_types_outline_shows_in_both_modes_on_any_picture(tab, tmp_path):
    marks = [
        Context(kind, "text", Box(12, 14 + 10 * row, 40, 19 + 10 * row))
        for row, kind in enumerate(DataType)
    ]
    with open_session(tmp_path) as session:
        for shade in SHADES:
            plain = dataclasses.replace(SCREEN, image=np.full_like(SCREEN.image, shade))
            session.add_frame(frame(*marks), plain)
    show_report(tab, tmp_path)
    tab.add_style_tag(content=ONLY_OUTLINES)
    for scheme in ("dark", "light"):
        tab.emulate_media(color_scheme=scheme)
        picture = Image.open(io.BytesIO(tab.screenshot(full_page=True)))
        pixels = np.asarray(picture.convert("RGB"))
        for edges, shade in zip(tab.evaluate(EDGES), SHADES, strict=True):
            assert len(edges) == len(DataType)
            for x, y in edges:  # at least two pixels across it stand out from the picture
                assert sum(contrasts(pixels[y, x - 3 : x + 6], [shade] * 3) >= 3) >= 2
        lines = tab.evaluate(LINES)
        assert len(lines) == 2 * len(DataType)
        assert min(contrasts(line, beside) for line, beside in lines) >= 3
