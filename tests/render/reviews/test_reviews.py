import shutil
from datetime import date

import pytest
from playwright.sync_api import expect, sync_playwright

from companion.core.datatypes import DataType
from companion.core.note import Opinions
from companion.core.review import DayCount, Issue, PrivacyReview, ReviewAssessment
from companion.render.reviews.page import review_page
from companion.reviews.summary import summarise

MARKUP = "<img src=x onerror=\"document.title='run'\"> & </details>" + "w" * 200
DAYS = {date(2024, 3, 1): DayCount(40, 0), date(2024, 3, 3): DayCount(160, 0)}


def review(text, day, issue):
    return PrivacyReview(text, 1, date(2024, 3, day), ReviewAssessment(0.9, "anger", 0.5, (issue,)))


def page_of_four_reviews():
    access = Issue("Unneeded location access", "Unneeded access", (DataType.LOCATION,))
    reviews = [
        review("Why GPS?", 1, access),
        review("No need for my location", 3, access),
        review(MARKUP, 3, Issue("Data selling", "Selling and sharing")),
        review("So private", 3, Issue("Good privacy", "Praise for privacy", praise=True)),
    ]
    types = {DataType.LOCATION: Opinions(2, 0, access.title)}
    return review_page(summarise("com.example.torch", reviews, DAYS, types, 3))


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_in_a_browser_at_phone_and_desktop_widths():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for width in (340, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            page.set_content(page_of_four_reviews())
            quote = page.get_by_text(MARKUP)
            expect(quote).to_be_hidden()
            page.get_by_text("Selling and sharing").click()
            expect(quote).to_be_visible()
            assert page.locator("img").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            bars = [bar.bounding_box()["height"] for bar in page.locator("#trend .slot i").all()]
            assert [bars[1] / bars[0], bars[2] / bars[3]] == pytest.approx([2, 2], abs=0.05)
            expect(page.locator("#praise")).to_contain_text("So private")
            expect(page.locator("#concerns")).not_to_contain_text("So private")


def test_a_page_with_nothing_found_says_so():
    page = review_page(summarise("com.example.torch", [], {None: DayCount(5, 2)}, {}, 3))
    assert "none was found to be about privacy" in page
    assert "2 reviews in other languages could not be read" in page
