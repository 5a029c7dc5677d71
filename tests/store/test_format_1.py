"""store_v1.db was written by format 1. It must open, whole, in every release: never remake it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.jobs.policies import read as policies
from companion.jobs.reviews.add import add_export
from companion.jobs.reviews.summary import review_summary
from companion.store import database
from companion.store.database import FORMAT_VERSION, empty_store, open_store
from companion.store.mutes import MuteStore
from companion.store.notices import NoticeStore
from companion.store.policies import PolicyStore

APP = "com.example.basket"


@pytest.fixture
def db(home):
    shutil.copy(Path(__file__).with_name("store_v1.db"), home / "companion.db")
    with open_store() as db:
        yield db


@pytest.mark.parametrize("reader", [policies.READER, "a later reader"])
def test_both_versions_of_the_policy(db, reader, monkeypatch):
    monkeypatch.setattr(policies, "READER", reader)
    old, new = (policies.stored_policy(db, APP, version).reading for version in (1, 2))
    assert "for 10 days" in old.types["photos"][0].text
    assert "for 30 days" in new.types["photos"][0].text
    assert new.types["voices"][0].stance == "denial"
    assert PolicyStore(db).source(APP).data.startswith(b"<!doctype html>")
    assert PolicyStore(db).data_safety(APP).collected[0].types == ("email",)


def test_reviews_are_kept_and_known_again(db, tmp_path):
    summary = review_summary(db, APP)
    assert (summary.reviews, set(summary.types)) == (3, {"contacts", "location"})
    assert {one.issue: one.count for theme in summary.themes for one in theme.issues} == {
        "Tracking of location": 1,
        "Unneeded contacts access": 1,
    }
    export = tmp_path / "again.csv"
    export.write_text("text,rating,date\nQuick delivery and fresh fruit.,5,2026-03-10\n")
    assert add_export(db, APP, export).known == 1


def test_mutes(db):
    assert MuteStore(db).ignored_apps() == ("com.example.bank",)
    assert MuteStore(db).hidden_types(APP) == {"photos"}


def test_the_migration_keeps_every_row_and_gives_a_new_stores_tables(db):
    def contents(store):
        tables = store.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        return {name: store.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}

    released = Path(__file__).with_name("store_v1.db")
    with closing(sqlite3.connect(f"{released.as_uri()}?immutable=1", uri=True)) as old:
        assert contents(db) == contents(old) | {
            "change_notices": [],
            "kit_scans": [],
            "reviews": [],
            "review_stamps": [],
        }
    assert contents(db).keys() == contents(empty_store()).keys()
    assert db.execute("PRAGMA user_version").fetchone() == (FORMAT_VERSION,)


def test_it_is_read_unmigrated_where_it_cannot_be_written(home, monkeypatch):
    def full_disk(db):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    shutil.copy(Path(__file__).with_name("store_v1.db"), home / "companion.db")
    monkeypatch.setattr(database, "_migrate", full_disk)
    with open_store() as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        assert NoticeStore(db).waiting(APP) is None
        assert PolicyStore(db).packages() == [APP]
        assert review_summary(db, APP).reviews == 3
