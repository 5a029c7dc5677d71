import os
import sqlite3
from contextlib import closing

import pytest

from companion.core.errors import CompanionError
from companion.store.database import FORMAT_VERSION, open_store, transaction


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
