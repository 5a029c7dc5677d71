from typer.testing import CliRunner

from companion.cli import mutes
from companion.store.database import open_store
from companion.store.mutes import Mute, MuteKind, MuteStore
from tests.command import json_lines, run

SHOP, BANK = "com.example.shop", "com.example.bank"


def test_mutes_are_added_listed_and_undone():
    assert "Nothing is paused" in run("mutes").stderr
    run("mutes", "add", BANK)
    run("mutes", "add", SHOP, "--type", "email")
    assert f"{SHOP}  hidden   email" in run("mutes").stdout
    assert run("mutes", "undo").returncode == 2
    assert run("mutes", "undo", SHOP, "--type", "phone").returncode == 1
    assert "Undid 1 mute." in run("mutes", "undo", SHOP).stderr
    assert json_lines(run("mutes", "--json")) == [{"kind": "ignored", "app": BANK, "type": None}]


def test_a_pause_covers_every_app_and_so_takes_no_package():
    for wrong in ([], ["--pause", SHOP], ["--pause", "--type", "email"], [SHOP, "--kind", "read"]):
        assert CliRunner().invoke(mutes.app, ["add", *wrong]).exit_code == 2
    for right in (["--pause"], ["--kind", "paused"]):
        assert CliRunner().invoke(mutes.app, ["add", *right]).exit_code == 0
        with open_store() as db:
            assert MuteStore(db).all() == [Mute(MuteKind.PAUSED)]
        assert CliRunner().invoke(mutes.app, ["undo", "--kind", "paused"]).exit_code == 0


def test_a_type_can_be_given_by_its_label():
    assert "Hiding financial" in run("mutes", "add", SHOP, "--type", "PAYMENT").stderr
    done = run("mutes", "add", SHOP, "--type", "shoes")
    assert done.returncode == 2 and "device_id" in done.stderr


def test_a_bad_package_name_is_refused():
    done = run("mutes", "add", "shop'; DROP TABLE mutes")
    assert done.returncode == 1
    assert "not an Android package name" in done.stderr
