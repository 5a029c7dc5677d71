"""The commands that give answers, over a stand-in for the reader."""

import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.cli.main import app
from companion.cli.output import results
from companion.core.datatypes import DataType
from companion.jobs.policies import read
from companion.notes.cards.facts import FACTS
from companion.store.database import open_store
from tests import readings as say

SELLER, QUIET, CAREFUL = "com.example.seller", "com.example.quiet", "com.example.careful"


def policy(*arguments, status=0):
    done = CliRunner().invoke(app, ["policy", *map(str, arguments)])
    assert done.exit_code == status, (done.output, done.exception)
    return done


def words(*arguments):
    return " ".join(policy(*arguments).stdout.split())


def lines(*arguments, status=0):
    return list(map(json.loads, policy(*arguments, "--json", status=status).stdout.splitlines()))


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


def page(*sentences):
    opening = "<html><h1>Privacy policy</h1><p>We collect personal information when you sign up."
    return opening + "".join(f"<p>{text}</p>" for text in sentences)


@pytest.fixture(autouse=True)
def stand_in_reader(monkeypatch):
    monkeypatch.setattr(read, "read", say.read_document)


@pytest.fixture
def apps():
    with open_store() as db:
        say.store(db, SELLER, say.SELLS, say.PLACE, say.PLACE_SHARED)
        say.store(db, QUIET, "Hello.")
        say.store(db, CAREFUL, say.NO_SALE, say.NO_PLACE)


def test_compare_json_keeps_the_order_of_inputs_and_goes_on_after_a_bad_one(apps, tmp_path):
    (file := tmp_path / "p.html").write_text(page(say.AI))
    quiet, missing, from_file, seller = lines("compare", QUIET, "no.app", file, SELLER, status=1)
    assert (quiet["package"], quiet["facts"]) == (QUIET, {})
    assert quiet["types"] == dict.fromkeys(DataType, "silent")
    assert "neither a stored app nor a file" in missing["error"]
    assert (from_file["source"], from_file["facts"]["trains_ai"]["answer"]) == (str(file), "yes")
    assert seller["facts"]["sells"]["quotes"][0]["text"] == say.SELLS
    assert seller["types"]["location"] == "disclosed"


@pytest.mark.parametrize("width", [40, 80, 160])
def test_the_table_fits_the_terminal_with_every_heading_whole(apps, width, monkeypatch):
    monkeypatch.setattr(results, "_width", width)
    with open_store() as db:
        say.store(db, "com." + "long" * 30, "Hello.")
    table = policy("compare").stdout
    assert max(map(len, table.splitlines())) <= width
    assert all(each.label in table for each in (*FACTS.values(), *DataType))
    assert in_order(table, SELLER, QUIET, CAREFUL)
    assert f"{SELLER} 10 !yes ?" in " ".join(table.split())


def test_a_filter_quotes_its_matches_and_names_the_silent(apps):
    shown = words("compare", "--shared", "LOCATION", "--fact", "sells")
    assert in_order(shown, "1 of 3 apps", SELLER, say.SELLS, say.PLACE_SHARED, "No clear", QUIET)
    assert CAREFUL not in shown
    assert QUIET in policy("compare", "--type", "location", "--json").stderr


def test_the_spreadsheets_hold_answers_and_quotes(apps, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("=1+1.html").write_text(page(say.SELLS))
    policy("compare", "=1+1.html", QUIET, CAREFUL, "--fact", "sells", "--out", "out")
    answers, quotes = (
        list(csv.DictReader(Path("out", name).read_text(encoding="utf-8-sig").splitlines()))
        for name in ("compare.csv", "compare-quotes.csv")
    )
    assert [(row["app"], row["filter"], row["location"]) for row in answers] == [
        *(("'=1+1.html", "met", "Not stated"), (QUIET, "not ruled out", "Not stated"))
    ]
    assert (quotes[0]["answer"], quotes[0]["quote"]) == ("May sell your data", say.SELLS)


def test_compare_and_list_import_no_reader(apps):
    program = """
import sys
from companion.cli.main import app
for command in ("compare", "list"):
    app(["policy", command], standalone_mode=False)
sys.exit(len({"onnxruntime", "spacy", "numpy"} & set(sys.modules)))"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0


def test_a_released_store_is_not_read_yet_until_one_command(home):
    shutil.copy(Path(__file__).parents[2] / "store" / "store_v1.db", home / "companion.db")
    (before,) = lines("compare")
    assert (before["facts"], set(before["types"].values())) == (None, {"not_read"})
    for command in (["compare"], ["compare", "--fact", "sells"], ["list"]):
        assert in_order(words(*command), "Not read yet: 1 app", "companion policy reread")
    policy("reread")
    assert lines("compare")[0]["facts"] == {}
    assert "reread" not in words("compare")
    assert lines("list")[0]["version"] == 2


def test_list_explains_its_signs(apps):
    shown = words("list")
    assert f"{SELLER} ???????!?????????????" in shown
    assert in_order(shown, "in this order: Name, Birthday", "? Not stated")


def test_show_opens_with_the_facts_and_gives_each_answer_line(apps):
    assert in_order(
        words("show", SELLER),
        *("May sell your data", say.SELLS, "Not stated", "Trains AI"),
        *("Collected · Shared with advertisers", say.PLACE_SHARED, "We found nothing on: Name"),
    )


def test_a_contradicted_promise_is_shown_with_both_sides(tmp_path):
    with open_store() as db:
        say.store(db, SELLER, say.NO_SALE, say.PLACE_SOLD)
    assert in_order(words("show", SELLER), "with limits", say.NO_SALE, "also says", say.PLACE_SOLD)
    assert "~no" in words("compare", "--out", tmp_path)
    assert "It also says" in (tmp_path / "compare.html").read_text(encoding="utf-8")
    assert f"1 app: {SELLER}" in words("compare", "--fact", "sells")


def test_sync_and_diff_tell_facts_then_claims_then_the_rest(site):
    policy("add", SELLER, site.put("/", page(say.PLACE, say.NO_AI)), "--date", "2024-05-01")
    site.put("/", page("We moved to Oslo.", say.PLACE, say.PLACE_SHARED, say.AI))
    summary = words("sync", "--stored")
    assert in_order(summary, "Was Does not train AI", "Now May train AI", "with advertisers")
    assert in_order(
        words("diff", SELLER),
        *("dated 1 May 2024", "Now May train AI", "We [-will not-] {+may+} train"),
        *(say.PLACE_SHARED, "We moved to Oslo."),
    )
    (diff,) = lines("diff", SELLER)
    assert diff["facts"] == {"trains_ai": {"before": "no", "after": "yes"}}
    assert [say.NO_AI, say.AI] in [[each["old"], each["new"]] for each in diff["passages"]]
    policy("add", SELLER, site.url, "--date", "1 May", status=2)


def test_request(apps, tmp_path):
    (file := tmp_path / "p.html").write_text(page(say.DELETE, "Contact us at privacy@a.example."))
    policy("add", "com.example.shop", file)
    letter = words("request", "com.example.shop", "--delete")
    assert in_order(letter, "To: privacy@a.example", "Please delete", f"“{say.DELETE}”")
    assert "no contact address" in policy("request", QUIET, "--access").stderr
    policy("request", QUIET, status=2)
    policy("request", QUIET, "--access", "--delete", status=2)
