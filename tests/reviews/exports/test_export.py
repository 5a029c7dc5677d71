import io
import json
from datetime import datetime
from pathlib import Path

import openpyxl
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


def read(source):
    return [Review(one.text, one.rating, one.written_at, version=one.version) for one in source]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


SHEET = [["Text", "Stars", "Date"], *([one.text, one.rating, one.written_at] for one in EXPECTED)]
BY_COLUMN = {key: [record[key] for record in RECORDS] for key in RECORDS[0]}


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
        CSV.replace("text,rating,date", "What they said,Star count,When"),
        json.dumps([record | {"reply": float("nan"), "likes": float("inf")} for record in RECORDS]),
        json.dumps({"us": RECORDS[:1], "gb": RECORDS[1:]}),
        json.dumps({"app": {"title": "Torch", "description": "A light for you"}, "all": RECORDS}),
        json.dumps({"edges": [{"node": record, "cursor": "x"} for record in RECORDS]}),
        json.dumps(
            [one | {"replies": [{"text": "We are sorry to hear it"}] * 3} for one in RECORDS]
        ),
        json.dumps([record | {"criterias": [{"rating": 1}]} for record in RECORDS]),
        # pandas: by columns, which is its default, by index, split, and as lists
        json.dumps({key: dict(enumerate(values)) for key, values in BY_COLUMN.items()}),
        json.dumps({key: dict(zip("ab", row, strict=True)) for key, row in BY_COLUMN.items()}),
        json.dumps(dict(enumerate(RECORDS))),
        json.dumps({"columns": [*BY_COLUMN], "data": [[*one.values()] for one in RECORDS]}),
        json.dumps(BY_COLUMN),
        workbook(Reviews=SHEET),
        workbook(About=[["Made by", "A tool that exports reviews"]], All=[["Reviews"], [], *SHEET]),
    ],
    ids=lambda content: str(len(content)) if content[:2] != b"PK" else "workbook",
)
def test_files_as_people_save_them_read_alike(export, content):
    assert read(export(content)) == EXPECTED


def test_a_file_with_no_header_keeps_its_first_review(export):
    assert read(export(CSV.partition("\n")[2] + "Dim,1,2024-03-26\n" * 20))[:2] == EXPECTED


def test_play_console_export(export):
    rows = [
        "Package Name,Review Submit Date and Time,Star Rating,Review Title,Review Text,"
        "Developer Reply Date and Time,Developer Reply Text",
        f"{APP},2024-03-04T09:30:00Z,1,Nosy,Why GPS?,2024-04-01T00:00:00Z,We value your privacy",
        f"{APP},2024-03-05T09:30:00Z,5,,,,",
        "com.example.other,2024-03-06T09:30:00Z,5,,Fine,,",
    ]
    source = export("\n".join(rows).encode("utf-16"))
    assert read(source) == [Review("Nosy. Why GPS?", 1, datetime(2024, 3, 4, 9, 30))]
    assert source.remarks == [
        "1 row left out for having no text (first at line 3).",
        "1 row left out as another app's (first at line 4).",
    ]


def test_an_ambiguous_date_order_is_reported_until_the_user_settles_it(export):
    content = "text,date\nFine,01/01/2024\nGood,03/04/2024\n"
    with pytest.raises(CompanionError, match=r'"03/04/2024" at line 3 is ambiguous.*--date-order'):
        read(export(content))
    months = [read(export(content, date_order=order))[1].written_at.month for order in DateOrder]
    assert months == [4, 3]


def test_columns_can_be_named(export):
    content = "Opinia,Ocena,Dzien\nGood,5,2024-03-25 10:00\n"
    with pytest.raises(
        CompanionError, match=r"its columns are: Opinia, Ocena, Dzien.*--text-column"
    ):
        read(export(content))
    columns = {"text": "opinia", "rating": "Ocena", "date": "Dzien"}
    assert read(export(content, columns=columns)) == EXPECTED[1:]


def test_odd_rows_are_counted_and_located(export):
    source = export(
        "text,rating,date\nGood,11,soon\nToo,many,cells,here\n" + "Ok,3,2024-03-25\n" * 9
    )
    assert read(source)[0] == Review("Good")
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
        ('[{"content": "cut', "broken JSON at line 1"),
        ('[{"content": "a"},\n{"content": "b"},\n{"content" "c"},\n{}]', "broken JSON at line 3"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "password-protected"),
        ("Review #,Author\n1,Pat Q. Example\n", "no text column"),
        ("[" * 10_000, "nested too deeply"),
        ('```json\n[{"text": "Good"}]\n```', "code fence"),
        ("[1, 2]", "no list of reviews"),
        pytest.param("text\n" + "x" * (1 << 21), "line of over", id="long line"),
        ("text,date\na,25/03/2024\nb,03/25/2024\n", "line 3 is month-first"),
        ("package,text\ncom.example.other,Fine\n", "are of com.example.other"),
    ],
)
def test_bad_files_are_refused_with_the_cause(export, content, cause):
    with pytest.raises(CompanionError, match=cause):
        read(export(content))


