from datetime import date

import pytest

from companion.policy.parse import Source, parse_source
from tests.policies import OPENING


def document(markup, name="https://tidewalk.example/legal/privacy"):
    return parse_source(Source(name, f"<html>{OPENING}{markup}".encode()))


def links(*arguments):
    found = document(*arguments).blocks
    return [(b.text[link.start : link.end], link.url) for b in found for link in b.links]


def test_links_keep_their_place_through_every_cut():
    markup = """<p>We go nowhere  without you: - opt out <a href=../out> <b>he</b>re</a>, now - see
        www.ads.example/choices. - or <a href='javascript:x()'>not</a>, says a@b.example</p>"""
    written = [
        ("www.ads.example/choices", "https://www.ads.example/choices"),
        ("a@b.example", "mailto:a@b.example"),
    ]
    assert links(markup) == [("here", "https://tidewalk.example/out"), *written]
    assert links(markup, "saved.html") == written


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Last updated: March 5th, 2024", date(2024, 3, 5)),
        ("Effective date</p><p>5 Sept. 2023", date(2023, 9, 5)),
        ("This policy is effective as of 2022-01-02.", date(2022, 1, 2)),
        ("Effective 1 May 2020. Last revised 25/06/2021.", date(2021, 6, 25)),
        ("Last updated: 01/02/2024", None),
        ("Last updated: 31 February 2024", None),
        ("The GDPR is effective from May 25, 2018.", None),
        ("See the previous version dated 3 June 2019.", None),
    ],
)
def test_the_policys_own_date(text, day):
    assert document(f"<p>{text}</p><p>We collect no data.</p>").updated == day


@pytest.mark.parametrize(
    ("text", "contact"),
    [
        ("Contact us at tide.dev@gmail.com.", "tide.dev@gmail.com"),
        (
            "Just <a href='mailto:hi@tide.example?subject=x'>email us</a> about it.",
            "hi@tide.example",
        ),
        ("Ask help@tidewalk.example or dpo@tidewalk.example.", "dpo@tidewalk.example"),
        ("Contact us, or complain to the authority at mail@dpa.example.", None),
        ("Questions can go to casework@ico.org.uk.", None),
        ("Paylo takes payments. You can contact them at privacy@paylo.example.", None),
        ("For questions about Stripe, write to privacy@stripe.com.", None),
    ],
)
def test_the_publishers_contact(text, contact):
    assert document(f"<p>{text}</p>").contact == contact
