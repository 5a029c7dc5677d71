"""`doctor --report` says enough to work from, and nothing about its user."""

import re
import threading
from pathlib import Path

import pytest

from companion.core.geometry import Box
from companion.core.screen import Node
from companion.jobs import doctor
from companion.jobs.bug_report import timeline, write
from companion.jobs.live import daemon, loop
from companion.phone.overlay import protocol, service
from companion.store.database import open_store
from companion.store.mutes import Mute, MuteKind, MuteStore
from tests.command import json_lines, run
from tests.jobs.live.living import FieldDetector, page, store_policy, write_frames
from tests.phones import eventually, free_port, simulated_phone

SERIAL = "adb-R5CT90XQZ-k3J (2)._adb-tls-connect._tcp"
CLINIC, BANK, DATING = "org.fertilia.clinic", "uk.quillbank.app", "net.heartsy.dates"
READER = "io.spyglass.reader/.Narrator"
TEXT = "Zofia Wren, zofia@wren.example, card 4111 1111 1111 1111"
PRIVATE = "R5CT90XQZ fertilia quillbank heartsy spyglass narrator zofia wren 4111 receipts JFIF"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setenv("LOGNAME", "zofia")
    monkeypatch.setattr("platform.release", lambda: "6.1.0-zofia")
    monkeypatch.setattr(doctor, "survey", lambda verify: [])
    monkeypatch.setattr(write, "ready_detector", FieldDetector)
    monkeypatch.setattr(loop, "_TICK_SECONDS", 0.02)
    monkeypatch.setattr(daemon, "FIRST_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(service, "BIND_SECONDS", 0)


def report(folder, seconds=0.0, told=None, serial=None):
    user = write.Reporter(lambda _: None, lambda _: True, ([] if told is None else told).append)
    file, failed = write.write_report(serial, folder, seconds, user)
    text = file.read_text(encoding="utf-8")
    for private in (*PRIVATE.split(), str(folder), str(Path.home()), "127.0.0.1", "/", "\\"):
        assert private.lower() not in text.lower()
    return text, failed


def test_a_walk_full_of_private_values_leaves_only_events_and_times(tmp_path, monkeypatch):
    class Faulty(FieldDetector):
        def detect(self, screen):
            if screen.app == DATING:
                raise ValueError(f"{TEXT} in {DATING} at {Path.home()}")
            return super().detect(screen)

    words = [Node(Box(9, 9, 300, 40), 0, "Wren", CLINIC, "zofia", TEXT, description=TEXT)]
    pages = (page("email", app=app, extra=words) for app in (CLINIC, BANK, DATING))
    store_policy(package=CLINIC)
    with open_store() as db:
        MuteStore(db).add(Mute(MuteKind.IGNORED, BANK))
    stop, told, events = threading.Event(), [], []
    add = timeline.Timeline.add
    monkeypatch.setattr(timeline.Timeline, "add", lambda *it: (add(*it), events.append(it[2])))
    monkeypatch.setattr(write, "ready_detector", Faulty)
    monkeypatch.setattr(write, "run_live", lambda *a, **k: daemon.run_live(*a, stop=stop, **k))

    def after(words, step):
        eventually(lambda: any(words in event for event in events))
        step()

    def walk(phone):
        try:
            after("stage=picture", lambda: phone.service.tap(protocol.UserAction("read", CLINIC)))
            after("action=read", phone.advance)
            after("skipped=ignored", phone.advance)
            after("ValueError", phone.unplug)
            after("unknown_serial", phone.plug_in)
            eventually(lambda: "Connected again." in told)
        finally:
            stop.set()

    with simulated_phone(write_frames(tmp_path / "zofia", *pages), other_services=(READER,)) as sim:
        sim.phones[SERIAL] = sim.phones.pop("simulated")
        threading.Thread(target=walk, args=[sim.phone], daemon=True).start()
        text, _ = report(tmp_path / "zofia", 120, told)
    assert any(SERIAL in notice for notice in told)
    assert sim.phone.enabled == [READER]
    for expected in (
        r"python +3\.",
        r"ro.build.version.sdk +34",
        r"connection +wireless",
        r"app +failed +not installed",
        r"first marks +median \d+ ms",
        r"reading a picture +median",
        r"\d\.\d{3}  phone +screen seq=1 width=360 height=720 nodes=3",
        r"picture seq=1 .*kB=\d+ after_ms=\d+",
        r"stage=picture state=read app=own policy=True marks=2",
        r"withheld=ignored",
        r"reading a tree: ValueError at tests.jobs.test_bug_report:\d+",
        r"link: PhoneLost",
        r"reconnecting: \d+ ms",
        r"notice +resting",
    ):
        assert re.search(expected, text), expected


@pytest.mark.parametrize(
    ("quirks", "words"),
    [
        ({"auto_blocker": True}, r"phone +failed +PhoneLost \(no_phone\) at companion.phone.adb"),
        ({"unauthorized": True}, r"\(unauthorized\)"),
        ({"sdk": 29}, r"(?s)release +10.*\(old_android\)"),
        ({"install_failure": f"INSTALL_FAILED_ODDLY: /data/{BANK}"}, "INSTALL_FAILED_ODDLY"),
        ({"settings_denied": True}, r"(?s)may switch services +no.*settings_refused"),
        ({"restricted": True}, "taken_off_the_list"),
    ],
)
def test_a_phone_that_fails_is_described(tmp_path, quirks, words):
    with simulated_phone(**quirks) as sim:
        sim.phones[SERIAL] = sim.phones.pop("simulated")
        text, failed = report(tmp_path)
    assert failed and re.search(words, text)


def test_a_damaged_store_and_a_crashing_check_are_described(tmp_path, home, monkeypatch):
    (home / "companion.db").write_text(TEXT * 99)
    monkeypatch.setattr(doctor, "_app", lambda _: Path(tmp_path, "zofia").read_text())
    with simulated_phone(installed=True) as sim:
        text, failed = report(tmp_path)
    assert failed and re.search(r"store +failed +CompanionError", text)
    assert "checking: FileNotFoundError ENOENT" in text
    assert not sim.phone.enabled


def test_ctrl_c_keeps_what_was_recorded_and_an_earlier_report(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(FieldDetector, "glance", interrupt)
    (tmp_path / "companion-report.txt").write_text("earlier")
    with simulated_phone(installed=True) as sim:
        text, failed = report(tmp_path, 60)
    assert "screen seq=1" in text and not failed and not sim.phone.enabled
    assert (tmp_path / "companion-report.txt").read_text() == "earlier"


def test_without_models_the_phone_is_still_followed_and_nothing_is_loaded(tmp_path, monkeypatch):
    monkeypatch.setattr(doctor, "_models", lambda: doctor.CheckResult("models", "failed", "gone"))
    monkeypatch.setattr(write, "ready_detector", lambda: pytest.fail("It would download them."))
    with simulated_phone(installed=True):
        assert "computer  settings protocol=" in report(tmp_path)[0]


def test_the_command_writes_its_file_with_no_adb_and_no_models(tmp_path):
    bare = {
        "ANDROID_ADB_SERVER_PORT": str(free_port()),
        "ADBUTILS_ADB_PATH": str(tmp_path / "zofia" / "adb"),
        "COMPANION_MODELS": str(tmp_path / "zofia"),
    }
    done = run("doctor", "--report", "--json", "--out", tmp_path / "bug.txt", env=bare)
    assert done.returncode == 1 and "bug.txt" in done.stderr
    assert [list(line) for line in json_lines(done)] == [["check", "result", "detail", "fix"]] * 3
    text = (tmp_path / "bug.txt").read_text(encoding="utf-8")
    assert "(no_adb)" in text and "missing or damaged" in text and "zofia" not in text
