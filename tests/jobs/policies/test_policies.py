import gzip
import os
import subprocess
import sys
import threading
from datetime import UTC, datetime

import pytest

from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.jobs.capture.session import stored_app
from companion.jobs.policies import read as policies
from companion.jobs.policies.current import current_text
from companion.jobs.policies.index import export_policies, import_policies, remove_policy
from companion.jobs.policies.read import add_policy, load_policy, stored_policy
from companion.jobs.policies.sync import sync
from companion.store.database import open_store, transaction
from companion.store.policies import Origin, PolicyStore
from tests.web import list_app, redirect, reply

APP = "com.example.shop"
EMAIL = "We collect your email address to send you receipts for your orders."
NO_PLACE = "We do not collect your location."
PLACE = "We collect your precise location and share it with advertisers."


def page(*sentences):
    return "<html><h1>Privacy policy</h1>" + "".join(f"<p>{text}</p>" for text in sentences)


@pytest.fixture
def db():
    with open_store() as opened:
        yield opened


@pytest.fixture
def add(db, tmp_path):
    def add(*sentences, package=APP, to=db):
        (file := tmp_path / "shop.html").write_text(page(*sentences))
        return add_policy(to, package, file)

    return add


def statuses(db, *packages):
    return {done.package: (done.status, done.covered) for done in sync(db, packages)}


def test_a_version_for_each_change_of_words(db, add):
    added = [add(EMAIL), add(f"<b>{EMAIL}</b>"), add(EMAIL, PLACE), add(EMAIL)]
    assert [(one.change, one.policy.version) for one in added] == [
        *(("added", 1), ("unchanged", 1), ("changed", 2), ("changed", 3))
    ]
    store = PolicyStore(db)
    assert store.source(APP, 2).data == page(EMAIL, PLACE).encode()
    assert store.current(APP).reading.source == "shop.html"  # and not its folder
    with pytest.raises(CompanionError, match="has no version 4"):
        stored_policy(db, APP, 4)


def test_an_open_store_sees_what_another_connection_adds(db, add):
    store = PolicyStore(db)
    assert store.current(APP) is None
    with open_store() as other:
        add(EMAIL, to=other)
    assert store.current(APP).reading.types[DataType.EMAIL][0].text == EMAIL


OLD_READING = """reading = '{"source": "old", "types": {}, "x": 1}', blocks = '[]'"""


def test_a_new_reader_reads_the_stored_source_again(db, add):
    first = add(EMAIL).policy
    db.execute(f"UPDATE policy_versions SET {OLD_READING}")
    assert stored_policy(db, APP).reading.source == "old"
    db.execute("UPDATE policy_versions SET reader = 'older'")
    assert stored_app(db, APP)[1].policy == first  # what `capture` and `report --latest` take
    assert PolicyStore(db).current(APP) == first


def test_a_new_reading_that_cannot_be_saved_is_still_given(db, add, monkeypatch):
    add(EMAIL)
    fresh = PolicyStore(db).text(APP)
    db.execute(f"UPDATE policy_versions SET {OLD_READING}, reader = 'older'")
    monkeypatch.setattr(policies, "_SAVE_WAIT_SECONDS", 0)
    with open_store() as other, transaction(other):
        assert current_text(db, APP) == fresh
    db.execute("PRAGMA query_only = ON")
    assert current_text(db, APP) == fresh
    assert PolicyStore(db).reader(APP) == "older"


