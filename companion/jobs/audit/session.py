"""Audits the apps of a saved session. It needs no phone and no model."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from companion.core.audit import Acceptance, AppAudit
from companion.core.errors import CompanionError
from companion.jobs.audit.given_policy import given_policy
from companion.jobs.audit.results import AuditFailure, Results, audit_each
from companion.jobs.capture.session import SessionView
from companion.notes.audit.compare import audit_app


def audit_session(
    folder: Path,
    packages: Sequence[str],
    *,
    latest: bool = False,
    policy: str | None = None,
    accepted: tuple[Acceptance, ...] | None = None,
) -> Results:
    """`policy` and `accepted` take the place of the session's own."""
    view = SessionView(folder, latest=latest)
    known = {facts.app: facts for facts in view.facts()}
    if not known:
        raise CompanionError(f"{folder} holds no screen of a known app. Capture some first.")
    given = given_policy(policy, packages or list(known))

    def audit(app: str) -> AppAudit:
        if app not in known:
            raise CompanionError(f"{app} is not in this session. It holds: {', '.join(known)}.")
        inputs = known[app] if accepted is None else replace(known[app], accepted=accepted)
        if given:
            files = tuple(file for file in inputs.files if file.role != "policy")
            inputs = replace(inputs, policy=given.policy, blocks=tuple(given.blocks), files=files)
        return audit_app(inputs)

    results = audit_each(packages or list(known), audit, rank=not packages)
    return [*results, *(AuditFailure(None, problem) for problem in view.problems)]
