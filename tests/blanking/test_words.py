import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.blanking.words import BLANK, Scrubber, names_password


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ("kim.o'neil+shop@mail.example.org", "email address"),
        ("kim @ example. com", "email address"),
        ("k***m@example.com", "email address"),
        ("zoë@exämple.de", "email address"),
        ("+1 (202) 555-0143", "phone number"),
        ("\u202a+44 20 7946 0958\u202c", "phone number"),
        ("06.12.34.56.78", "phone number"),
        ("555-0143", "phone number"),
        ("202‑555‑0143", "phone number"),
        ("+1 202-***-**43", "phone number"),
        ("4111 1111 1111 1111", "card number"),
        ("3782-822463-10005", "card number"),
        ("•••• 4242", "card number"),
        ("ending in 4242", "card number"),
        ("GB82 WEST 1234 5698 7654 32", "card number"),
    ],
)
def test_values_are_blanked_and_the_words_round_them_kept(value, kind):
    scrubber = Scrubber(by_shape=True)
    assert scrubber.kind(f"Sent to {value} today") == kind
    assert scrubber.scrub(f"Sent to {value} today") == f"Sent to {BLANK} today"


@pytest.mark.parametrize(
    "text",
    [
        "Email address",
        "Follow @basket",
        "2 @ 3.50",
        "$1,299.00",
        "1,250,000 downloads",
        "Delivered 2026-03-14 10:45",
        "14/03/2026",
        "© 2019-2026",
        "Version 2.4.1",
        "Open 9:00 - 21:30",
    ],
)
def test_ordinary_text_is_kept(text):
    assert Scrubber(by_shape=True).scrub(text) == text


@given(st.emails(), st.from_regex(r"\+[1-9][0-9]( [0-9]{3}){3}", fullmatch=True))
def test_no_address_or_number_survives(email, number):
    scrubbed = Scrubber(by_shape=True).scrub(f"Write to {email} or call {number}.")
    assert scrubbed == f"Write to {BLANK} or call {BLANK}."


def test_a_typed_value_is_known_again_however_it_is_shown():
    scrubber = Scrubber(by_shape=False)
    scrubber.remember(["Quillon Vex", "a.*(", "your name"])
    assert scrubber.scrub("Hello, QUILLON  VEX!") == f"Hello, {BLANK}!"
    assert scrubber.scrub("Enter your name") == "Enter your name"


@pytest.mark.parametrize("text", ["New password", "loginPin", "et_pwd", "6-digit code", "CVV"])
def test_password_wording(text):
    assert names_password(text)


@pytest.mark.parametrize("text", ["Shipping address", "Passenger name", "Promo code"])
def test_other_wording(text):
    assert not names_password(text)
