"""What changed between two stored versions of a policy."""

import sqlite3

from companion.core.errors import CompanionError
from companion.jobs.policies.read import stored_text
from companion.notes.changes.diff import Diff, diff_of


def diff_policy(
    db: sqlite3.Connection, package: str, old: int | None = None, new: int | None = None
) -> Diff | None:
    """By default the newest version against the one before it. None if there is only one.

    Today's reader reads both, so that an upgrade never looks like a change in the policy.
    """
    after = stored_text(db, package, new)
    if old is None and after.policy.version == 1:
        if new is None:
            return None
        raise CompanionError("Version 1 has none before it. Name another with --from.")
    return diff_of(package, stored_text(db, package, old or after.policy.version - 1), after)
