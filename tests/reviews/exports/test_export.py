import json
from datetime import datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.core.errors import CompanionError
from companion.core.review import DateOrder, Review
from companion.reviews.exports import export as export_module
from companion.reviews.exports.dates import parse_date
from companion.reviews.exports.export import Export

APP = "com.example.torch"
CSV = 'text,rating,date\n"Café, but why GPS?",2,2024-03-04 09:30\nGood,5,2024-03-25 10:00\n'
EXPECTED = [
    Review("Café, but why GPS?", 2, datetime(2024, 3, 4, 9, 30)),
    Review("Good", 5, datetime(2024, 3, 25, 10)),
]
RECORDS = [
    {"userName": "Reviewer", "content": one.text, "score": one.rating, "at": str(one.written_at)}
    for one in EXPECTED
]


@pytest.fixture
def export(tmp_path):
    def make(content, **options):
        path = tmp_path / "my réviews.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Export(path, APP, **options)

    return make


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.encode("utf-8-sig"),
        CSV.encode("utf-16"),
        CSV.encode("cp1252"),
        CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        CSV.replace(",", ";").replace("é;", "é,"),
        CSV.replace(",", "\t").replace("é\t", "é,"),
        "Reviews\nExported in March\n\n" + CSV + ",,\n\n",
        CSV.replace("Good", "text,rating,date\nGood"),
        CSV.replace("text,rating,date", " Review Text , STARS,Date (UTC)"),
        CSV.replace("2024-03-04", "04/03/2024").replace("2024-03-25", "25/03/2024"),
        CSV.replace("2024-03-04", "3/4/24").replace("2024-03-25", "3/25/24"),
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2).encode("utf-16"),
        json.dumps({"data": RECORDS, "nextPaginationToken": None}),
        json.dumps([RECORDS, "token"]),
        "\n".join(map(json.dumps, RECORDS)),
    ],
)
def test_files_as_people_save_them_read_alike(export, content):
    assert list(export(content)) == EXPECTED


def test_play_console_export(export):
    rows = [
        "Package Name,Review Submit Date and Time,Star Rating,Review Title,Review Text,"
        "Developer Reply Date and Time,Developer Reply Text",
        f"{APP},2024-03-04T09:30:00Z,1,Nosy,Why GPS?,2024-04-01T00:00:00Z,We value your privacy",
        f"{APP},2024-03-05T09:30:00Z,5,,,,",
        "com.example.other,2024-03-06T09:30:00Z,5,,Fine,,",
    ]
    source = export("\n".join(rows).encode("utf-16"))
    assert list(source) == [Review("Nosy. Why GPS?", 1, datetime(2024, 3, 4, 9, 30))]
    assert source.remarks == [
        "1 row left out for having no text (first at line 3).",
        "1 row left out as another app's (first at line 4).",
    ]


def test_an_ambiguous_date_order_is_reported_until_the_user_settles_it(export):
    content = "text,date\nFine,01/01/2024\nGood,03/04/2024\n"
    with pytest.raises(CompanionError, match=r'"03/04/2024" at line 3 is ambiguous.*--date-order'):
        list(export(content))
    months = [list(export(content, date_order=order))[1].written_at.month for order in DateOrder]
    assert months == [4, 3]


def test_columns_can_be_named(export):
    content = "Avis,Note,Jour\nGood,5,2024-03-25 10:00\n"
    with pytest.raises(CompanionError, match=r"its columns are: Avis, Note, Jour.*--text-column"):
        list(export(content))
    columns = {"text": "avis", "rating": "Note", "date": "Jour"}
    assert list(export(content, columns=columns)) == EXPECTED[1:]


def test_odd_rows_are_counted_and_located(export):
    source = export("text,rating,date\nGood,11,soon\nToo,many,cells,here\n")
    assert list(source) == [Review("Good")]
    assert [remark.split("(")[1] for remark in source.remarks] == [
        "first at line 2).",
        "first at line 2).",
        "first at line 3).",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (b"PK\x03\x04sheet", "Excel"),
        (b"\x1f\x8b\x08", "compressed"),
        ('text,rating\n"never closed,1\nnext,2\n', "line 2 is broken CSV"),
        ('[{"content": "cut', "broken JSON"),
        ("[" * 10_000, "nested too deeply"),
        ("[1, 2]", "no list of reviews"),
        pytest.param("text\n" + "x" * (1 << 21), "line of over", id="long line"),
        ("text,date\na,25/03/2024\nb,03/25/2024\n", "line 3 is month-first"),
        ("package,text\ncom.example.other,Fine\n", "are of com.example.other"),
    ],
)
def test_bad_files_are_refused_with_the_cause(export, content, cause):
    with pytest.raises(CompanionError, match=cause):
        list(export(content))


def test_too_many_rows(export, monkeypatch):
    monkeypatch.setattr(export_module, "MAX_ROWS", 2)
    assert len(list(export("text\na\nb\n"))) == 2
    with pytest.raises(CompanionError, match="over 2 rows"):
        list(export("text\na\nb\nc\n"))


@pytest.mark.parametrize(
    "value",
    [
        "2024-03-04T10:30:00+01:00",
        "1709544600",
        "1709544600000",
        "March 4, 2024 9:30 AM",
        "Mon, 04 Mar 2024 09:30:00 GMT",
        "4.3.2024 9:30",
        "2024/03/04 09:30",
        "45355.395833333",
    ],
)
def test_date_spellings(value):
    assert parse_date(value, DateOrder.DAY_FIRST) == datetime(2024, 3, 4, 9, 30)


@pytest.mark.parametrize("value", ["yesterday", "5", "March 4", "31/02/2024", "1970-01-01"])
def test_what_is_no_date_is_not_made_into_one(value):
    assert parse_date(value, DateOrder.DAY_FIRST) is None


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([CSV.encode(), CSV.encode("utf-16"), json.dumps(RECORDS).encode()]),
    st.integers(0, 200),
    st.integers(0, 10),
    st.binary(max_size=12) | st.text('",\n\r\0{}[]\\u0123456789/-:e', max_size=12).map(str.encode),
)
def test_damaged_files_give_reviews_or_a_message(export, whole, at, cut, noise):
    try:
        reviews = list(export(whole[:at] + noise + whole[at + cut :]))
    except CompanionError as error:
        assert str(error).endswith(".")
    else:
        assert all(one.text and one.rating in (None, 1, 2, 3, 4, 5) for one in reviews)
