import sqlite3
from datetime import date, datetime, timedelta

import pytest

from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.note import Opinions
from companion.core.review import Issue, Review, ReviewAssessment, ReviewCount
from companion.store.database import open_store
from companion.store.reviews.importing import ReviewImport
from companion.store.reviews.queries import ReviewStore

APP = "com.example.torch"
NOON = datetime(2024, 3, 4, 12)
WHERE = (DataType.LOCATION,)
ISSUES = {
    "why gps": (Issue("Unneeded location access", "Access", WHERE),),
    "gps, and sold": (
        Issue("Unneeded location access", "Access", WHERE),
        Issue("Selling of location", "Selling", WHERE),
    ),
    "never tracks": (Issue("No tracking", "Praise", WHERE, praise=True),),
}


@pytest.fixture
def db():
    with open_store() as db:
        yield db


def prepare(pending, reviews):
    pending.stage(reviews)
    for batch in pending.batches():
        found = {row: ISSUES[one.text] for row, one in batch.items() if one.text in ISSUES}
        pending.record(
            batch, {row: ReviewAssessment(0.9, "anger", 0.5, found[row]) for row in found}
        )


def add(db, reviews, package=APP):
    with ReviewImport(db, package) as pending:
        prepare(pending, reviews)
        return pending.commit().added


def test_opinions_count_reviews_and_keep_praise_apart(db):
    add(db, [Review(text, 3, NOON) for text in (*ISSUES, "good")])
    store = ReviewStore(db)
    assert store.opinions(APP) == {DataType.LOCATION: Opinions(2, 1, "Unneeded location access")}
    assert store.opinions("com.example.other") == {}
    assert store.counts(APP) == [ReviewCount(date(2024, 3, 4), None, 4, 0)]
    assert sorted(one.text for one in store.privacy_reviews(APP)) == sorted(ISSUES)


def test_twins_count_twice_but_a_second_import_adds_nothing(db):
    twins = [Review("good", 5, NOON)] * 2
    assert [add(db, twins), add(db, twins), add(db, [*twins, twins[0]])] == [2, 0, 1]


def test_a_review_is_known_with_or_without_its_id_and_in_another_time_zone(db):
    review = Review("why gps", 1, NOON, "gp:0123456789")
    assert add(db, [review, review]) == 1
    assert add(db, [Review("why gps", 1, NOON)]) == 0
    assert add(db, [Review("why gps", 1, NOON + timedelta(hours=2), "gp:0123456789")]) == 0
    assert add(db, [Review("why gps", 1, NOON + timedelta(hours=2), "gp:9876543210")]) == 1


def test_an_interrupted_import_changes_nothing(db):
    add(db, [Review("why gps")])
    before = list(db.iterdump())
    with pytest.raises(KeyboardInterrupt), ReviewImport(db, APP) as pending:
        prepare(pending, [Review("never tracks")])
        raise KeyboardInterrupt
    assert list(db.iterdump()) == before
    assert add(db, [Review("never tracks")]) == 1


def test_others_can_write_during_an_import_and_nothing_counts_twice(db):
    reviews = [Review("why gps", 1, NOON)]
    with ReviewImport(db, APP) as pending, open_store() as other:
        prepare(pending, reviews)
        other.execute("PRAGMA busy_timeout = 0")
        assert add(other, reviews) == 1
        assert pending.commit().added == 0
    assert ReviewStore(db).opinions(APP)[DataType.LOCATION].concerns == 1


def test_a_failure_in_the_closing_merge_rolls_back(db):
    db.execute(
        "CREATE TRIGGER full BEFORE INSERT ON review_opinions "
        "BEGIN SELECT raise(ABORT, 'disk full'); END"
    )
    with pytest.raises(sqlite3.DatabaseError):
        add(db, [Review("why gps")])
    assert ReviewStore(db).packages() == []


def test_remove_takes_one_app_only(db):
    add(db, [Review("why gps")])
    add(db, [Review("never tracks")], "com.example.other")
    store = ReviewStore(db)
    assert [store.remove(APP), store.remove(APP)] == [True, False]
    assert store.packages() == ["com.example.other"]
    assert "why gps" not in "".join(db.iterdump())
    assert add(db, [Review("why gps")]) == 1


def test_an_import_that_relied_on_reviews_since_removed_says_so(db):
    add(db, [Review("why gps")])
    with ReviewImport(db, APP) as pending, open_store() as other:
        prepare(pending, [Review("why gps")])
        ReviewStore(other).remove(APP)
        with pytest.raises(CompanionError, match="Run this one again"):
            pending.commit()


def test_short_reviews_of_an_unrelated_undated_export_are_other_peoples(db):
    def month(name):
        return [Review("good"), *(Review(f"{name} {n} " + "long " * 10) for n in range(20))]

    assert [add(db, month("May")), add(db, month("June"))] == [21, 21]
    assert add(db, [*month("June"), Review("bad")]) == 1
