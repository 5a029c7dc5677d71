"""Each case sets a plain sentence against one that would beat it but for when it applies."""

import pytest

from tests.policies import read_sentences

PLAIN = "We collect your payment information."
RIVAL = "We collect your bank account number to prevent fraud."


def first(*paragraphs):
    return read_sentences(*paragraphs).types["financial"][0].text


def test_the_rival_wins_on_its_own():
    assert first(PLAIN, RIVAL) == RIVAL


@pytest.mark.parametrize(
    "paragraph",
    [
        "If you contact us, we collect your bank account number to prevent fraud.",
        f"Some people enter the contests that our company runs. {RIVAL}",
    ],
    ids=["in the sentence", "in the paragraph's opening"],
)
def test_what_holds_for_a_side_activity_comes_second(paragraph):
    assert first(paragraph, PLAIN) == PLAIN
