import pytest
from msgspec.structs import replace

from companion.core.comparison import Filters, Grade, Order
from companion.core.datatypes import DataType
from companion.core.policy import Fact, FactAnswer, PolicyReading, Quote
from companion.notes.cards.facts import with_limited_facts_apart
from companion.notes.comparison.rows import cell_of, row_of
from companion.notes.comparison.table import comparison_of
from tests import readings as say

LOCATION = DataType.LOCATION
OLD = PolicyReading("policy.html", {})
APPS = {
    "careful": say.reading(say.NO_SALE, say.NO_AI, say.NO_PLACE),
    "limited": say.reading(say.NO_SALE_HERE, say.PLACE, say.PLACE_WITHHELD),
    "quiet": say.reading(),
    "seller": say.reading(say.SELLS, say.PLACE_SHARED),
    "unread": OLD,
}
ROWS = [row_of(name, reading, is_stored=True) for name, reading in APPS.items()]


def names(rows):
    return [row.name for row in rows]


def test_silence_never_ranks_with_a_reassurance():
    rows = comparison_of(ROWS, Filters(), Order.CONCERN).rows
    assert [(row.name, row.points) for row in rows] == [
        *(("unread", None), ("seller", 10), ("limited", 9), ("quiet", 9), ("careful", 7))
    ]
    assert names(comparison_of(ROWS[::-1], Filters(), Order.NAME).rows) == list(APPS)


@pytest.mark.parametrize(
    ("filters", "met", "unsettled"),
    [
        (Filters(facts=(Fact.SELLS,)), "seller", "limited quiet unread"),
        (Filters(used=(LOCATION,)), "limited seller", "quiet unread"),
        (Filters(shared=(LOCATION,)), "seller", "quiet unread"),
        (Filters((Fact.TRAINS_AI,), (LOCATION,)), "", "limited quiet seller unread"),
    ],
)
def test_a_filter_rules_an_app_out_only_on_a_plain_no(filters, met, unsettled):
    found = comparison_of(ROWS, filters, Order.NAME)
    assert (names(found.rows), names(found.unsettled)) == (met.split(), unsettled.split())


@pytest.mark.parametrize(
    ("sentences", "grade"),
    [
        ((), Grade.SILENT),
        ((say.NO_PLACE,), Grade.REASSURING),
        ((say.PLACE_LOCAL,), Grade.REASSURING),
        ((say.PLACE_LOCAL, say.PLACE), Grade.USED),
        ((say.PLACE_WITHHELD,), Grade.USED),
        ((say.NO_PLACE, say.PLACE_SHARED), Grade.CONCERNING),
    ],
)
def test_only_data_that_is_not_taken_gets_the_good_sign(sentences, grade):
    assert cell_of(LOCATION, say.reading(*sentences)).grade is grade


def test_a_reading_by_the_first_reader_is_never_silence():
    assert {cell.line for cell in ROWS[-1].cells.values()} == {"Not read yet"}


def test_a_promise_about_one_purpose_is_never_a_plain_no():
    limited = FactAnswer("no", [Quote("We do not sell your data for marketing.")])
    reading = replace(APPS["careful"], facts=APPS["careful"].facts | {Fact.SELLS: limited})
    row = row_of("limited", reading, is_stored=True)
    for stated in (row, with_limited_facts_apart(reading)):
        assert (list(stated.facts), stated.limited_facts) == (["trains_ai"], {"sells": limited})
    assert row.cells[Fact.SELLS].short == "No, with limits"


@pytest.mark.parametrize(
    ("text", "is_plain"),
    [
        ("We cannot deliver unless we have your address. We never sell it.", True),
        ("Except as below, Acme Inc. does not sell your data.", False),
        ("We hold your address. We never sell it without your consent.", False),
    ],
)
def test_only_the_promises_own_sentence_limits_it(text, is_plain):
    reading = replace(APPS["quiet"], facts={Fact.SELLS: FactAnswer("no", [Quote(text)])})
    assert (Fact.SELLS in with_limited_facts_apart(reading).facts) is is_plain
