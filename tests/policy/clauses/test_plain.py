"""The guards must hold whatever the model says, so here it wants every word gone."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.policy.clauses.plain import plain_version


def shortest(text, keep=()):
    return plain_version(text, [1.0] * len(text), keep)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (
            "Please note that we retain your data in order to prevent fraud.",
            "We keep your data to prevent fraud.",
        ),
        (
            "We collect technical data about your device, such as its model and language.",
            "We collect technical data about your device.",
        ),
        ("We log usage (taps, swipes) to fix bugs.", "We log usage to fix bugs."),
        (
            "We collect information such as your name, age, gender, language, and time zone.",
            "We collect information such as your name, age, and time zone.",
        ),
        (
            "We use your information, including your likes and searches, to suggest new items.",
            "We use your information to suggest new items.",
        ),
        (
            "Details of your device and its settings, such as its model and language.",
            "Details of your device and its settings.",
        ),
        (
            "We log how you use the app, such as your taps; we never sell these logs.",
            "We log how you use the app; we never sell these logs.",
        ),
    ],
)
def test_jargon_and_asides_go(text, plain):
    assert shortest(text) == plain


@pytest.mark.parametrize(
    "text",
    [
        "We do not share your personal data, for advertising of any kind.",
        "We share your data with our partners, including banks, if you agree.",
        "We keep your messages on our servers (for 30 days).",
        "We share your data with the police, which happens only under a court order.",
        "We may share the data we hold as described below with our business partners.",
        "We collect your location for our maps, including while the app is closed.",
        "If you sign up for a class, such as yoga",
        "Except as provided in this notice, we will not share your information.",
        "We record your visits to our sites so that we can show you relevant ads.",
        "We get your name if other users share their profiles and you are their friend.",
        "We keep your old records such as rides and payments for seven years.",
        "We (and our vendors) record your visits.",
        "You may ask about the personal data we collect, use, and disclose.",
        "We process your data for: running the service; giving support; and research.",
        "Billing – When you pay us by entering a card, we will store its number.",
    ],
)
def test_negations_conditions_and_unfinished_clauses_stay(text):
    assert shortest(text) == text


def test_the_cards_data_type_stays():
    text = "We collect information about your device, such as its precise location."
    assert "location" not in shortest(text)
    assert shortest(text, keep=["precise location"]) == text


def test_the_cards_data_type_stays_in_a_shortened_list():
    text = "We collect data such as your name, age, gender, email address, language, and country."
    assert shortest(text, keep=["email address"]) == (
        "We collect data such as your name, age, email address, and country."
    )


def test_nothing_is_cut_that_the_model_would_keep():
    text = "We log usage (taps, swipes) to fix bugs."
    assert plain_version(text, [0.0] * len(text)) == text


PARTS = [
    "We collect your data for our own use",
    "we do not sell it",
    ", such as your name",
    ", unless you object",
    " (never your 4 digits)",
    " (see below)",
    " if you agree",
    " in order to help",
    ", and we may keep it",
    "; ",
    ". ",
]


@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=6).map("".join))
def test_no_word_is_added_and_no_negation_or_condition_lost(text):
    before, after = (re.findall(r"\w+", each.lower()) for each in (text, shortest(text)))
    assert set(after) <= set(before)
    for word in ("not", "never", "unless", "if"):
        assert after.count(word) == before.count(word)
