"""An app's policy for jobs that load the reader only if the stored reading is out of date."""

import sqlite3

from companion.jobs.policies.reader_id import reader_id
from companion.store.policies import PolicyStore, StoredText


def current_text(db: sqlite3.Connection, package: str) -> StoredText | None:
    """The newest version as today's reader reads it, or None where the app has no policy."""
    store = PolicyStore(db)
    if (reader := store.reader(package)) is None:
        return None
    if reader == reader_id():
        return store.text(package)
    from companion.jobs.policies.read import stored_text

    return stored_text(db, package)
