from datetime import datetime

from hypothesis import given
from hypothesis import strategies as st

from companion.core.context import Context, Detection, ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.note import Opinions
from companion.core.policy import Policy, PolicyReading, Quote, Stance
from companion.notes.cards.notes import notes_for
from companion.notes.cards.wording import card_quote, overlay_for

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


def test_each_status_has_its_own_words():
    email, voices, name, phone = overlay().cards
    assert (email.status, len(email.quotes)) == ("disclosed", 3)
    assert (voices.status, voices.summary) == (
        "denied",
        "The policy says it does not collect this.",
    )
    assert "in some cases" in name.summary
    assert phone.status == "silent"
    assert "found nothing" in phone.summary
    assert phone.facts[0].text == "“We collect contact details.”"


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
