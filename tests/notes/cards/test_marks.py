from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.notes.cards.marks import marks_for


def row(kind, top, **fields):
    return Context(DataType(kind), "text", Box(40, top, 680, top + 80), **fields)


def field(kind, top):
    return row(kind, top, asks=True, field=True)


def drawn(contexts, **options):
    return [(m.data_type, m.box) for m in marks_for(contexts, **options) if not m.folded]


def test_a_sign_in_page_is_marked_on_its_field_alone():
    email = field("email", 500)
    page = [row("profile", 100), row("email", 300, asks=True), email, row("profile", 900)]
    assert drawn(page) == [("email", email.box)]
    assert {mark.data_type for mark in marks_for(page)} == {"email", "profile"}


def test_each_field_is_marked():
    assert len(drawn([field("name", 100), field("name", 300), field("profile", 500)])) == 3


def test_a_prompt_wins_over_a_heading_and_a_list_is_marked_once():
    prompt, events = row("location", 300, asks=True), [row("calendar", n) for n in (500, 600, 700)]
    assert drawn([row("location", 100), prompt, *events]) == [
        ("location", prompt.box),
        ("calendar", events[0].box),
    ]


def test_a_field_gives_way_to_the_icon_in_it():
    microphone = Context(DataType.VOICES, "icon", Box(600, 110, 660, 170))
    assert drawn([field("address", 100), microphone]) == [
        ("address", Box(40, 100, 600, 180)),
        ("voices", microphone.box),
    ]


def test_two_types_of_one_text_share_its_box():
    both = [field("email", 100), field("phone", 100)]
    assert drawn(both) == [("email", both[0].box), ("phone", both[0].box)]


def test_a_familiar_tab_leaves_the_mark_to_what_is_new():
    tab, new = row("photos", 0), row("photos", 700)
    assert drawn([tab, new], familiar=[tab]) == [("photos", new.box)]
    assert [mark.folded for mark in marks_for([tab], familiar=[tab])] == [True]


corner, side = st.integers(0, 200), st.integers(1, 120)
boxes = st.builds(lambda x, y, w, h: Box(x, y, x + w, y + h), corner, corner, side, side)
contexts = st.builds(
    Context, st.sampled_from(DataType), st.just("text"), boxes, field=st.booleans()
)


@given(st.lists(contexts, max_size=12))
def test_marks_never_overlap_and_no_type_is_lost(found):
    marks = marks_for(found)
    assert {mark.data_type for mark in marks} == {context.type for context in found}
    for (_, one), (_, other) in combinations(drawn(found), 2):
        assert one == other or not one.intersect(other).area
