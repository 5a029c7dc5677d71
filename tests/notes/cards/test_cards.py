from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.core.context import Context, Detection, ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.note import Opinions, PermissionLine
from companion.core.policy import (
    Action,
    Fact,
    FactAnswer,
    Link,
    Policy,
    PolicyReading,
    Quote,
    Recipient,
    Right,
    Stance,
)
from companion.notes.cards.notes import notes_for
from companion.notes.cards.wording import card_for, card_quote, overlay_for

TYPES = (DataType.EMAIL, DataType.VOICES, DataType.NAME, DataType.PHONE)
CONTEXTS = tuple(Context(kind, "text", Box(0, 9 * i, 9, 9 * i + 8)) for i, kind in enumerate(TYPES))
READING = PolicyReading(
    "policy.html",
    {
        DataType.EMAIL: [Quote(f"We use your email for reason {n}.") for n in range(5)],
        DataType.VOICES: [Quote("We do not record audio.", stance=Stance.DENIAL)],
        DataType.NAME: [
            Quote("Not children’s names.", stance=Stance.DENIAL, limited_to="children")
        ],
    },
    umbrellas={DataType.PHONE: [Quote("We collect contact details.")]},
)
POLICY = Policy(READING, datetime(2026, 3, 4), "digest")


def overlay(policy=POLICY, state=ScreenState.READ, contexts=CONTEXTS, opinions=None, **options):
    notes = notes_for(contexts, policy, opinions or {})
    return overlay_for("a.b", Detection(state, contexts), notes, policy, **options)


def with_reading(**fields):
    return replace(POLICY, reading=replace(READING, has_claims=True, **fields))


def email_card(*quotes, words=""):
    context = Context(DataType.EMAIL, "text", Box(0, 0, 9, 9), words)
    return overlay(with_reading(types={DataType.EMAIL: list(quotes)}), contexts=[context]).cards[0]


def said(quotes):
    return [(quote.label, "".join(run.text for run in quote.runs)) for quote in quotes]


def test_each_status_has_its_own_answer():
    email, voices, name, phone = cards = overlay().cards
    assert [card.status for card in cards] == ["disclosed", "denied", "denied", "silent"]
    assert [card.answers[0].text for card in cards] == [
        "Mentioned",
        "Not collected",
        "Not collected in some cases",
        "Not stated",
    ]
    assert (len(email.quotes), len(email.more_quotes), voices.summary) == (1, 2, "")
    assert name.quotes[0].badges == ("Limited to children",)
    assert "may still be collected" in phone.summary
    assert said(phone.quotes) == [("What", "We collect contact details.")]


def test_the_quotes_have_different_jobs_however_they_rank():
    card = email_card(
        *(Quote(f"Collected {n}.", actions=(Action.COLLECTED,)) for n in range(3)),
        Quote("Switch it off.", actions=(Action.CONTROLLED,)),
        Quote("Shared.", actions=(Action.SHARED,)),
    )
    assert said(card.quotes) == [
        ("What", "Collected 0."),
        ("Who", "Shared."),
        ("Control", "Switch it off."),
    ]
    assert said(card.more_quotes) == [("What", "Collected 1."), ("What", "Collected 2.")]


def test_a_quote_with_two_jobs_is_shown_once():
    card = email_card(Quote("Both.", actions=(Action.COLLECTED, Action.SHARED)))
    assert (said(card.quotes), card.more_quotes) == ([("What · Who", "Both.")], ())


def test_every_answer_has_its_quote_on_the_card():
    card = email_card(
        *(Quote(f"Collected {n}.", actions=(Action.COLLECTED,)) for n in range(3)),
        Quote("Sold.", actions=(Action.SOLD,)),
        Quote("Public.", actions=(Action.SHARED,), recipients=(Recipient.USERS,)),
    )
    backing = [quote for quote in card.quotes + card.more_quotes if quote.backs_answer]
    assert [text for _, text in said(backing)] == ["Collected 0.", "Sold.", "Public."]


def test_a_denial_does_not_lead_a_card_on_data_that_is_shared():
    denial = Quote("We do not collect it.", stance=Stance.DENIAL)
    card = email_card(Quote("Partners get it.", actions=(Action.SHARED,)), denial)
    assert said(card.quotes) == [("Who", "Partners get it.")]
    assert card.more_quotes[0].badges == ()


