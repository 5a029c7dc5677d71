"""What is decided from given chances, whatever model gave them."""

from collections import defaultdict

import numpy as np
import pytest
from msgspec.structs import replace

from companion.core.policy import Block, Document, Link
from companion.policy.claims.calibration import shared_calibration
from companion.policy.claims.model import Claims, shared_model
from companion.policy.segment.sentences import split_sentences
from companion.policy.views.quotes import Quoter
from companion.policy.views.reading import reading_of


def decided(blocks, *chances):
    """Each dict is for one sentence: heads by name, and "location denied" for a type's aspect."""
    blocks = [Block("paragraph", each) if isinstance(each, str) else each for each in blocks]
    labels, claims = shared_model().labels, []
    for sentence, given in zip(split_sentences(blocks), chances, strict=True):
        types = defaultdict(lambda: dict.fromkeys(labels.aspects, 0.0) | {"named": 1, "good": 1})
        heads = dict.fromkeys(labels.heads, 0.0)
        for name, chance in given.items():
            kind, _, aspect = name.partition(" ")
            (types[kind] if aspect else heads)[aspect or name] = chance
        no_words = dict.fromkeys(labels.words, np.zeros(0))
        claims.append(Claims(sentence, dict(types), heads, [], no_words))
    quoter = Quoter(blocks, claims, replace(shared_calibration(), fact_doubt=0.1))
    return reading_of(quoter, Document(None, blocks), "policy")


def stances(reading, kind):
    return [quote.stance for quote in reading.types.get(kind, [])]


TWO = ["The first sentence is about location.", "The second one is on location too."]


def test_a_card_on_collected_data_opens_with_the_practice():
    found = decided(TWO, {"location denied": 1, "location best": 1}, {"location collected": 1})
    assert stances(found, "location") == ["practice", "denial"]


def test_not_sold_is_no_denial_and_does_not_undo_one():
    not_sold = {"location not_shared": 1}
    assert stances(decided(TWO, not_sold, {}), "location") == ["practice"]
    assert stances(decided(TWO, not_sold, {"location denied": 1}), "location") == ["denial"]


@pytest.mark.parametrize("whom", ["children", "role"])
def test_a_denial_about_other_people_reassures_nobody(whom):
    assert decided(TWO, {"location denied": 1, f"only.{whom}": 1}, {}).types == {}


def test_a_denial_of_one_part_says_so():
    found = decided(["We do not collect your precise location."], {"location denied": 1})
    assert found.types["location"][0].limited_to == "precise location"


def test_yes_outweighs_no_and_both_are_kept():
    fact = decided(TWO, {"no.sells": 1}, {"yes.sells": 1}).facts["sells"]
    assert (fact.answer, fact.quotes[0].text, fact.contrary[0].text) == ("yes", TWO[1], TWO[0])


def test_no_is_withheld_where_another_sentence_may_say_yes():
    assert decided(TWO, {"no.sells": 1}, {}).facts["sells"].answer == "no"
    assert decided(TWO, {"no.sells": 1}, {"yes.sells": 0.1}).facts == {}


def test_a_quote_takes_in_the_next_sentence_that_keeps_the_data_on_the_phone():
    text = "The app reads your photos to sort them. This data never leaves your phone."
    found = decided([text], {"photos collected": 1}, {"leans": 1, "any on_device": 1})
    assert [(quote.text, quote.on_device) for quote in found.types["photos"]] == [(text, True)]


def test_a_sentence_that_leans_on_another_paragraph_gets_it_as_its_lead():
    (quote,) = decided(TWO, {}, {"leans": 1, "location denied": 1}).types["location"]
    assert (quote.lead, quote.text) == tuple(TWO)


def test_a_definition_is_a_denial_only_where_nothing_is_collected():
    texts = ["We collect no Personal Data at all.", "Personal Data means your name and the like."]
    assert stances(decided(texts, {}, {"name defined": 1}), "name") == ["practice"]
    found = decided(texts, {"yes.collects_nothing": 1}, {"name defined": 1})
    assert [(quote.stance, quote.lead) for quote in found.types["name"]] == [("denial", texts[0])]
    assert found.umbrellas["photos"][0].text == texts[0]


def test_what_is_collected_from_staff_makes_no_card():
    assert decided(TWO, {"location collected": 1, "only.role": 1}, {}).types == {}


def test_a_promise_about_all_data_joins_a_card_only_where_nothing_is_collected():
    texts = ["The app reads your photos to sort them.", "Everything stays on your own phone."]
    used, promise = {"photos collected": 1}, {"any on_device": 1}
    assert len(decided(texts, used, promise).types["photos"]) == 1
    quotes = decided(texts, used, promise | {"yes.collects_nothing": 1}).types["photos"]
    assert [(quote.text, quote.on_device) for quote in quotes] == [
        (texts[0], False),
        (texts[1], True),
    ]


def test_a_denial_that_names_only_another_type_is_not_quoted():
    found = decided(["We do not collect any audio."], {"voices denied": 1, "photos denied": 1})
    assert list(found.types) == ["voices"]


def test_data_that_others_get_does_not_stay_on_the_phone():
    found = decided(TWO, {"location on_device": 1}, {"location shared": 1})
    assert [quote.on_device for quote in found.types["location"]] == [False, False]


def test_a_question_is_no_quote():
    assert decided(["Do we collect your location?"], {"location collected": 1}).types == {}


def test_a_fragment_stands_under_its_heading_and_not_an_unrelated_line():
    item = Block("item", "Card number", heading="What we collect", lead="We value your trust.")
    (quote,) = decided([item], {"financial collected": 1}).types["financial"]
    assert quote.lead == "What we collect"


def test_a_cell_is_quoted_with_its_rows_answer():
    row = [Block("cell", "Contacts", lead="Data", row=1), Block("cell", "✗", lead="Kept", row=1)]
    assert "Kept: ✗" in decided(row, {"contacts denied": 1}).types["contacts"][0].lead


def test_a_right_keeps_its_link():
    text = "We respect all of your rights. Close your account on this page."
    link = Link(text.index("this"), len(text) - 1, "https://shop.example/close")
    found = decided([Block("paragraph", text, links=(link,))], {}, {"right.delete": 1})
    (quote,) = found.rights["delete"]
    assert [(quote.text[each.start : each.end], each.url) for each in quote.links] == [
        ("this page", link.url)
    ]