def test_too_many_rows(export, monkeypatch):
    monkeypatch.setattr(export_module, "MAX_ROWS", 2)
    assert len(read(export("text\na\nb\n"))) == 2
    with pytest.raises(CompanionError, match="over 2 rows"):
        read(export("text\na\nb\nc\n"))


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
        reviews = read(export(whole[:at] + noise + whole[at + cut :]))
    except CompanionError as error:
        assert str(error).endswith(".")
    else:
        assert all(one.text and one.rating in (None, 1, 2, 3, 4, 5) for one in reviews)


CASES = Path(__file__).with_name("cases")
WHY = "Why does a tide app need my contacts? It is an invasion of privacy."


@pytest.mark.parametrize(
    ("name", "count", "first", "text_column"),
    [
        ("title-is-reviewer.json", 3, WHY, "snippet"),
        ("review-number-column.csv", 3, WHY, "Comment"),
        ("play-developer-api.json", 3, WHY, "comments.userComment.text"),
        ("app-store-connect.json", 3, f"Hm. {WHY}", "attributes.body"),
        ("translated-column.csv", 1, WHY, "Review"),
    ],
)
def test_the_shapes_of_real_tools(name, count, first, text_column):
    source = Export(CASES / name, APP)
    reviews = read(source)
    assert (len(reviews), reviews[0].text, reviews[0].rating) == (count, first, 1)
    assert (str(reviews[0].written_at.date()), source.columns["text"]) == (
        "2025-03-14",
        text_column,
    )


@pytest.mark.parametrize(
    "content",
    [
        f"Review,Comment\nNegative,{WHY}",
        f"Review (title),Review (body)\n,{WHY}",
        f"Review,Remarks\n2025-03-14,{WHY}",
        f"Content,Verbatim\nhttps://example.com/1,{WHY}",
        f"Review,Developer response text\n{WHY},{WHY} {WHY}",
        "Description,Review\n" + f"{'The best tide app there is. ' * 3},{WHY}\n" * 2,
        f"Review,Translated review\n{WHY},",
        f"Review,Translated review\n{WHY},Warum möchte diese App meine Kontakte überhaupt lesen?",
        f"Original text,Text (English)\n¿Por qué necesita mis contactos una app de mareas?,{WHY}",
    ],
)
def test_the_text_is_found_by_its_content(export, content):
    assert read(export(content))[0].text == WHY


@pytest.mark.parametrize("name", ["Pat Example", "pat_1987", "priya", "Will Smith", "李明"])
def test_a_name_in_the_title_is_never_read(export, name):
    assert read(export(f"title,text\n{name},Too dim\n")) == [Review("Too dim")]
    assert read(export(f"author,title,text\n{name},{name},Too dim\n")) == [Review("Too dim")]


def test_headlines_are_read_but_not_a_name_among_them(export):
    content = "title,text\nGreat app,Bright\nSells my data,Avoid\nPat Example,Dim\n"
    texts = [one.text for one in export(content)]
    assert texts == ["Great app. Bright", "Sells my data. Avoid", "Dim"]


def test_a_named_text_column_is_all_that_is_read(export):
    source = export(
        f"Review #,Title,Review,Notes\n1,Very bad,Dim,{WHY}\n", columns={"text": "review"}
    )
    assert (read(source), source.columns) == ([Review("Dim")], {"text": "Review"})


def test_other_numbers_are_not_taken_for_stars_dates_or_the_apps_version(export):
    rows = "".join(f"Fine,{score},13,1.2.24\n" for score in (2, 4, 7, 9, 10))
    source = export("text,score,Android version,App version\n" + rows)
    assert set(read(source)) == {Review("Fine", version="1.2.24")}


def test_a_second_sheet_of_reviews_is_named_and_can_be_chosen(export):
    content = workbook(Android=SHEET, iOS=SHEET[:2])
    assert export(content).remarks == [
        'Only the sheet "Android" was read. --sheet names another: iOS.'
    ]
    assert read(export(content, sheet="ios")) == EXPECTED[:1]
    with pytest.raises(CompanionError, match="its sheets are: Android, iOS"):
        export(content, sheet="Web")


def test_nan_is_mended_only_outside_texts_wherever_a_long_line_is_cut(export):
    record = {"content": 'It shows "NaN", not \\ Infinity', "score": float("nan")}
    for padding in (0, 20, 57):
        reviews = read(export(" " * padding + json.dumps([record] * 1100)))
        assert reviews == [Review(record["content"])] * 1100
