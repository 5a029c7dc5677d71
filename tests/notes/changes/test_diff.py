from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.core.policy import Block, Fact
from companion.notes.changes.answers import change_notice
from companion.notes.changes.diff import FactChange, diff_of
from tests.readings import AI, NO_AI, NO_PLACE, NO_SALE, PLACE, PLACE_SHARED, SELLS, version

LAW = "These terms follow the law of Ireland."


def diff(old, new):
    return diff_of("a.b", version(*old), version(*new))


def passages(old, new):
    return [(each.kind, each.old, each.new) for each in diff(old, new).passages]


def test_a_changed_fact_comes_with_its_sentence_alone():
    found = diff([f"{LAW} {NO_AI} {PLACE}"], [f"{LAW} {AI} {PLACE}"])
    assert found.facts == {Fact.TRAINS_AI: FactChange("no", "yes")}
    assert [(p.old, p.new, p.facts) for p in found.passages] == [(NO_AI, AI, (Fact.TRAINS_AI,))]
    assert found.types == {}


def test_falling_silent_is_for_the_worse_and_comes_first():
    found = diff([NO_AI, PLACE], [NO_SALE, PLACE, PLACE_SHARED])
    assert [(change.about, change.is_for_the_worse) for change in found.answers] == [
        *(("trains_ai", True), ("sells", False), ("location", True))
    ]
    assert found.facts[Fact.TRAINS_AI] == FactChange("no", None)
    assert "Location: Collected · Shared with advertisers" in change_notice("a.b", found.answers)


def test_text_that_the_reader_ignores_is_still_covered():
    new_law = LAW.replace("Ireland", "Delaware")
    assert passages([LAW, "30", PLACE], [new_law, PLACE, "Goodbye."]) == [
        *(("reworded", LAW, new_law), ("removed", "30", None), ("added", None, "Goodbye."))
    ]


def test_a_data_type_gives_its_statuses_and_quotes():
    (changes,) = diff([NO_PLACE, LAW], [LAW, PLACE]).types.values()
    assert (changes.before, changes.after) == ("denied", "disclosed")
    assert [quote.text for quote in changes.removed + changes.added] == [NO_PLACE, PLACE]
    (pair,) = diff([PLACE, LAW], [PLACE_SHARED, LAW]).types["location"].reworded
    assert (pair.before.text, pair.after.text) == (PLACE, PLACE_SHARED)


def test_new_paragraph_breaks_order_and_typography_are_no_change():
    assert passages([f"{LAW} {PLACE}", "It's ours."], ["It’s ours.", PLACE, LAW]) == []


def test_an_untouched_sentence_that_is_judged_another_way_is_no_change():
    old, new = version(SELLS, LAW), version(SELLS, "Goodbye.")
    missed = old._replace(policy=replace(old.policy, reading=replace(old.policy.reading, facts={})))
    assert diff_of("a.b", missed, new).answers == []


def about(name):
    return [
        f"About {name}",
        f"{name} is a place to talk with your friends.",
        f"You agree to this when you open {name} for the first time.",
        f"Write to {name} if you have any question.",
    ]


@pytest.mark.parametrize(("old", "new"), [("Twitter", "X"), ("the Site", "our Online Services")])
def test_a_term_renamed_throughout_is_one_line_and_hides_nothing(old, new):
    was, now = f"{old} keeps your posts for one year.", f"{new} keeps your posts for ten years."
    assert passages([*about(old), was], [*about(new), now]) == [
        *(("renamed", old, new), ("reworded", was, now))
    ]
    assert diff(about(old), about(new)).passages[0].places == 4


@pytest.mark.parametrize(
    ("old", "new"), [("never", "may"), ("30 days", "90 days"), ("keep", "sell")]
)
def test_a_repeated_change_of_meaning_is_no_rename(old, new):
    assert [kind for kind, *_ in passages(about(old)[1:], about(new)[1:])] == ["reworded"] * 3


def lists(taken, spared, opening="We collect:"):
    return [
        block
        for lead, items in ((opening, taken), ("We never collect:", spared))
        for block in (Block("paragraph", lead), *(Block("item", i, lead=lead) for i in items))
    ]


def test_an_item_that_moves_to_another_list_is_a_change():
    (moved,) = diff(lists(["Name"], ["Voice", "Age"]), lists(["Name", "Voice"], ["Age"])).passages
    assert (moved.kind, moved.new) == ("moved", "Voice")
    assert (moved.old_under, moved.new_under) == ("We never collect:", "We collect:")


def test_a_reworded_lead_in_does_not_move_its_items():
    found = passages(lists(["Name"], ["Age"]), lists(["Name"], ["Age"], "We may collect:"))
    assert found == [("reworded", "We collect:", "We may collect:")]


def test_answers_that_swap_rows_are_changes():
    def table(*rows):
        return [
            Block("cell", text, lead=column, row=number)
            for number, row in enumerate(rows, 1)
            for column, text in zip(("Data", "Sold"), row, strict=True)
        ]

    found = passages(table(("Age", "No"), ("Name", "Yes")), table(("Age", "Yes"), ("Name", "No")))
    assert ("reworded", "Data: Age · Sold: No", "Data: Age · Sold: Yes") in found


SENTENCES = st.lists(st.sampled_from([AI, NO_AI, SELLS, NO_SALE, PLACE, PLACE_SHARED, LAW]))


@given(SENTENCES, SENTENCES)
def test_the_changes_turn_the_old_text_into_the_new(old, new):
    changes = diff(old, new).passages
    if all(change.kind != "renamed" for change in changes):
        removed = Counter(change.old for change in changes if change.old)
        added = Counter(change.new for change in changes if change.new)
        assert Counter(old) - removed + added == Counter(new)
