import pytest

from companion.core.errors import CompanionError
from companion.jobs.policies.selection import packages_in, packages_to_sync
from companion.store.database import open_store
from tests.jobs.live.living import store_policy

PLAY = "https://play.google.com/store/apps/details"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        '# mine, not a.three\r\n"a.one", a.two # or a.four',
        "package:a.one  installer=com.android.vending uid:10234\npackage:a.two versionCode:12",
        "package:/data/app/x==/base.apk=a.one\npackage:android\npackage:a.two",
        f"{PLAY}?id=a.one&hl=en\nTrips.com: {PLAY}?hl=de&id=a.two",
        "market://details?id=a.one\nhttps://shop.example/privacy a.two",
        "package,name\na.one,Corner Shop\na.two,Trips.com",
        'My apps\n\nName;Package name;Site\n"last.fm; radio";a.one;last.fm\nB;a.two;b.io',
        "Trips.com\ta.one\nApp #1\ta.two",
        "Packages\na.one\n\na.two\n",
        '["a.one",\n "a.two"]',
    ],
)
def test_a_list_holds_only_the_packages_that_it_plainly_names(tmp_path, text, encoding):
    (file := tmp_path / "apps.txt").write_bytes(text.encode(encoding))
    assert packages_in(file) == ["a.one", "a.two"]


def test_a_mistyped_name_is_passed_on_and_a_list_of_none_is_refused(tmp_path):
    (file := tmp_path / "apps.txt").write_text("a.one\ncom..two")
    assert packages_in(file) == ["a.one", "com..two"]
    file.write_text("Corner Shop\nTrips")
    with pytest.raises(CompanionError, match="names no package"):
        packages_in(file)


def test_stored_and_missing():
    store_policy(package="a.stored")
    with open_store() as db:
        assert packages_to_sync(db, ["a.new", "a.new"]) == ["a.new"]
        assert packages_to_sync(db, ["a.new"], stored=True) == ["a.new", "a.stored"]
        assert packages_to_sync(db, ["a.stored", "a.new"], missing=True) == ["a.new"]
