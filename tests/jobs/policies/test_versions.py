"""Dates of versions, and the notice of a change. The reader is a stand-in."""

from datetime import date

import pytest

from companion.jobs.live.notices import SHOWN_SECONDS, ChangeNotices
from companion.jobs.policies import read as policies
from companion.jobs.policies.diff import diff_policy
from companion.jobs.policies.index import export_policies, import_policies
from companion.store.database import open_store, transaction
from companion.store.notices import NoticeStore
from companion.store.policies import PolicyStore
from tests import readings
from tests.readings import AI, NO_AI, PLACE, SELLS

APP = "com.example.shop"


def page(*sentences):
    opening = "<html><h1>Privacy policy</h1><p>We collect personal information when you sign up."
    return opening + "".join(f"<p>{text}</p>" for text in sentences)


@pytest.fixture
def db(monkeypatch):
    monkeypatch.setattr(policies, "read", readings.read_document)
    with open_store() as opened:
        yield opened


@pytest.fixture
def add(db, tmp_path):
    def add(*sentences, year=None):
        (file := tmp_path / "shop.html").write_text(page(*sentences))
        added = policies.add_policy(db, APP, file, dated=year and date(year, 1, 1))
        return added.change, added.policy.version

    return add


def years(db):
    versions = range(1, len(PolicyStore(db).dates(APP)) + 1)
    return [policies.stored_policy(db, APP, version).reading.day.year for version in versions]


def test_versions_fall_into_the_order_of_their_dates(db, add):
    assert add(AI, "Last updated: 2 March 2025") == ("added", 1)
    assert add(NO_AI, "Last updated: 2 March 2021") == ("earlier", 1)
    assert add(SELLS, "Last updated: 2 March 2030", year=2023) == ("earlier", 2)
    assert add(NO_AI, "Last updated: 2 March 2021") == ("unchanged", 1)
    assert years(db) == [2021, 2023, 2025]
    assert NoticeStore(db).waiting(APP) is None


def test_an_old_copy_leaves_refreshing_alone_and_a_site_is_always_current(db, add, site):
    url = site.put("/", page(AI, "Last updated: 2 March 2025"))
    policies.add_policy(db, APP, url)
    assert add(NO_AI, year=2020) == ("earlier", 1)
    assert PolicyStore(db).origin(APP).url == url
    site.put("/", page(SELLS, "Last updated: 2 March 2024"))
    assert policies.add_policy(db, APP, url).change == "changed"
    assert years(db) == [2020, 2025, 2024]


def test_a_given_date_outlasts_a_new_reader_a_second_add_and_an_export(db, add, tmp_path):
    add(AI, year=2020)
    db.execute("UPDATE policy_versions SET reader = 'older'")
    assert add(AI) == ("unchanged", 1)
    export_policies(db, file := tmp_path / "all.gz")
    with open_store(tmp_path / "other.db") as other:
        import_policies(other, file)
        assert years(other) == [2020]


AS_AN_OLDER_READER = """UPDATE policy_versions SET reader = 'older', digest = 'other words',
    blocks = '[]', reading = '{"source": "shop.html", "types": {}}'"""


def test_a_new_reader_is_no_change_in_the_policy(db, add):
    add(AI)
    db.execute(AS_AN_OLDER_READER)
    assert add(AI) == ("unchanged", 1)
    assert diff_policy(db, APP) is None
    db.execute(AS_AN_OLDER_READER)
    assert add(AI, "Goodbye for now.") == ("changed", 2)
    db.execute(f"{AS_AN_OLDER_READER} WHERE added_at = (SELECT min(added_at) FROM policy_versions)")
    diff = diff_policy(db, APP)
    assert (diff.answers, [each.new for each in diff.passages]) == ([], ["Goodbye for now."])
    assert NoticeStore(db).waiting(APP) is None


def test_an_older_readers_export_of_the_same_page_is_no_new_version(db, add, tmp_path):
    add(AI)
    db.execute(AS_AN_OLDER_READER)
    export_policies(db, file := tmp_path / "all.gz")
    db.execute("DELETE FROM policy_apps")
    add(AI)
    assert import_policies(db, file).versions == 0


def test_the_notice_covers_all_that_changed_since_the_user_last_knew(db, add):
    add(NO_AI)
    add(AI)
    add(AI, PLACE)
    text = NoticeStore(db).waiting(APP).text
    assert "May train AI on your data" in text
    assert "Location: Collected" in text
    add(NO_AI)
    assert NoticeStore(db).waiting(APP) is None


def test_the_notice_is_given_once_even_if_the_store_is_busy(db, add):
    add(NO_AI)
    add(AI)
    now = [0]
    notices = ChangeNotices(db, lambda: now[0])
    assert notices.on_screen("another.app") is None
    with open_store() as other, transaction(other):
        assert "May train AI" in notices.on_screen(APP)
    assert "May train AI" in notices.on_screen(APP)
    now[0] = SHOWN_SECONDS
    assert notices.on_screen(APP) is None
    assert ChangeNotices(db).on_screen(APP) is None
    add(AI, SELLS)
    assert "May sell" in (second := notices.on_screen(APP))
    assert "May train AI" not in second
