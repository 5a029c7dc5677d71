"""The report in a real browser."""

import io
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from companion.jobs.capture.report import build_report
from tests.sessions import EMAIL, NO_AUDIO, write_session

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
    def shown(selector):
        return page.eval_on_selector_all(
            selector, "all => all.filter(e => !e.closest('[hidden]')).map(e => e.id)"
        )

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


def test_it_prints_every_screen_and_carries_its_exports(browser, report):
    page = browser.new_page()
    page.goto(report.as_uri())
    printed = " ".join(each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "Could not read this screen" in printed and "Faces, photos, maps" in printed
    assert "Show in the policy" not in printed
    with page.expect_download() as download:
        page.get_by_role("link", name="marks.csv").click()
    assert Path(download.value.path()).read_bytes() == report.with_name("marks.csv").read_bytes()
