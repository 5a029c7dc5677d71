import json

import pytest
from typer.testing import CliRunner

from companion.cli.main import app
from companion.simulator.frames import SAMPLE_APP
from tests.command import json_lines, run
from tests.phones import simulated_phone
from tests.web import list_app

APP = "com.example.basket"
SAMPLE = SAMPLE_APP / "policy.html"
EMAIL = "We collect your email address to send you receipts."


def policy(*arguments, status=0):
    done = CliRunner().invoke(app, ["policy", *map(str, arguments)])
    assert done.exit_code == status, (done.output, done.exception)
    return " ".join(done.stdout.split())


@pytest.fixture
def add(tmp_path):
    def add(text):
        (file := tmp_path / "my pölicy.txt").write_text(text, encoding="utf-8")
        return policy("add", APP, file)

    return add


def test_read_gives_a_line_for_each_input_and_stores_nothing(tmp_path, home):
    done = run("policy", "read", tmp_path / "missing.html", SAMPLE, tmp_path, "--json")
    missing, read, folder = json_lines(done)
    assert done.returncode == 1
    assert "does not exist" in missing["error"]
    assert "is a folder" in folder["error"]
    assert read["source"] == str(SAMPLE)
    assert {"text", "lead", "heading", "stance"} <= set(read["types"]["email"][0])
    assert list(home.iterdir()) == []


def test_add_list_show_and_remove(add):
    assert "It speaks of: Email." in add(EMAIL)
    assert json.loads(policy("list", "--json"))["types"] == ["email"]
    assert "my pölicy.txt" in policy("list")
    assert EMAIL in policy("show", APP)
    assert "We found nothing on: Name" in policy("show", APP)
    assert "We found nothing on this by name" in policy("show", APP, "--type", "location")
    policy("remove", "not.stored", APP, status=1)
    assert policy("list", "--json") == ""


def test_show_by_topic():
    policy("add", APP, SAMPLE)
    topics = json.loads(policy("show", APP, "--by", "topic", "--json"))["topics"]
    assert {"first_party_collection", "third_party_sharing"} <= set(topics)
    assert "Who else" in policy("show", APP, "--by", "topic")


def test_ask(add):
    add(EMAIL)
    assert EMAIL in policy("ask", APP, "Do they collect my email address?")
    assert "We found no answer" in policy("ask", APP, "Who won the football match?")


def test_ask_gives_a_line_for_each_question_and_says_a_fact_in_fixed_words(add):
    add(f"{EMAIL} We do not sell your personal information.")
    questions = ["Do they sell my data?", "Who won the football match?"]
    sells, match = json_lines(run("policy", "ask", APP, *questions, "--json"))
    assert (sells["fact"]["name"], sells["fact"]["answer"]) == ("sells", "no")
    assert match == {"package": APP, "question": questions[1], "quotes": [], "fact": None}
    assert "(our words): Does not sell your data." in policy("ask", APP, questions[0])


def test_diff_marks_the_changed_words(add):
    add(EMAIL)
    add(EMAIL.replace("receipts", "adverts"))
    assert "send you [-receipts.-] {+adverts.+}" in policy("diff", APP)


def test_markup_and_escapes_stay_text(add):
    add("We collect your email address [bold]here[/bold] :smile: \x1b]0;title\x07 to contact you.")
    shown = policy("show", APP)
    assert "[bold]here[/bold] :smile:" in shown
    assert "\x1b" not in shown


def test_export_and_import(add, tmp_path):
    add(EMAIL)
    policy("export", tmp_path / "all.gz")
    policy("remove", APP)
    policy("import", tmp_path / "all.gz")
    assert EMAIL in policy("show", APP)


def test_sync_covers_the_phones_apps(play_site, all_public):
    list_app(play_site, APP, play_site.put("/privacy", f"<html><p>{EMAIL}"))
    with simulated_phone():
        assert policy("sync").endswith("1 of 1 covered")
    summary = policy("sync", "--stored", "com.example.gone", status=1)
    assert "com.example.gone is not on Google Play. Check the name" in summary
    assert summary.endswith("1 of 2 covered")


def test_country_chooses_the_play_store(play_site, all_public):
    list_app(play_site, APP, play_site.put("/privacy", f"<html><p>{EMAIL}"), place="&gl=in")
    assert "--country" in policy("sync", APP, status=1)
    assert "Added" in policy("add", APP, "--country", "IN")
    assert policy("sync", APP, "--country", "in").endswith("1 of 1 covered")
    policy("sync", APP, "--country", "India", status=2)
