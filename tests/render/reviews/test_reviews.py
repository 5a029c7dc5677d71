import shutil
from datetime import date

import pytest
from playwright.sync_api import expect, sync_playwright

from companion.core.datatypes import DataType
from companion.core.note import Phrase, Tone
from companion.core.policy import Quote
from companion.core.review import Issue, PrivacyReview, ReviewAssessment, ReviewCount
from companion.render.reviews.page import review_page
from companion.reviews.summary import summarise

MARKUP = "<img src=x onerror=\"document.title='run'\"> & </details>" + "w" * 200
DAYS = [ReviewCount(date(2024, 3, day), None, n, 0) for day, n in ((1, 40), (2, 4), (3, 160))]


def review(text, day, issue):
    return PrivacyReview(
        text, 3, date(2024, 3, day), ReviewAssessment(0.9, "neutral", 0.5, (issue,))
    )


def page_of_four_reviews():
    access = Issue("Unneeded location access", "Unneeded access", (DataType.LOCATION,))
    reviews = [
        review("Why GPS?", 1, access),
        review("No need for my location", 3, access),
        review(MARKUP, 3, Issue("Data selling", "Selling and sharing")),
        review("So private", 3, Issue("Good privacy", "Praise for privacy", praise=True)),
    ]
    answer = Phrase("Does not sell your data", Tone.REASSURING, Quote("We <b>never</b> sell it."))
    return review_page(summarise("com.example.torch", reviews, DAYS, 3, policy=lambda _: answer))


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_in_a_browser_at_phone_and_desktop_widths():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for width in (340, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            page.set_content(page_of_four_reviews())
            quote = page.locator("#concerns").get_by_text(MARKUP)
            expect(quote).to_be_hidden()
            page.get_by_text("Selling and sharing").click()
            expect(quote).to_be_visible()
            page.get_by_text("The figures").click()
            assert page.locator("#trend details").evaluate("it => it.scrollWidth <= it.clientWidth")
            assert page.locator("img").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            bars = [bar.bounding_box()["height"] for bar in page.locator("#trend .slot i").all()]
            assert [bars[1] / bars[0], bars[2] / bars[3]] == pytest.approx([2, 2], abs=0.05)
            expect(page.locator("#praise")).to_contain_text("So private")
            expect(page.locator("#concerns")).not_to_contain_text("So private")
            expect(page.locator("#facts")).to_contain_text("We <b>never</b> sell it.")
            expect(page.locator("#facts")).to_contain_text("1 with a concern")

            plot = page.locator("#trend .plot").first.bounding_box()
            for tick in page.locator("#trend .scale").first.locator("span").all():
                assert tick.bounding_box()["x"] + tick.bounding_box()["width"] < plot["x"]
            thin = page.locator("#trend .slot.thin")
            assert thin.get_attribute("title") == "2 Mar 2024: too few (under 30 reviews)"
            assert page.locator("#trend tr").nth(2).text_content().endswith("too few")


@pytest.mark.parametrize(
    ("unread", "ending"),
    [
        (0, "Of 5 reviews, none was found to be about privacy.</p>"),
        (2, "understood. Of the other 3, none was found to be about privacy.</p>"),
        (5, "5 could not be read and may be about privacy: only English is understood.</p>"),
    ],
)
def test_unread_reviews_are_never_said_to_be_about_something_else(unread, ending):
    assert ending in review_page(summarise("a.b", [], [ReviewCount(None, None, 5, unread)], 3))
