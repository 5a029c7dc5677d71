import shutil

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect, sync_playwright

from companion.core.comparison import Filters, Order
from companion.core.policy import Fact, FactAnswer, PolicyReading, Quote
from companion.notes.comparison.rows import row_of
from companion.notes.comparison.table import comparison_of
from companion.notes.comparison.words import page_words
from companion.render.comparison.page import comparison_page
from tests import readings as say

MARKUP = "<img src=x onerror=\"document.title='run'\"> & </div>" + "w" * 200
APPS = {
    "a.unread": PolicyReading("policy.html", {}),
    "b.seller": say.reading(say.SELLS, say.AI, say.PLACE_SHARED),
    "c.<img src=y>": replace(say.reading(), facts={Fact.SELLS: FactAnswer("no", [Quote(MARKUP)])}),
}


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_by_keyboard_at_phone_width():
    rows = [row_of(name, reading, is_stored=True) for name, reading in APPS.items()]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 340, "height": 700})
        comparison = comparison_of(rows, Filters(), Order.CONCERN)
        page.set_content(comparison_page(comparison, page_words(comparison)))
        opened, focused = page.locator(":popover-open"), page.locator(":focus")

        def press(*keys):
            for key in keys:
                page.keyboard.press(key)

        def read_cell(words):
            press("Enter")
            expect(opened).to_contain_text(words)
            box = opened.bounding_box()
            assert 0 <= box["x"] <= box["x"] + box["width"] <= 340
            press("Escape")
            expect(opened).to_have_count(0)

        assert page.evaluate("document.documentElement.scrollWidth") <= 340
        press("Tab")
        expect(focused).to_contain_text("Not read yet")
        read_cell("companion policy reread")
        press("ArrowDown", "ArrowDown")
        read_cell(MARKUP)
        assert page.locator("img").count() == 0
        press("ArrowRight")
        read_cell("neither a yes nor a no")
        press("ArrowUp", "ArrowRight")
        read_cell(say.AI)
        press("ArrowLeft", "ArrowLeft")
        names = page.locator("#facts tbody th").first.bounding_box()
        assert focused.bounding_box()["x"] >= names["x"] + names["width"] - 1
        press("ArrowUp", "ArrowUp", "Enter")
        expect(page.locator("#facts tbody th").first).to_contain_text("b.seller")
        press("Tab", "ArrowDown", *["ArrowRight"] * 7)
        read_cell(say.PLACE_SHARED)
