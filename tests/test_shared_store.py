"""Several commands at once on one store."""

import json

from companion.store.database import open_store
from companion.store.policies import PolicyStore
from companion.store.sessions.reader import Session
from tests.command import run, started
from tests.phones import simulated_phone

APP = "com.example.basket"
PAGE = "<html><p>We collect your email address to send you {}."


def await_quote(live, words):
    for line in map(json.loads, live.stdout):
        if any(words in quote["text"] for note in line["notes"] for quote in note["quotes"]):
            return
    raise AssertionError(f"live ended without quoting {words!r}: {live.stderr.read()}")


def test_live_capture_and_sync_run_together_and_a_kill_leaves_all_whole(site, tmp_path):
    run("policy", "add", APP, site.put("/privacy", PAGE.format("receipts")))
    with (
        simulated_phone(installed=True),
        started("live", "--json", "--for", 200) as live,
        started("capture", "--out", tmp_path, "--auto", "--for", 200) as capture,
    ):
        await_quote(live, "receipts")
        assert any(line.startswith("Saved screen 1") for line in capture.stderr)
        site.put("/privacy", PAGE.format("adverts"))
        assert run("policy", "sync", "--stored").returncode == 0
        await_quote(live, "adverts")
        assert live.poll() is capture.poll() is None
    with open_store() as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert len(PolicyStore(db).dates(APP)) == 2
    session = Session(tmp_path)
    captured = session.policy(session.frame(1).policy)
    assert "receipts" in captured.blocks[0].text
