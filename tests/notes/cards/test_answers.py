import pytest

from companion.core.datatypes import DataType
from companion.core.note import Tone
from companion.core.policy import Action, Fact, FactAnswer, PolicyReading, Quote, Recipient, Stance
from companion.notes.cards.answers import answer_line
from companion.notes.cards.facts import FACTS, fact_phrase

LOCATION = DataType.LOCATION


def says(text, *actions, **more):
    return Quote(text, actions=actions, **more)


def shared(*recipients, **more):
    return says("We share it.", Action.SHARED, recipients=recipients, **more)


COLLECTED = says("We collect your location.", Action.COLLECTED)
CHOSEN = says("With your permission, we collect it.", Action.COLLECTED, Action.CONTROLLED)
LOCAL = says("It is only kept on your phone.", Action.COLLECTED, on_device=True)
DENIED = Quote("We do not collect your location.", stance=Stance.DENIAL)
WITHHELD = says("We never share your location with anyone.", Action.NOT_SHARED)


def reading(*quotes, umbrellas=(), **facts):
    return PolicyReading(
        "policy.html",
        {LOCATION: list(quotes)} if quotes else {},
        umbrellas={LOCATION: list(umbrellas)},
        facts={
            Fact(name): FactAnswer(answer, [Quote(name)]) if isinstance(answer, str) else answer
            for name, answer in facts.items()
        },
        has_claims=True,
    )


def line(found, kind=LOCATION):
    return " · ".join(phrase.text for phrase in answer_line(kind, found))


def test_each_phrase_has_the_quote_that_backs_it():
    ads = shared(Recipient.ADVERTISERS)
    found = reading(CHOSEN, shared(Recipient.PROVIDERS), ads, background_location="yes")
    assert [(phrase.text, phrase.quote) for phrase in answer_line(LOCATION, found)] == [
        ("Collected, also in the background", Quote("background_location")),
        ("Shared with advertisers", ads),
        ("Optional", CHOSEN),
    ]


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (reading(DENIED), "Not collected"),
        (reading(DENIED, umbrellas=[Quote("We do not collect details.")]), "Not collected"),
        (reading(LOCAL), "Stays on your phone"),
        (reading(WITHHELD), "Not shared"),
        (reading(says("We do not sell your location.", Action.NOT_SHARED)), "Not sold"),
        (reading(collects_nothing="yes"), "Says it collects no personal data"),
    ],
)
def test_a_promise_that_nothing_undercuts_reassures(found, expected):
    (phrase,) = answer_line(LOCATION, found)
    assert (phrase.text, phrase.tone) == (expected, Tone.REASSURING)


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (reading(DENIED, COLLECTED), "Collected"),
        (
            reading(DENIED, Quote("No GPS.", stance=Stance.DENIAL, limited_to="gps")),
            "Not collected in some cases",
        ),
        (reading(DENIED, background_location="yes"), "The policy says both yes and no"),
        (reading(LOCAL, COLLECTED), "Collected · Some stays on your phone"),
        (reading(says("It stays unless you sync.", on_device=True)), "Some stays on your phone"),
        (reading(WITHHELD, shared(Recipient.PROVIDERS)), "Shared with service providers"),
        (reading(WITHHELD, authorities="yes"), "Some limits on sharing"),
        (
            reading(says("We do not share it with advertisers.", Action.NOT_SHARED)),
            "Some limits on sharing",
        ),
        (
            reading(says("We do not sell it without consent.", Action.NOT_SHARED)),
            "Some limits on sharing",
        ),
        (reading(CHOSEN, COLLECTED), "Collected · You have some control"),
        (reading(says("You can delete it.", Action.CONTROLLED)), "You have some control"),
        (
            reading(collects_nothing="yes", targeted_ads="yes"),
            "Says it collects no personal data, with limits · Some other data is used",
        ),
        (reading(says("We keep it for a year.", Action.KEPT)), "Collected"),
        (
            reading(DENIED, umbrellas=[Quote("We collect details of where you go.")]),
            "Says it is not collected · A wider term may cover it",
        ),
        (
            reading(Quote("We do not usually collect it.", stance=Stance.DENIAL)),
            "Not collected in some cases",
        ),
        (reading(), "Not stated"),
        (reading(umbrellas=[COLLECTED]), "Not stated · A wider term may cover it"),
        (reading(says("We take it.", Action.COLLECTED, limited_to="x")), "Collected in some cases"),
        (
            reading(shared(Recipient.PROVIDERS), shared(Recipient.ADVERTISERS, limited_to="x")),
            "Shared with service providers · Shared with advertisers in some cases",
        ),
    ],
)
def test_what_is_narrowed_contradicted_or_unsaid_does_not_reassure(found, expected):
    assert line(found) == expected
    assert Tone.REASSURING not in {phrase.tone for phrase in answer_line(LOCATION, found)}


def test_no_personal_data_is_no_answer_from_an_app_that_collects_some():
    assert line(reading(COLLECTED, collects_nothing="yes"), DataType.EMAIL) == "Not stated"


def test_a_reading_without_claims_is_not_silent_on_what_it_never_sought():
    old = PolicyReading("policy.html", {LOCATION: [Quote("We collect your location.")]})
    assert line(old) == "Mentioned"
    old.types[LOCATION].append(Quote("Partners get it.", party="third_party"))
    assert line(old) == "Mentioned · Others may get it"
    assert line(old, DataType.SOCIAL_MEDIA) == "Not stated"
    assert line(old, DataType.HEALTH) == "Not read"
    assert fact_phrase(Fact.SELLS, old).answer == "unread"


@pytest.mark.parametrize(
    ("found", "answer", "tone"),
    [
        (reading(sells="yes"), "yes", Tone.CONCERNING),
        (reading(sells="no"), "no", Tone.REASSURING),
        (reading(says("We sell it.", Action.SOLD), sells="no"), "limited", Tone.NEUTRAL),
        (reading(sells=FactAnswer("no", [Quote("No.", limited_to="x")])), "limited", Tone.NEUTRAL),
        (reading(sells=FactAnswer("no", [Quote("Not unless you agree.")])), "limited", "neutral"),
        (reading(), "silent", Tone.UNKNOWN),
    ],
)
def test_a_fact_reassures_only_where_nothing_undercuts_it(found, answer, tone):
    said = fact_phrase(Fact.SELLS, found)
    assert (said.answer, said.phrase.tone) == (answer, tone)


def test_every_fact_has_its_wording():
    assert set(FACTS) == set(Fact)


@pytest.mark.parametrize(
    ("ending", "answer"),
    [("for their own marketing", "limited"), ("for money", "limited"), ("for any purpose", "no")],
)
def test_a_promise_about_one_purpose_has_limits(ending, answer):
    promise = FactAnswer("no", [Quote(f"We do not sell your data to others {ending}.")])
    found = PolicyReading("policy", {}, facts={Fact.SELLS: promise}, has_claims=True)
    assert fact_phrase(Fact.SELLS, found).answer == answer
