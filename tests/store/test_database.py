import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.core.errors import CompanionError
from companion.store.database import FORMAT_VERSION, open_store, transaction
from companion.store.health import check_store

RELEASED = Path(__file__).with_name("store_v1.db")


def test_a_newer_store_is_refused_untouched(tmp_path):
    path = tmp_path / "companion.db"
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(CompanionError, match="newer companion"), open_store(path):
        pass
    assert path.read_bytes() == before


def test_a_damaged_store_is_named_and_kept(tmp_path):
    path = tmp_path / "companion.db"
    path.write_text("not a database " * 100)
    with pytest.raises(CompanionError, match="cannot be used"), open_store(path):
        pass
    assert path.read_text().startswith("not a database")


def test_an_interrupted_transaction_writes_nothing():
    with open_store() as db:
        db.execute("CREATE TABLE example (value)")
        with pytest.raises(KeyboardInterrupt), transaction(db):
            db.execute("INSERT INTO example VALUES (1)")
            raise KeyboardInterrupt
        assert db.execute("SELECT * FROM example").fetchall() == []


@pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits")
def test_only_its_owner_can_read_the_store(home):
    with open_store():
        assert (home / "companion.db").stat().st_mode & 0o077 == 0


def on_a_bad_disk(disk, home, *arguments):
    def no_space():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [sys.executable, "-B", "-m", "companion", *arguments]
    if disk == "read-only":
        for path in [*home.iterdir(), home]:
            path.chmod(0o500)
        if os.geteuid() == 0:  # root obeys permissions only where it is not root
            command = ["unshare", "--user", *command]
            if subprocess.run([*command[:2], "true"]).returncode:
                pytest.skip("user namespaces are switched off")
    limit = no_space if disk == "full" else None
    return subprocess.run(command, capture_output=True, text=True, preexec_fn=limit)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits")
@pytest.mark.parametrize("disk", ["full", "read-only"])
@pytest.mark.parametrize("stored", [True, False])
def test_on_a_bad_disk_reads_work_and_writes_say_why_not(home, disk, stored):
    if stored:
        shutil.copy(RELEASED, home / "companion.db")
    listed = on_a_bad_disk(disk, home, "policy", "list", "--json")
    assert (listed.returncode, "com.example.basket" in listed.stdout) == (0, stored)
    refused = on_a_bad_disk(disk, home, "mutes", "add", "com.example.shop")
    assert (refused.returncode, "free space" in refused.stderr) == (1, True)


def test_every_zeroed_page_that_holds_data_is_found(tmp_path):
    shutil.copy(RELEASED, path := tmp_path / "companion.db")
    with open_store(path) as db:
        db.execute("VACUUM")  # so that no page is a free one
        check_store(db)
        (size,) = db.execute("PRAGMA page_size").fetchone()
    whole = path.read_bytes()
    for start in range(0, len(whole), size):
        path.write_bytes(whole[:start] + bytes(size) + whole[start + size :])
        with pytest.raises(CompanionError, match="damaged"), open_store(path) as db:
            check_store(db)
