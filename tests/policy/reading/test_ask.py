import pytest
from companion.policy.reading.ask import answer

from companion.core.errors import CompanionError
from tests.policies import blocks

ANSWERS = {
    "Do they sell my data?": "We never sell your personal information.",
    "How do I delete my account?": "To delete your account, open Settings and tap Delete.",
    "Do they know my location?": "We collect your precise location to show nearby stores.",
    "How long is my data kept?": "We retain your personal data for two years.",
}
POLICY = "".join(f"<p>{sentence}</p>" for sentence in ANSWERS.values())


@pytest.mark.parametrize(("question", "sentence"), ANSWERS.items())
def test_the_first_quote_answers(question, sentence):
    assert answer(blocks(POLICY), question)[0].text == sentence


@pytest.mark.parametrize("question", ["Do they record my voice?", "Is the pizza any good?"])
def test_no_answer_is_better_than_a_wrong_one(question):
    assert answer(blocks(POLICY), question) == []


def test_an_endless_question_is_refused():
    with pytest.raises(CompanionError, match="up to 500 characters"):
        answer(blocks(POLICY), "why " * 200)
