import pytest
from msgspec.structs import replace

from companion.core.datatypes import DataType
from companion.core.policy import Action, Block, Fact, FactAnswer, PolicyReading, Quote, Stance
from companion.jobs.policies.ask import answers_from
from tests.policies import blocks, reading

ANSWERS = {
    "How do I delete my account?": "To delete your account, open Settings and tap Delete.",
    "Do they know my location?": "We collect your precise location to show nearby stores.",
    "How long is my data kept?": "We retain your personal data for two years.",
    "does my stuff go abroad": "Your information may be transferred to other countries.",
    "can my kid use it": "The service is not intended for children under 13.",
}
NO_SALE = "We do not sell your personal information."
SALE = "Our disclosure of identifiers to advertising networks may count as a sale."


def ask(question, texts, **found):
    """Asks a policy of one sentence a paragraph, with a reading that the test gives."""
    given = replace(PolicyReading("policy.html", {}, has_claims=True), **found)
    return answers_from([Block("paragraph", text) for text in texts], given, [question])[0]


def read_and_ask(html, question):
    return answers_from(blocks(html), reading(html), [question])[0]


def texts(answer):
    return [quote.text for quote in answer.quotes]


def bold(quote):
    return [quote.text[start:end] for start, end in quote.bold]


@pytest.mark.parametrize(("question", "sentence"), ANSWERS.items())
def test_the_first_quote_answers(question, sentence):
    assert texts(ask(question, ANSWERS.values()))[0] == sentence


@pytest.mark.parametrize("question", ["What data do they collect?", "what do they take from me"])
def test_a_broad_question_is_answered(question):
    taken = "We collect your date of birth and postal address when you register."
    assert taken in texts(ask(question, [taken, ANSWERS["can my kid use it"]]))


@pytest.mark.parametrize("question", ["Do they record my voice?", "Is the pizza any good?"])
def test_no_answer_is_better_than_a_wrong_one(question):
    assert ask(question, ANSWERS.values()).quotes == []


@pytest.mark.parametrize("policy", [[], ["How long do we keep your data?"]])
def test_a_policy_with_no_statement_answers_nothing(policy):
    assert ask("How long is my data kept?", policy).quotes == []


@pytest.mark.parametrize(
    ("question", "related"),
    [
        ("how long are my photos kept", "You can add photos to your profile."),
        ("is my email sold", "You can reach our support team by email."),
        ("are backups encrypted", "You can turn backups on in Settings."),
    ],
)
def test_a_sentence_on_the_subject_that_does_not_answer_is_not_quoted(question, related):
    assert ask(question, [related, ANSWERS["can my kid use it"]]).quotes == []


def test_a_repeated_sentence_is_quoted_once():
    kept = ANSWERS["How long is my data kept?"]
    assert texts(ask("How long is my data kept?", [kept] * 20)) == [kept]


def test_a_policy_that_says_both_leads_with_its_yes_and_shows_its_no():
    sells = FactAnswer("yes", [Quote(SALE, block=1)], [Quote(NO_SALE, block=0)])
    answer = ask("Do they sell my data?", [NO_SALE, SALE], facts={Fact.SELLS: sells})
    assert texts(answer) == [SALE, NO_SALE]
    assert (answer.fact.answer, answer.fact.text) == ("yes", "May sell your data")


def test_the_reassuring_half_is_never_alone_even_if_no_fact_was_asked_for():
    promise = "We never sell or share your email address."
    sells = FactAnswer("yes", [Quote(SALE, block=1)], [Quote(promise, block=0)])
    answer = ask("Do they share my email address?", [promise, SALE], facts={Fact.SELLS: sells})
    assert answer.fact is None
    assert texts(answer) == [promise, SALE]


def test_a_denial_is_never_alone_where_the_policy_takes_that_data_elsewhere():
    denial, use = "We do not collect your location.", "Couriers follow you on a live map."
    types = {DataType.LOCATION: [Quote(use, block=1), Quote(denial, stance=Stance.DENIAL)]}
    assert texts(ask("Do they collect my location?", [denial, use], types=types)) == [denial, use]


def test_a_no_that_other_words_undercut_is_limited_and_shows_them():
    paid = "Partners pay us for your location."
    answer = ask(
        "Do they sell my data?",
        [NO_SALE, paid],
        facts={Fact.SELLS: FactAnswer("no", [Quote(NO_SALE, block=0)])},
        types={DataType.LOCATION: [Quote(paid, block=1, actions=(Action.SOLD,))]},
    )
    assert answer.fact.limited
    assert texts(answer) == [NO_SALE, paid]


def test_a_fact_with_no_answer_still_shows_the_sentence_that_casts_doubt():
    sale = "We may sell your identifiers to advertising partners."
    answer = ask("Do they sell my data?", [NO_SALE, sale])
    assert (answer.fact.name, answer.fact.answer) == (Fact.SELLS, None)
    assert sale in texts(answer)


def test_silence_on_a_fact_is_no_answer():
    answer = ask("Do they train AI on my data?", ANSWERS.values())
    assert (answer.fact.answer, answer.fact.text, answer.quotes) == (None, None, [])


def test_a_stance_is_that_of_the_type_asked_about():
    mixed = "We collect your email address, but we do not collect your location."
    types = {
        DataType.EMAIL: [Quote(mixed, bold=((16, 29),))],
        DataType.LOCATION: [Quote(mixed, stance=Stance.DENIAL, bold=((58, 66),))],
    }
    denied = ask("Do they collect my location?", [mixed], types=types).quotes[0]
    assert (denied.stance, bold(denied)) == (Stance.DENIAL, ["location"])
    for question in ("Do they collect my email?", "What do they collect?"):
        assert ask(question, [mixed], types=types).quotes[0].stance is Stance.PRACTICE


def test_a_list_item_comes_with_its_lead_in():
    html = "<p>We collect the following:</p><ul><li>Card number</li><li>Shoe size</li></ul>"
    quote = read_and_ask(html, "do you take my card number").quotes[0]
    assert (quote.lead, quote.text) == ("We collect the following:", "Card number")
    assert "Card" in " ".join(bold(quote))


def test_a_quote_takes_in_the_sentence_that_it_leans_on():
    pair = "We record your voice when you dictate. This data is deleted after 30 days."
    assert texts(read_and_ask(f"<p>{pair}</p>", "how long do you keep my voice recordings")) == [
        pair
    ]
