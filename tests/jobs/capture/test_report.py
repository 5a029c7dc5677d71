import csv
import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.cli.capture import app as capture_commands
from companion.core.context import ScreenState
from companion.core.errors import CompanionError
from companion.jobs.capture.report import build_report
from companion.jobs.policies.read import add_policy
from companion.simulator.frames import SAMPLE_APP
from companion.store.database import open_store
from companion.store.sessions.records import AppRecord
from companion.store.sessions.writer import open_session
from tests.command import run
from tests.sessions import APP, SCREEN, capture_again, frame, write_session

VERSION_1 = Path(__file__).with_name("session_v1")
OUTPUTS = ("report.html", "report.json", "marks.csv", "audit.csv")


@pytest.fixture
def folder(tmp_path):
    return write_session(tmp_path / "session", text="=1+1 \x1b[2J é")


def exported(folder):
    return json.loads((folder / "report.json").read_bytes())


def gaps(folder):
    return [gap["type"] for gap in exported(folder)["audits"][0]["gaps"]]


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_version_1_session_gives_the_same_report_elsewhere_with_no_models(tmp_path):
    build_report(VERSION_1, out=tmp_path / "here")
    copy = shutil.copytree(VERSION_1, tmp_path / "other máquina")
    bare = {"COMPANION_MODELS": str(tmp_path / "none"), "HF_HUB_OFFLINE": "1", "TZ": "Asia/Tokyo"}
    assert run("report", copy, env=bare).stdout.strip() == str(copy / "report.html")
    for name in OUTPUTS:
        assert (copy / name).read_bytes() == (tmp_path / "here" / name).read_bytes()
    assert gaps(copy) == ["voices", "birthday", "contacts"]
    assert not (tmp_path / "none").exists()


def test_the_session_keeps_the_latest_policy_until_told_otherwise(folder, monkeypatch):
    def quoted(**options):
        page = build_report(folder, **options).page
        return exported(page.parent)["screens"][0]["notes"][0]["quotes"][0]["text"]

    captured = quoted()
    assert quoted(latest=True) == captured and not exported(folder)["latest"]  # the store has none
    with open_store() as db:
        add_policy(db, APP, str(SAMPLE_APP / "policy.html"))
    todays = quoted(latest=True, out=folder.with_name("out"))
    assert todays != captured and quoted() == captured
    assert quoted(latest=True) == quoted(latest=True) == todays
    assert len(list(folder.glob("apps/*"))) == 2
    page = (folder / "report.html").read_bytes()
    monkeypatch.setenv("COMPANION_HOME", str(folder.with_name("no store")))
    assert quoted() == todays and (folder / "report.html").read_bytes() == page
    assert quoted(as_captured=True) == quoted() == captured


def test_the_same_words_read_again_are_no_second_version(folder):
    (app,) = build_report(capture_again(folder, digest="digest")).report.apps
    assert app.replaced == []


def test_a_run_with_no_stored_policy_keeps_the_sessions(folder):
    with open_session(capture_again(folder)) as session:
        session.add_app(AppRecord(APP))
        session.add_frame(frame(), SCREEN)
    build_report(folder)
    first, *_, fourth, fifth = exported(folder)["screens"]
    assert first["policy"] == fifth["policy"] == fourth["captured_policy"]
    assert first["policy"] != first["captured_policy"]


def test_a_wrong_correction_stops_a_report_and_not_a_capture(folder, monkeypatch):
    (folder / "corrections.toml").write_text(
        "[[correction]]\nscreen = 1\nmark = 1\ntype = 'e-mail'\n"
        "[[correction]]\nscreen = 1\nmark = 9\nremove = true\n"
        "[[correction]]\nscreen = 3\nremove = true\n"
    )
    with pytest.raises(CompanionError, match="line 4"):
        build_report(folder)
    monkeypatch.setattr("companion.jobs.capture.run.capture", lambda *_: capture_again(folder))
    done = CliRunner().invoke(capture_commands, ["capture", "--out", str(folder)])
    assert done.exit_code == 0 and "Line 4" in done.output and "Line 7" in done.output
    assert [screen["number"] for screen in exported(folder)["screens"]] == [1, 2, 4]
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert "2 corrections in corrections.toml could not be applied" in page
    assert "Changed by" not in page and str(folder) not in page


