import pytest

from companion.policy.clauses.drafts import plain_drafts


@pytest.mark.parametrize(
    ("text", "draft"),
    [
        (
            "We collect your name, postal address, job title, email address, age, and time zone.",
            "We collect your name, …, email address, …",
        ),
        (
            "We log details (your name, email address, job title, age, and shoe size) for support.",
            "We log details (your name, email address, …, and shoe size) for support.",
        ),
        (
            "We hold: your name; your past orders; your saved lists; and your email address.",
            "We hold: your name; …; and your email address.",
        ),
        (
            "When you write, give your name, job title, home town, and email address.",
            "When you write, give your name, …, and email address.",
        ),
        (
            "Your name, job title, email address, home town, and age are shown to all.",
            "Your name, job title, email address, …, and age are shown to all.",
        ),
    ],
)
def test_a_cards_draft_leaves_out_the_entries_on_other_data(text, draft):
    assert plain_drafts(text, ["email address"])[0] == draft


@pytest.mark.parametrize(
    "text",
    [
        "We give your email address to banks, ad partners, data brokers, and couriers.",
        "We collect your name, your age if you agree, no card number, and your email address.",
        "With your email address you let us collect, store safely, and use your details.",
        "If you link your email address, we may receive, look at, or keep your profile.",
        "Hosts see your email address on our pages, as well as any developer of their tools.",
    ],
)
def test_a_cards_draft_keeps_recipients_conditions_and_negations(text):
    assert plain_drafts(text, ["email address"]) == []


def test_an_item_under_a_denial_keeps_its_qualifier():
    item = "the email address that you use at work so that we can reach your employer"
    assert plain_drafts(item, ["email address"], "We collect:")
    assert plain_drafts(item, ["email address"], "We never collect:") == []
