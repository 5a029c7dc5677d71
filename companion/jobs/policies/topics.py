"""A stored policy sorted into APPSI-139's topics."""

import sqlite3

from companion.core.policy import Policy, Quote
from companion.jobs.policies.read import stored_text
from companion.policy.views import topics


def quotes_by_topic(db: sqlite3.Connection, package: str, policy: Policy) -> dict[str, list[Quote]]:
    return topics.quotes_by_topic(stored_text(db, package, policy.version).blocks)