def test_a_kill_in_mid_write_leaves_the_stored_policy(db, add):
    first = add(EMAIL).policy
    program = f"""
import os
from companion.core.policy import *
from companion.store.database import *
from companion.store.policies import *
with open_store() as db, transaction(db):
    source = Source("big", os.urandom(4_000_000))  # more than SQLite holds back in memory
    PolicyStore(db).add("{APP}", Edition(source, [], PolicyReading("big", {{}}), ""))
    os._exit(9)"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 9
    assert PolicyStore(db).current(APP) == first
    assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize(
    "later", [reply(status=500), "<html><h1>404</h1>", page("We keep your data safe."), ""]
)
def test_a_failed_refresh_keeps_the_stored_policy(db, site, later):
    first = add_policy(db, APP, site.put("/", page(EMAIL, PLACE, EMAIL, PLACE))).policy
    site.put("/", later)
    assert statuses(db, APP) == {APP: ("failed", True)}
    assert PolicyStore(db).current(APP) == first


def test_sync_goes_on_after_failures(db, add, play_site, all_public):
    link = play_site.put("/privacy", page(EMAIL))
    declared = {"Location": [["Precise location", 0, "Analytics"]]}
    list_app(play_site, "a.one", link)
    list_app(play_site, "a.two", link)
    list_app(play_site, "a.dead", f"{play_site.url}/gone", declared)
    add(EMAIL)
    assert statuses(db, APP, "a.unlisted", "a.dead", "no name", "a.one", "a.two") == {
        APP: ("kept", True),
        **dict.fromkeys(["a.unlisted", "a.dead", "no name"], ("failed", False)),
        **dict.fromkeys(["a.one", "a.two"], ("added", True)),
    }
    asked = [request.path for request in play_site.requests]
    assert asked.count("/privacy") == 1
    assert not any(APP in path for path in asked)
    assert PolicyStore(db).data_safety("a.dead").collected[0].types == (DataType.LOCATION,)
    list_app(play_site, "a.one", play_site.put("/moved", page(EMAIL, PLACE)))
    assert statuses(db, "a.one", "a.two") == {
        "a.one": ("changed", True),
        "a.two": ("unchanged", True),
    }


CONSENT = """<title>Before you continue</title><form action="https://consent.google.com/save">
<a href="https://www.google.com/intl/en/policies/privacy/">Privacy Policy</a>
<script>AF_initDataCallback({key: 'ds:0', data:[1]});</script>"""


@pytest.mark.parametrize(
    "answer",
    [
        reply(status=429),
        reply(status=403),
        CONSENT,
        '<html><div class="g-recaptcha"></div>',
        redirect("/ml?continue=a.one"),
    ],
)
def test_sync_stops_asking_once_play_blocks_it(db, play_site, answer):
    play_site.put("/store/apps/datasafety?id=a.one&hl=en&gl=us", answer)
    play_site.put("/ml?continue=a.one", "<html><h1>Bevor Sie fortfahren</h1>")
    errors = [done.error for done in sync(db, ["a.one", "a.two", "a.three"])]
    assert [error.startswith("Google Play blocked") for error in errors] == [True] * 3
    assert sum("/store/" in request.path for request in play_site.requests) == 1


def test_export_and_import_merge_histories(db, add, tmp_path):
    old = add(EMAIL).policy
    export_policies(db, file := tmp_path / "policies.gz")
    with open_store(tmp_path / "other.db") as other:
        add(EMAIL, PLACE, to=other)
        assert [import_policies(other, file).versions for _ in range(2)] == [1, 0]
        store = PolicyStore(other)
        assert store.policy(APP, 1) == old
        assert store.source(APP, 1) == PolicyStore(db).source(APP)
        assert DataType.LOCATION in store.current(APP).reading.types


def test_an_imported_address_is_a_strangers_link(db, add, private_site, tmp_path):
    add(EMAIL)
    PolicyStore(db).set_origin(APP, Origin("link", private_site.url, datetime.now(UTC)))
    export_policies(db, file := tmp_path / "policies.gz")
    file.write_bytes(
        gzip.compress(gzip.decompress(file.read_bytes()).replace(b'"link"', b'"address"'))
    )
    remove_policy(db, APP)
    import_policies(db, file)
    assert "not a public address" in next(sync(db, [APP])).error
    assert private_site.connections == 0


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: gzip.compress(text)[:-20], "is damaged"),
        (lambda text: text, "was not made by"),
        (lambda text: gzip.compress(text + b"{}\n"), "is damaged"),
        (lambda text: gzip.compress(text.replace(b'policies":1', b'policies":2')), "newer"),
        (lambda text: gzip.compress(text.replace(APP.encode(), b"../x")), "package name"),
    ],
)
def test_a_bad_export_imports_nothing(db, add, tmp_path, spoil, cause):
    add(EMAIL)
    export_policies(db, file := tmp_path / "policies.gz")
    remove_policy(db, APP)
    file.write_bytes(spoil(gzip.decompress(file.read_bytes())))
    with pytest.raises(CompanionError, match=cause):
        import_policies(db, file)
    assert PolicyStore(db).packages() == []


def test_export_overwrites_only_an_earlier_export(db, add, tmp_path):
    add(EMAIL)
    with pytest.raises(CompanionError, match="is not an earlier export"):
        export_policies(db, tmp_path / "shop.html")
    assert [export_policies(db, tmp_path / "p.gz").apps for _ in range(2)] == [1, 1]


@pytest.mark.parametrize("ours", [("file", None), ("address", "https://a.example/")])
def test_an_import_sends_no_app_of_ours_to_play(db, add, tmp_path, ours):
    with open_store(tmp_path / "other.db") as other:
        add(EMAIL, PLACE, to=other)
        PolicyStore(other).set_origin(APP, Origin("play", "https://b.example/", datetime.now(UTC)))
        export_policies(other, file := tmp_path / "policies.gz")
    add(EMAIL)
    ours = Origin(*ours, datetime(2020, 1, 1, tzinfo=UTC))
    PolicyStore(db).set_origin(APP, ours)
    assert import_policies(db, file).versions == 1
    assert PolicyStore(db).origin(APP) == ours


def test_others_can_write_between_the_versions_of_an_import(db, add, tmp_path):
    for package in ("a.one", "a.two"):
        add(EMAIL, package=package)
    export_policies(db, file := tmp_path / "policies.gz")
    seen = []

    def write_meanwhile(statement):
        if statement == "BEGIN IMMEDIATE":
            with open_store(tmp_path / "other.db") as third, transaction(third):
                seen.append(len(PolicyStore(third).packages()))

    with open_store(tmp_path / "other.db") as other:
        other.set_trace_callback(write_meanwhile)
        assert import_policies(other, file).apps == 2
    assert 1 in seen


@pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits and no named pipes")
def test_an_export_is_private_spares_other_files_and_can_be_piped(db, add, tmp_path):
    add(EMAIL)
    (other := tmp_path / "x.gz.part").write_text("a download of the user's")
    export_policies(db, file := tmp_path / "x.gz")
    assert (other.exists(), file.stat().st_mode & 0o077) == (True, 0)
    remove_policy(db, APP)
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[file.read_bytes()], daemon=True).start()
    assert import_policies(db, pipe).versions == 1


@pytest.mark.parametrize("path", ["/p?token={}", "/p;jsessionid={}", "/share/{}/privacy?lang=en"])
def test_a_token_refreshes_the_policy_and_reaches_no_export(db, site, tmp_path, path):
    token = "Zk3vQ9xT7mB2cW8hL5nR"
    path = path.format(token)
    url = site.put(path, page(EMAIL, f'See <a href="{path}">this policy</a> for your rights.'))
    assert token not in repr(load_policy(url))
    add_policy(db, APP, url)
    assert token not in repr(stored_app(db, APP))
    assert statuses(db, APP) == {APP: ("unchanged", True)}
    db.execute("UPDATE policy_versions SET source_name = ?", [url])  # as format 1 stored it
    db.execute("UPDATE policy_versions SET reading = json_set(reading, '$.source', ?)", [url])
    export_policies(db, file := tmp_path / "policies.gz")
    assert token.encode() not in gzip.decompress(file.read_bytes())
    remove_policy(db, APP)
    import_policies(db, file)
    assert token.encode() not in PolicyStore(db).source(APP).data
    assert statuses(db, APP) == {APP: ("kept", True)}
