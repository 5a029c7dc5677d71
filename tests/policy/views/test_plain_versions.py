"""The choice among drafts, with a stand-in model that claims what the words spell out."""

from collections import defaultdict

import pytest

from companion.core.datatypes import DataType
from companion.core.policy import Action, PolicyReading, Quote
from companion.policy.claims.model import Claims
from companion.policy.views import plain_versions

ENTRIES = "postal address, job title, home town, shoe size, age, gender, best stores, languages"
TEXT = f"We collect your name, email address, {ENTRIES}, and other details for your receipts."


class LiteralModel:
    def __init__(self):
        self.words_read = 0

    def read(self, sentences):
        (sentence,) = sentences
        text = sentence.text
        self.words_read += len(text.split())
        aspects = defaultdict(float, named="email" in text, collected="collect" in text)
        heads = defaultdict(float, {"for.payments": "receipts" in text, "only.region": 0})
        return [Claims(sentence, {"email": aspects}, heads, [], {})]


@pytest.fixture(autouse=True)
def model(monkeypatch):
    model = LiteralModel()
    monkeypatch.setattr(plain_versions, "shared_model", lambda: model)
    return model


def plain(text=TEXT, **claims):
    start = text.index("email address")
    quote = Quote(text, bold=((start, start + 13),), **{"actions": (Action.COLLECTED,), **claims})
    reading = PolicyReading("policy.html", {DataType.EMAIL: [quote]})
    return plain_versions.with_plain_versions(reading, 1000).types[DataType.EMAIL][0].plain


def test_the_shortest_draft_that_keeps_the_claims_is_chosen():
    assert plain() == "We collect your name, email address, …"
    assert plain(purposes=("payments",)) == (
        "We collect your name, email address, …, and other details for your receipts."
    )


@pytest.mark.parametrize(
    "claim", [{"actions": (Action.SHARED,)}, {"on_device": True}, {"limited_to": "a region"}]
)
def test_there_is_none_where_every_draft_loses_a_claim(claim):
    assert plain(**claim) is None


def test_a_short_quote_is_left_alone(model):
    assert plain("We collect your name, job title, home town, and email address.") is None
    assert model.words_read == 0


def test_the_model_reads_about_a_fifth_more_at_most(model):
    types = {kind: [Quote(TEXT.replace("name", f"{kind} name"))] for kind in DataType}
    plain_versions.with_plain_versions(PolicyReading("policy.html", types), 1000)
    assert 200 <= model.words_read < 200 + 2 * len(TEXT.split())
