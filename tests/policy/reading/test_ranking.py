"""Each case sets a plain sentence against one that would beat it but for whom it is about."""

import pytest

from tests.policies import read_sentences

PLAIN = "At checkout you give us your payment information."
RIVAL = "We collect your bank account number to verify your identity."


def first(*paragraphs):
    return read_sentences(*paragraphs).types["financial"][0].text


def test_a_stated_purpose_wins():
    assert first(PLAIN, RIVAL) == RIVAL


@pytest.mark.parametrize(
    "paragraph",
    [
        "If you are a courier, we collect your bank account number to verify your identity.",
        f"Some people sign up to work as a driver with our company. {RIVAL}",
    ],
    ids=["in the sentence", "in the paragraph's opening"],
)
def test_what_holds_for_another_role_comes_second(paragraph):
    assert first(paragraph, PLAIN) == PLAIN