def test_the_screen_chooses_among_the_quotes_that_back_an_answer():
    account, receipts = (
        Quote(f"We collect it for your {use}.", actions=(Action.COLLECTED,), score=score)
        for use, score in (("newsletter", 1), ("receipts", 0.9))
    )
    card = email_card(account, receipts, words="Email for receipts")
    assert said(card.quotes) == [("What", receipts.text)]


def test_at_a_glance_concerns_come_first_and_silence_last():
    facts = {
        Fact.SELLS: FactAnswer("no", [Quote("Never sold.")]),
        Fact.TRAINS_AI: FactAnswer("yes", [Quote("We train.")], [Quote("Not on chats.")]),
    }
    trains, sells, unsaid = overlay(with_reading(facts=facts)).glance
    assert (trains.tone, sells.tone, unsaid.tone) == ("concerning", "reassuring", "unknown")
    assert said(trains.quotes) == [(None, "We train."), ("It also says", "Not on chats.")]
    assert unsaid.text.startswith("Nothing found on: targeted ads, reading messages")


def test_an_old_reading_never_finds_nothing_on_what_it_did_not_seek():
    shown = overlay(contexts=[Context(DataType.HEALTH, "text", Box(0, 0, 9, 9))])
    for words in (shown.cards[0].summary, *(answer.text for answer in shown.glance)):
        assert "did not look for" in words
        assert "nothing" not in words.lower()


@pytest.mark.parametrize(
    ("url", "links"),
    [
        (
            "https://www.shop.example/close/?a=1",
            [("Open shop.example/close", "https://www.shop.example/close/?a=1")],
        ),
        ("mailto:a@shop.example?bcc=b@x", [("Write to a@shop.example", "mailto:a@shop.example")]),
        ("javascript:void(0)", []),
        ("tel:555", []),
        ("https://shop.example@other.example/", []),
        ("https://[", []),
    ],
)
def test_a_right_keeps_a_link_to_the_web_or_to_mail(url, links):
    quote = Quote("Close it on this page.", links=(Link(12, 21, url),))
    (choice,) = overlay(with_reading(rights={Right.DELETE: [quote]})).choices
    assert choice.label == "Deleting your data"
    assert [(link.label, link.url) for link in choice.links] == links


def test_a_right_prefers_a_quote_that_leads_somewhere():
    linked = Quote("Use this page.", score=0.85, links=(Link(4, 13, "https://shop.example/"),))
    rights = {Right.DELETE: [Quote("You can delete it.", score=0.9), linked]}
    assert overlay(with_reading(rights=rights)).choices[0].links


@pytest.mark.parametrize("granted", [True, False])
def test_only_a_granted_permission_says_how_to_revoke_it(granted):
    permissions = {DataType.VOICES: PermissionLine("Microphone.", granted)}
    (line,) = card_for(notes_for(CONTEXTS, POLICY, {}, permissions)[1]).facts
    assert ("To revoke it" in line.text, line.opens_settings) == (granted, granted)


@pytest.mark.parametrize(("granted", "tone"), [(True, "neutral"), (False, "reassuring")])
def test_a_denial_does_not_reassure_beside_a_granted_permission(granted, tone):
    permissions = {DataType.VOICES: PermissionLine("Microphone.", granted)}
    card = card_for(notes_for(CONTEXTS, POLICY, {}, permissions)[1])
    assert (card.answers[0].tone, "has permission" in card.summary) == (tone, granted)


def test_without_a_policy_the_overlay_says_how_to_add_one():
    shown = overlay(policy=None)
    assert {card.status for card in shown.cards} == {"no_policy"}
    assert "companion policy add a.b" in shown.notices[0]


def test_an_unreadable_screen_is_not_an_empty_one():
    assert "Could not read" in overlay(state=ScreenState.UNREADABLE, contexts=()).notices[0]
    assert overlay(contexts=()).notices == ()


def test_a_browser_tab_names_its_host():
    assert "login.example" in overlay(host="login.example").notices[0]


def test_read_cards_fold_their_marks():
    assert [m.folded for m in overlay(folded={DataType.EMAIL}).marks] == [True, False, False, False]


def test_praise_is_kept_apart_from_complaints():
    (fact,) = overlay(opinions={DataType.EMAIL: Opinions(41, 1)}).cards[0].facts
    assert fact.text.startswith("41 reviews raise concerns about email. 1 review praises")


@given(st.text(max_size=30), st.lists(st.tuples(st.integers(0, 30), st.integers(1, 9))))
def test_bold_runs_always_spell_the_verbatim_quote(text, spans):
    quote = Quote(text, bold=tuple((start, start + size) for start, size in spans))
    assert "".join(run.text for run in card_quote(quote).runs) == text
