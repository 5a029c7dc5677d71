from msgspec.structs import replace

from companion.core.policy import Fact, FactAnswer, Link, Quote, Right
from companion.notes.letters import letter_for
from tests.readings import reading


def letter(right, *quotes, **facts):
    facts = {Fact(name): answer for name, answer in facts.items()}
    return letter_for("a.b", right, replace(reading(), rights={right: list(quotes)}, facts=facts))


def test_it_cites_words_that_hold_for_the_user_with_their_lead_in_and_link():
    parents = Quote("Parents can see a child's data.", limited_to="children")
    ours = Quote("get a copy", "You may:", links=(Link(0, 3, "https://a.example/copy"),))
    found = letter(Right.ACCESS, parents, ours)
    assert "“You may: … get a copy”" in found.body
    assert found.links == ["https://a.example/copy"]
    assert "policy" not in letter(Right.ACCESS, parents).body


def test_opting_out_cites_the_sale_before_the_newsletter():
    mail, sale = Quote("You can unsubscribe."), Quote("You can opt out of the sale.")
    assert letter(Right.OPT_OUT, mail, sale, sells=FactAnswer("yes", [sale])).quote == sale


def test_a_refusal_to_delete_is_not_cited_as_an_offer():
    refusal = Quote("Posts cannot be deleted.")
    assert letter(Right.DELETE, refusal, can_delete=FactAnswer("no", [refusal])).quote is None
