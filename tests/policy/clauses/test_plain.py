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
        "We may share the data that we hold as described below with our business partners.",
        "We collect your location for our maps, including while the app is closed.",
        "If you sign up for a class, such as yoga",
    ],
)
def test_negations_conditions_and_unfinished_clauses_stay(text):
    assert shortest(text) == text


def test_the_cards_data_type_stays():
    text = "We collect information about your device, such as its precise location."
    assert "location" not in shortest(text)
    assert shortest(text, keep=["precise location"]) == text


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
