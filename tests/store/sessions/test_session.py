import errno
import os
import sys
from dataclasses import replace

import pytest

from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.screen import Line, Node
from companion.files.frames import frame_info, list_frames, load_screen
from companion.store.sessions.corrections import Corrections
from companion.store.sessions.looks import alike, look_of
from companion.store.sessions.reader import Session
from companion.store.sessions.writer import open_session
from tests.sessions import APP, SCREEN, frame, write_session


@pytest.fixture
def folder(tmp_path):
    return write_session(tmp_path / "my sessión")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_analyze_and_simulate_can_read_it(folder):
    first = list_frames(folder)[0]
    assert (frame_info(first).owner, load_screen(first).nodes) == (APP, SCREEN.nodes)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_only_the_owner_can_read_it(tmp_path):
    tmp_path.chmod(0o755)
    write_session(tmp_path)
    assert not [path for path in (tmp_path, *tmp_path.rglob("*")) if path.stat().st_mode & 0o077]


def test_continuing_overwrites_nothing(folder):
    (folder / "frames/0004.json").write_text("left by a killed run")
    (folder / "corrections.toml").write_text("# mine")
    before = contents(folder)
    with open_session(folder) as session:
        assert session.add_frame(frame(), SCREEN) == 5
    assert before.items() <= contents(folder).items()
    assert Session(folder).numbers() == [1, 2, 3, 5]


@pytest.mark.parametrize("failing_call", [1, 3, 5])
def test_a_full_disk_leaves_no_half_frame(folder, monkeypatch, failing_call):
    calls = iter(range(1, 99))

    def fsync(_):
        if next(calls) >= failing_call:
            raise OSError(errno.ENOSPC, "No space left on device")

    with open_session(folder) as session, pytest.raises(OSError):
        monkeypatch.setattr(os, "fsync", fsync)
        session.add_frame(frame(), SCREEN)
    assert Session(folder).numbers() == [1, 2, 3]
    assert not list(folder.rglob("*.part"))


def test_a_second_capture_is_turned_away(folder):
    with open_session(folder), pytest.raises(CompanionError, match="Another capture"):
        open_session(folder).__enter__()


def test_a_newer_session_is_refused_untouched(tmp_path):
    (tmp_path / "session.json").write_text('{"format": 2, "new": true}')
    before = contents(tmp_path)
    for attempt in (lambda: Session(tmp_path), open_session(tmp_path).__enter__):
        with pytest.raises(CompanionError, match="newer companion"):
            attempt()
    assert contents(tmp_path) == before


def test_a_folder_of_other_files_is_not_taken_over(tmp_path):
    (tmp_path / "report.html").write_text("mine")
    with pytest.raises(CompanionError, match="new folder"):
        open_session(tmp_path).__enter__()
    assert [path.name for path in tmp_path.iterdir()] == ["report.html"]


def test_a_policy_key_is_never_a_path(folder):
    with open_session(folder) as session:
        number = session.add_frame(frame(policy="../session"), SCREEN)
    with pytest.raises(CompanionError, match="damaged"):
        Session(folder).frame(number)


def corrected(folder, text, encoding="utf-8"):
    (folder / "corrections.toml").write_bytes(text.encode(encoding))
    marks = Corrections(folder, {1, 2, 3}).marks(1, Session(folder).frame(1))
    return [(mark.number, mark.context.type, mark.corrected) for mark in marks]


def test_the_templates_own_examples_are_valid(folder):
    lines = (folder / "corrections.toml").read_text().splitlines()[3:]
    text = "\r\n".join(line[2:] for line in lines).replace("[64, 410, 1016, 540]", "[1, 2, 30, 40]")
    text = text.replace("screen = 3", "screen = 1").replace("screen = 4", "screen = 1")
    assert corrected(folder, text, "utf-16") == [(1, "address", True), (3, "phone", True)]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("screen = 9\nmark = 1\nasks = false", "line 2: there is no screen 9"),
        ("screen = 9\nremove = true", "no screen 9"),
        ("screen = 1\nmark = 7\nremove = true", "line 3: screen 1 has no mark 7"),
        ("screen = 1\nmark = 1\ntype = 'e-mail'", "line 4: 'e-mail' is not.*email.*device_id"),
        ("screen = 1\nmark = 1\ntype = 3", "line 4: that is not a data type.*device_id"),
        ("screen = 1\nmark = 1\nasks = 'yes'", "line 4: `asks` is wrong"),
        ("screen = 1\nmark = 1\nbox = [\n1, 2,\n'3', 4]", "line 4: `box` is wrong"),
        ("screen = 1\nmark = 1\ntext = 'open", "line 4"),
        ("mark = 1\nremove = true", "line 1.*screen"),
        ("screen = 1\nremove = true\n[[corection]]\nscreen = 2", "line 4: `corection`"),
        ("screen = 1\nmark = 1\nremoev = true", "line 4: `remoev`.*remove"),
        ("screen = 1\ntype = 'email'\nremove = true", "either remove or change"),
        ("screen = 1\ntype = 'email'", "needs a type and a box"),
        ("screen = 1\ntype = 'email'\nbox = [900, 900, 950, 950]", "covers nothing"),
        ("screen = 1\ntype = email", "line 3.*quotes.*device_id"),
    ],
)
def test_a_wrong_correction_is_named(folder, lines, cause):
    with pytest.raises(CompanionError, match=f"corrections.toml.*{cause}"):
        corrected(folder, f"[[correction]]\n{lines}")


def test_corrections_may_be_inline_tables(folder):
    text = "correction = [\n{screen = 1, mark = 1, remove = true},\n]"
    assert corrected(folder, text) == [(2, "birthday", False)]


@pytest.mark.parametrize("lines", ["screen = 2\nremoev = true", "screen = 2\nremove = yes"])
def test_a_wrong_correction_that_may_hide_a_screen_is_never_skipped(folder, lines):
    (folder / "corrections.toml").write_text(f"[[correction]]\n{lines}")
    with pytest.raises(CompanionError, match="line 3"):
        Corrections(folder, {1, 2, 3}, skip_wrong=True)


def showing(text, dark_rows=slice(0)):
    image = SCREEN.image.copy()
    image[dark_rows] = 0
    return look_of(replace(SCREEN, nodes=(Node(SCREEN.box, text=text),), image=image))


def test_near_duplicates():
    assert alike(showing("Resend in 30 s"), showing("Resend in 9 s", slice(100, 108)))
    assert alike(showing(""), showing("", slice(0, 8)))  # the status bar
    assert not alike(showing("Your name"), showing("Your email"))
    assert not alike(showing("Map"), showing("Map", slice(60, 160)))
    assert not alike(showing(""), showing("", slice(100, 108)))


def test_steps_whose_words_are_only_in_the_picture_are_different_screens():
    page, line = Box(0, 40, 108, 234), Box(8, 60, 100, 70)

    def step(words, view):
        nodes = (Node(Box(0, 20, 108, 30), text="Sign up"), view)
        return look_of(replace(SCREEN, nodes=nodes), [Line(line, words)])

    web, banner = Node(page, class_name="WebView"), Node(line, class_name="ImageView")
    assert not alike(step("Email address", web), step("Card number", web))
    assert alike(step("Resend in 30", web), step("Resend in 9", web))
    assert alike(step("Spring sale", banner), step("Fresh bread", banner))