def test_corrections_reach_the_audit_and_every_export(folder):
    (folder / "corrections.toml").write_text(
        "[[correction]]\nscreen = 1\nmark = 2\ntype = 'phone'\n"
        "[[correction]]\nscreen = 3\nremove = true\n"
    )
    build_report(folder)
    assert gaps(folder) == ["voices", "phone"]
    assert [(r["screen"], r["type"], r["corrected"]) for r in rows(folder / "marks.csv")] == [
        ("1", "email", "False"),
        ("1", "phone", "True"),
        ("2", "voices", "False"),
    ]
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert 'id="s3"' not in page and "Left out on request: screen 3" in page


def test_csv_keeps_text_as_text_and_keeps_unread_screens(folder):
    build_report(folder)
    marks = rows(folder / "marks.csv")
    assert marks[0]["text"] == "'=1+1 \ufffd[2J é"
    assert (marks[-1]["screen"], marks[-1]["state"]) == ("3", "unreadable")
    birthday = rows(folder / "audit.csv")[1]
    assert (birthday["asked_on"], birthday["verdict"]) == ("1", "gap")


def test_a_damaged_screen_is_named_and_the_rest_reported(folder):
    (folder / "frames/0002.json").write_text("{")
    (folder / "frames/0003.png").write_text("not a picture")
    done = run("report", folder)
    assert done.returncode == 1 and "0002.json" in done.stderr and "0003.png" in done.stderr
    assert [screen["number"] for screen in exported(folder)["screens"]] == [1, 3]


def test_a_folder_that_is_no_session(tmp_path):
    done = run("report", tmp_path)
    assert done.returncode == 1 and "not a capture session" in done.stderr
    assert not any(tmp_path.iterdir())


def test_a_removed_screen_is_deleted_for_good_with_its_app(folder):
    with open_session(folder) as session:
        session.add_app(AppRecord("com.example.bank"))
        session.add_frame(frame(app="com.example.bank", owner="com.example.bank"), SCREEN)
    build_report(folder)
    (folder / "corrections.toml").write_text("[[correction]]\nscreen = 4\nremove = true\n")
    assert "--delete-removed" in run("report", folder, "--out", folder.with_name("out")).stderr
    assert run("report", folder, "--delete-removed").returncode == 0
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert not [p for p in files if "0004" in p.name or b"example.bank" in p.read_bytes()]
    assert gaps(folder) == ["voices", "birthday"]
    with open_session(folder) as session:
        assert session.add_frame(frame(), SCREEN) == 5


@pytest.mark.parametrize("number", [2, 3])
def test_a_screen_whose_files_were_deleted_by_hand(folder, number):
    (folder / "corrections.toml").write_text(f"[[correction]]\nscreen = {number}\nremove = true\n")
    for path in folder.glob(f"frames/000{number}.*"):
        path.unlink()
    built = build_report(folder)
    assert (built.report.screens, built.problems, built.undeleted) == (2, [], [])


@pytest.mark.parametrize("state", [ScreenState.READ, ScreenState.UNSUPPORTED_LANGUAGE])
def test_the_report_warns_of_a_language_that_blanking_does_not_know(tmp_path, state):
    with open_session(tmp_path) as session:
        session.add_frame(frame(state=state), SCREEN)
    page = build_report(tmp_path).page.read_text("utf-8")
    warnings = page.count("Blanking does not know")  # at the top, and by the screen
    assert warnings == (0 if state is ScreenState.READ else 2)
