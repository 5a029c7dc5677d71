import pytest

from companion.core.errors import CompanionError
from companion.jobs.policies.ask import ask_policy
from companion.policy.ask.question import understand

# None of these is among the examples that the weights learnt from.
FACTS = {
    "would this company ever sell what it knows about me": "sells",
    "Are the adverts I see targeted at me?": "targeted_ads",
    "do they buy extra details on me from other firms": "other_sources",
    "will my recordings be used for training an AI": "trains_ai",
    "could the police obtain my records": "authorities",
    "is my position tracked while the app is shut": "background_location",
    "can your employees read my private chats": "reads_messages",
    "How can I erase my account?": "can_delete",
    "is any of my data kept once I've deleted my account": "keeps_after_deletion",
    "does this game collect any data at all": "collects_nothing",
    "is my location shared with anyone": None,
    "who gets my data if the firm is acquired": None,
    "how can I delete a comment I wrote": None,
    "do they collect my phone number": None,
    "for how long are my orders stored": None,
}


@pytest.mark.parametrize(("question", "fact"), FACTS.items())
def test_which_fact_a_question_asks_for(question, fact):
    assert understand(question).fact == fact


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        (["Is it safe?", "why " * 200], "up to 500 characters"),
        (["???"], "no words"),
        (["Do", "they", "sell", "it?"], "in quotes"),
    ],
)
def test_a_bad_question_is_refused_before_the_store_is_read(questions, message):
    with pytest.raises(CompanionError, match=message):
        ask_policy(None, "com.example.shop", questions)
