import shutil
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from companion.core.datatypes import DataType
from companion.simulator.frames import SAMPLE_APP
from tests.command import json_lines, run

SIGN_UP, POLICY = SAMPLE_APP / "01-sign-up.png", SAMPLE_APP / "policy.html"


def copy_frame(name, target, package=None):
    shutil.copy(SAMPLE_APP / f"{name}.png", target)
    tree = (SAMPLE_APP / f"{name}.xml").read_text(encoding="utf-8")
    tree = tree.replace("com.example.basket", package or "com.example.basket")
    target.with_suffix(".xml").write_text(tree, encoding="utf-8")
    return target


def test_each_input_gets_its_line_and_its_picture(tmp_path):
    (broken := tmp_path / "broken.png").write_text("no picture")
    Image.new("RGB", (720, 1560)).save(black := tmp_path / "black.webp")
    launcher = copy_frame("01-sign-up", tmp_path / "home.png", "net.oneplus.launcher")
    out = tmp_path / "mes écrans"
    done = run(
        "analyze", broken, SIGN_UP, black, launcher, "--policy", POLICY, "--out", out, "--json"
    )
    failed, form, unread, skipped = json_lines(done)
    assert done.returncode == 1
    assert "is not a PNG" in failed["error"]
    assert [each["state"] for each in (form, unread, skipped)] == ["read", "unreadable", "skipped"]
    assert unread["contexts"] == skipped["contexts"] == []
    notes = {note["type"]: note for note in form["notes"]}
    assert (notes["email"]["status"], notes["birthday"]["status"]) == ("disclosed", "silent")
    assert "email address" in notes["email"]["quotes"][0]["text"]
    assert Path(form["picture"]).parent == out
    pixels = np.asarray(Image.open(form["picture"]))
    assert (pixels == ImageColor.getrgb(DataType.EMAIL.color)).all(axis=2).any()


def test_the_stored_policy_is_that_of_the_screens_app_and_never_of_a_dialog(tmp_path):
    run("policy", "add", "com.example.basket", POLICY)
    dialog = copy_frame("03-permission", tmp_path / "dialog.png")
    form, alone = json_lines(run("analyze", SIGN_UP, dialog, "--json"))
    assert (form["app"], form["notes"][0]["status"]) == ("com.example.basket", "disclosed")
    assert (alone["app"], alone["notes"][0]["status"]) == (None, "no_policy")


def test_a_file_name_stays_text_and_no_picture_is_overwritten(tmp_path):
    picture = copy_frame("01-sign-up", tmp_path / "[bold]$(id) \x9b2J.png")
    done = run("analyze", picture, picture, "--out", tmp_path)
    assert "[bold]$(id)" in done.stdout
    assert "\x9b" not in done.stdout
    assert len(list(tmp_path.glob("*-marked*.png"))) == 2


def test_a_dropped_tree_is_reported_and_a_field_with_no_words_is_no_icon(tmp_path):
    for name in ("field", "cut"):
        Image.new("RGB", (720, 1280), "white").save(tmp_path / f"{name}.png")
    dump = """<hierarchy><node package="a.b" bounds="[0,0][720,1280]"><node text="Email address"
      class="android.widget.EditText" bounds="[48,300][672,400]"/></node></hierarchy>"""
    (tmp_path / "field.xml").write_text(dump)
    (tmp_path / "cut.xml").write_text(dump[:90])
    printed = run("analyze", tmp_path).stdout
    assert "cut.xml was left out" in printed
    assert "On screen: a field" in printed
    cut, field = json_lines(run("analyze", tmp_path, "--json"))
    assert "broken XML" in cut["tree_error"]
    assert (cut["notices"][0], field["tree_error"]) == (cut["tree_error"], None)


def test_wrong_usage_and_an_unknown_app():
    assert run("analyze", SIGN_UP, "--policy", POLICY, "--app", "a.b").returncode == 2
    done = run("analyze", SIGN_UP, "--app", "com.example.other")
    assert (done.returncode, done.stdout) == (1, "")
    assert "companion policy add com.example.other" in done.stderr
