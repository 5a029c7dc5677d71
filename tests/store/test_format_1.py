"""store_v1.db was written by format 1. It must open, whole, in every release: never remake it."""

import shutil
from pathlib import Path

import pytest

from companion.jobs.policies import read as policies
from companion.jobs.reviews.add import add_export
from companion.jobs.reviews.summary import review_summary
from companion.store.database import open_store
from companion.store.mutes import MuteStore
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
    export = tmp_path / "again.csv"
    export.write_text("text,rating,date\nQuick delivery and fresh fruit.,5,2026-03-10\n")
    assert add_export(db, APP, export).known == 1


def test_mutes(db):
    assert MuteStore(db).ignored_apps() == ("com.example.bank",)
    assert MuteStore(db).hidden_types(APP) == {"photos"}
