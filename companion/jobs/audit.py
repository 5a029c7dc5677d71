"""Gathers what is known of apps, from a session or from the phone and the store, and audits it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.core.audit import AppAudit, AuditInputs
from companion.core.errors import CompanionError
from companion.core.policy import Policy
from companion.core.text import checked_package, counted
from companion.jobs.capture.session import SessionView
from companion.jobs.policies.read import load_policy, stored_policy
from companion.notes.audit.compare import audit_app, ranked
from companion.phone.adb.connect import connect
from companion.phone.adb.device import Phone
from companion.phone.apps import launchable_apps
from companion.phone.permissions import read_permissions
from companion.store.database import open_store
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore


class AuditFailure(Struct, frozen=True):
    app: str | None
    error: str


class Verdict(NamedTuple):
    failed: bool
    reasons: list[str]  # those that `fail_on_gap` adds; a failure has its own message


def judge(results: Sequence[AppAudit | AuditFailure], *, fail_on_gap: bool) -> Verdict:
    """An app that could not be audited always fails the run."""
    audits = [result for result in results if isinstance(result, AppAudit)]
    reasons = []
    if fail_on_gap:
        # An app with no policy has no gaps, but must not pass for that.
        if without := [audit.app for audit in audits if audit.policy is None]:
            reasons.append(f"no policy for {', '.join(without)}. Add one, or give --policy.")
        if gaps := sum(len(audit.gaps) for audit in audits):
            reasons.append(f"{counted(gaps, 'gap')} found.")
    return Verdict(bool(reasons) or len(audits) < len(results), reasons)


@contextmanager
def phone_for_audit(
    serial: str | None, direct: str | None, *, required: bool, notice: Callable[[str], None]
) -> Iterator[Phone | None]:
    """None where no phone answers, unless one is `required` or was named."""
    try:
        phone = connect(serial, direct)
    except CompanionError as error:
        if required or serial or direct:
            raise CompanionError(f"{error} To audit without permissions, add --no-phone.") from None
        notice(f"Going on without permissions. {error}")
        phone = None
    with phone or nullcontext():
        yield phone


def audit_session(
    folder: Path, packages: Sequence[str], *, latest: bool = False, policy: str | None = None
) -> list[AppAudit | AuditFailure]:
    """As the session was captured: it needs no phone and no model."""
    view = SessionView(folder, latest=latest)
    known = {facts.app: facts for facts in view.facts()}
    if not known:
        raise CompanionError(f"{folder} holds no screen of a known app. Capture some first.")
    given = _given(policy, packages or list(known))

    def audit(app: str) -> AppAudit:
        if app not in known:
            raise CompanionError(f"{app} is not in this session. It holds: {', '.join(known)}.")
        return audit_app(replace(known[app], policy=given or known[app].policy))

    results = _each(packages or list(known), audit, rank=not packages)
    return [*results, *(AuditFailure(None, problem) for problem in view.problems)]


def audit_apps(
    packages: Sequence[str],
    phone: Phone | None,
    *,
    policy: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[AppAudit | AuditFailure]:
    """With no package: every app on the phone, or with no phone every app that has a policy."""
    with open_store() as db:
        policies = PolicyStore(db)
        stored = policies.packages()
        apps = list(packages or (launchable_apps(phone) if phone else stored))
        if not apps:
            raise CompanionError(
                "There is no app to audit. Plug in a phone and run `companion policy sync`, or "
                "run `companion policy add PACKAGE`."
            )
        given = _given(policy, apps)

        def audit(app: str) -> AppAudit:
            progress(apps.index(app), len(apps))
            permissions = read_permissions(phone, app) if phone else None
            own = given or (stored_policy(db, app) if app in stored else None)
            if own is None and permissions is None and packages:
                raise CompanionError(
                    f"{app} has no stored policy, and is on no connected phone. Check the name, "
                    f"or run: companion policy add {app}"
                )
            opinions = ReviewStore(db).opinions(app)
            return audit_app(
                AuditInputs(app, own, permissions, policies.data_safety(app), opinions)
            )

        return _each(apps, audit, rank=not packages)


def _given(policy: str | None, apps: Sequence[str]) -> Policy | None:
    if policy and len(apps) != 1:
        raise CompanionError("--policy is the policy of one app. Name that one PACKAGE too.")
    return load_policy(policy) if policy else None


def _each(
    apps: Sequence[str], audit: Callable[[str], AppAudit], *, rank: bool
) -> list[AppAudit | AuditFailure]:
    """Named apps keep their order. One that fails does not stop the rest."""
    results: list[AppAudit | AuditFailure] = []
    for app in apps:
        try:
            results.append(audit(checked_package(app)))
        except CompanionError as error:
            results.append(AuditFailure(app, str(error)))
    if not rank:
        return results
    failures = [result for result in results if isinstance(result, AuditFailure)]
    return [*ranked(result for result in results if isinstance(result, AppAudit)), *failures]
