"""The policy that `--policy` names, which is read and not stored."""

from collections.abc import Sequence

from companion.core.errors import CompanionError
from companion.store.policies import StoredText


def given_policy(file_or_url: str | None, apps: Sequence[str]) -> StoredText | None:
    if not file_or_url:
        return None
    if len(apps) != 1:
        raise CompanionError("--policy is the policy of one app. Name that one PACKAGE too.")
    from companion.jobs.policies.read import load_text

    return load_text(file_or_url)[1]
