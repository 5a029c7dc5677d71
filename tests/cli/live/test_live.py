"""`live`, `simulate` and `demo` as users run them, with the real models."""

import io
import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest
from PIL import Image

from companion.cli.live.terminal import TerminalUser
from companion.cli.policy import sync as policy_sync
from companion.jobs.live.run import offer_sync
from companion.simulator.frames import SAMPLE_APP
from companion.simulator.phone import SimulatedPhone
from tests.command import run, started
from tests.jobs.live.living import store_policy
from tests.phones import real_adb, simulated_phone

BASKET = "com.example.basket"


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one child")
def test_live_follows_simulate_through_the_real_adb_until_ctrl_c(tmp_path):
    store_policy(package=BASKET)
    with real_adb(tmp_path), started("simulate", SAMPLE_APP, "--every", 600) as phone:
        address = re.search(r"127\.0\.0\.1:\d+", phone.stderr.readline())[0]
        with started("live", "-s", address, "--yes", "--json", "--for", 120) as daemon:
            first, second = (json.loads(daemon.stdout.readline()) for _ in range(2))
            daemon.send_signal(signal.SIGINT)
            errors = daemon.communicate(timeout=60)[1]
    assert (first["app"], first["stage"]) == (BASKET, "tree")
    assert "email" in {context["type"] for context in second["contexts"]}
    assert {note["type"]: note["status"] for note in first["notes"]}["email"] == "disclosed"
    assert daemon.returncode == 0
    assert "off until the next run" in errors
    assert "companion overlay remove" in errors
    assert "Traceback" not in errors


def test_demo_needs_no_adb_and_leaves_the_users_store_alone(tmp_path, home):
    out = tmp_path / "my démo"
    no_adb = {"PATH": "", "ADBUTILS_ADB_PATH": "absent", "ANDROID_SERIAL": "another-phone"}
    done = run("demo", "--out", out, "--no-open", env=no_adb)
    assert done.returncode == 0, done.stderr
    assert Path(done.stdout.strip()) == out / "demo.html"
    assert "Mirror: http://127.0.0.1:" in done.stderr
    assert not list(home.iterdir())
    pictures = sorted(out.glob("*.png"))
    assert len(pictures) == len(list(SAMPLE_APP.glob("*.png")))
    assert all(Image.open(picture).width > 500 for picture in pictures)
    page = (out / "demo.html").read_text(encoding="utf-8")
    for data_type in ("email", "location", "voices", "financial"):
        assert f'data-type="{data_type}"' in page
    assert 'data-status="disclosed"' in page
    assert 'data-status="no_policy"' not in page
    cards, _, changes = page.partition('<h2 id="changes">')
    for words in ("The app at a glance", "Shared with advertisers", "To revoke it"):
        assert words in cards
    assert 'href="https://basket.example/account/delete"' in cards
    assert "May train AI" in changes
    assert 'href="compare.html"' in changes
    assert "Basket, version 2" in (out / "compare.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        (lambda sim: sim.phone.unplug(), "No phone found"),
        (lambda sim: setattr(sim.phone.quirks, "unauthorized", True), "tap Allow"),
        (lambda sim: sim.phones.update(two=SimulatedPhone(sim.phone.frames)), "Several phones"),
        (lambda sim: None, "nothing was changed"),
    ],
    ids=["none", "unauthorised", "several", "declined"],
)
def test_live_gives_one_clear_message(trouble, words):
    with simulated_phone() as sim:
        trouble(sim)
        done = run("live", "--json")
    assert (done.returncode, done.stdout, done.stderr.count("Error:")) == (1, "", 1)
    assert words in done.stderr


@pytest.mark.parametrize(
    ("interactive", "answer", "synced"), [(True, "y", True), (True, "", False), (False, "y", False)]
)
def test_sync_is_offered_on_an_empty_index_and_needs_its_own_yes(
    interactive, answer, synced, monkeypatch, capsys
):
    calls = []
    monkeypatch.setattr(
        policy_sync, "run_sync", lambda _, packages, country: calls.append(packages)
    )
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{answer}\n"))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: interactive)
    user = TerminalUser(open_browser=False, yes=True)
    with simulated_phone() as sim:
        offer_sync(sim.connect(), user)
        assert "Google then learns the list" in capsys.readouterr().err
        assert calls == [[BASKET]] * synced
        store_policy()
        offer_sync(sim.connect(), user)
        assert not capsys.readouterr().err


def test_simulate_names_bad_input(tmp_path):
    assert "is not a folder" in run("simulate", tmp_path / "absent").stderr
    assert "has no PNG" in run("simulate", tmp_path).stderr
    Image.new("RGB", (9, 9)).save(tmp_path / "1.png")
    with simulated_phone() as sim:
        assert "Choose another" in run("simulate", tmp_path, "--port", sim.host_port).stderr
    (tmp_path / "2.png").write_text("no picture")
    assert "2.png is not a PNG" in run("simulate", tmp_path).stderr
