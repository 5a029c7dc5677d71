"""A letter to an app's publisher, from its stored policy. Nothing is sent."""

import sqlite3

from companion.core.policy import Right
from companion.jobs.policies.read import stored_policy
from companion.notes.letters import Letter, letter_for


def request_letter(db: sqlite3.Connection, package: str, request: Right) -> Letter:
    return letter_for(package, request, stored_policy(db, package).reading)
