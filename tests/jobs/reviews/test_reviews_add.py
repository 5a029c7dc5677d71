import shutil
from pathlib import Path

import pytest

from companion.core.review import DateOrder
from companion.jobs.policies.read import add_policy
from companion.jobs.reviews.add import add_export
from companion.jobs.reviews.summary import review_summary
from companion.store.database import FORMAT_VERSION, open_store
from companion.store.health import check_store
from companion.store.reviews.queries import ReviewStore
from tests.jobs.reviews.exports import FIRST_READINGS, NAMED, ROWS, SLASHED, SOLD, WHY, csv

APP = "com.example.tide"
RIGHT_ORDER = {"date_order": DateOrder.DAY_FIRST}


@pytest.fixture
def db(home):
    shutil.copy(Path(__file__).with_name("store_v2.db"), home / "companion.db")
    with open_store() as db:
        yield db


@pytest.fixture
def add(db, tmp_path):
    def add(content, app=APP, **options):
        (path := tmp_path / "export.csv").write_text(content, encoding="utf-8")
        result = add_export(db, app, path, **options)
        assert result.error is None
        return result

    return add


def assert_right(db, app=APP):
    store = ReviewStore(db)
    days = [count.day for count in store.counts(app) for _ in range(count.reviews)]
    assert sorted(days, key=str) == [time.date() for *_, time in ROWS]
    found = sorted((one.text, one.rating, one.day) for one in store.privacy_reviews(app))
    assert found == sorted((text, stars, time.date()) for text, stars, time in ROWS[:2])
    assert {kind: said.concerns for kind, said in store.opinions(app).items()} == {
        "contacts": 1,
        "email": 1,
    }


@pytest.mark.parametrize("name", FIRST_READINGS)
def test_a_review_is_the_same_however_its_file_was_read(db, add, name):
    content, options = FIRST_READINGS[name]
    assert add(content, **options).added == 5
    assert add(csv()).added == 0
    assert_right(db)
    assert add(content, **options).added == 0
    assert (add(csv()).added, add(csv()).corrected) == (0, 0)
    assert_right(db)


@pytest.mark.parametrize("name", FIRST_READINGS)
def test_a_poorer_reading_adds_nothing_and_takes_nothing_away(db, add, name):
    content, options = FIRST_READINGS[name]
    add(csv())
    for app in (APP, "com.example.whole"):  # the second was stored in format 2
        assert add(content, app, **options).added == 0
        if name != "swapped" or app == APP:  # format 2 does not say which order was the sure one
            assert_right(db, app)


@pytest.mark.parametrize("name", FIRST_READINGS)
def test_reviews_of_format_2_keep_their_counts_and_are_corrected(db, add, name):
    app = f"com.example.{name}"
    assert db.execute("PRAGMA user_version").fetchone() == (FORMAT_VERSION,)
    summary = review_summary(db, app)
    assert (summary.reviews, summary.concerns) == (5, 0 if name == "numbered" else 2)
    content = FIRST_READINGS[name][0] if name in ("numbered", "named", "swapped") else csv()
    for _ in range(2):
        assert add(content, app, **RIGHT_ORDER).added == 0
        assert_right(db, app)
    check_store(db)


def test_options_correct_an_earlier_reading_of_the_file(db, add):
    add(SLASHED, date_order=DateOrder.MONTH_FIRST)
    assert add(SLASHED, **RIGHT_ORDER).corrected == 5
    assert_right(db)

    content = csv("text,note,a,b", '"{text}",Row {n},{stars},{n}') + "\n,Row 6,,"
    add(content, other := "com.example.other", columns={"text": "note"})
    result = add(content, other, columns={"text": "text", "rating": "a"})
    assert (result.added, result.corrected, result.about_privacy) == (0, 5, 2)
    add(csv(), other)
    assert_right(db, other)


def test_another_time_zone(db, add):
    add(csv())
    assert add(csv(hours=-7)).added == 0
    assert_right(db)
    # Another person's "Good" stands just where the first one's does in the other zone.
    add(csv() + "\nGood,5,2025-05-06 11:45")
    assert add(csv(hours=-7) + "\nGood,5,2025-05-06 04:45").added == 0


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("date", "2025-03-04", "2025-03-05"),
        ("date", "2025-03-04", "2025-04-03"),
        ("date", "2025-03-04 10:00", "2025-03-04 12:00"),
        ("date,author", "2025-03-04,Ann", "2025-03-04,Bo"),
        ("date,rating", "2025-03-04,1", "2025-03-04,2"),
        ("date,id", "2025-03-04 10:00,1000000001", "2025-03-04 10:00,1000000002"),
    ],
)
def test_two_people_who_wrote_the_same_words_stay_two(db, add, header, first, second):
    files = [f"text,{header}\n{WHY},{rest}\nGood,{rest}" for rest in (first, second)]
    assert [add(content).added for content in files * 2] == [2, 2, 0, 0]
    assert review_summary(db, APP).concerns == 2


def test_no_name_is_stored(db, add):
    add(NAMED.replace("Pat Example", "Robin Sample"))
    assert "Robin" not in "".join(db.iterdump())


def test_a_translation_makes_an_unread_review_read(db, add):
    spanish = "Vendieron mi dirección de correo a los anunciantes sin mi consentimiento."
    assert add(f"Review\n{spanish}").unread == 1
    result = add(f"Review,Translated review\n{spanish},{SOLD}")
    assert (result.added, result.unread, result.about_privacy) == (0, 0, 1)
    assert add(f"text\n{spanish}").unread == 0
    summary = review_summary(db, APP)
    assert (summary.reviews, summary.unread, summary.concerns) == (1, 0, 1)


def test_reviews_about_selling_stand_beside_the_policy(db, add, tmp_path):
    add(csv())
    sells = [one for one in review_summary(db, APP).facts if one.fact == "sells"]
    assert [(one.concerns, one.policy) for one in sells] == [(1, None)]
    promise = "We do not sell your personal data."
    (policy := tmp_path / "policy.txt").write_text(
        f"Privacy Policy\n\nWe collect your email address when you create an account. {promise} "
        "We keep your information for as long as you use the app, and you may delete it."
    )
    add_policy(db, APP, policy)
    (fact,) = (one for one in review_summary(db, APP).facts if one.fact == "sells")
    assert (fact.quotes[0].text, fact.policy.quote.text) == (SOLD, promise)


def test_a_matter_that_no_list_foresaw_gets_a_theme_and_leaves_stored_counts_alone(db, add):
    app = "com.example.whole"

    def issues():
        themes = review_summary(db, app).themes
        return {(one.theme, each.issue): each.count for one in themes for each in one.issues}

    stored = issues()
    assert stored == {
        ("Unneeded access", "Unneeded contacts access"): 1,
        ("Selling and sharing", "Selling of email address"): 1,
    }
    add("text\nThey share my allergy results with my insurer.\n", app)
    assert issues() == stored | {("Selling and sharing", "Sharing of allergy results"): 1}
    add("text\nStop sharing my allergy results!\nThey sell my allergy results.\n", app)
    assert issues() == stored | {
        ("Allergy results", "Sharing of allergy results"): 2,
        ("Allergy results", "Selling of allergy results"): 1,
    }
