"""Gathers what is known of apps, from a session or from the phone and the store, and audits it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from companion.core.audit import AppAudit, AppFacts
from companion.core.errors import CompanionError
from companion.core.policy import Policy
from companion.core.text import checked_package
from companion.jobs.capture.session import SessionView
from companion.jobs.policies.read import load_policy, stored_policy
from companion.notes.audit.compare import audit_app, ranked
from companion.phone.adb.apps import launchable_apps
from companion.phone.permissions import read_permissions
from companion.store.database import open_store
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore

if TYPE_CHECKING:
    from companion.phone.adb.device import Phone


class Failure(NamedTuple):
    app: str | None
    error: str


def audit_session(
    folder: Path, packages: Sequence[str], *, latest: bool = False, policy: str | None = None
) -> list[AppAudit | Failure]:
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
    return [*results, *(Failure(None, problem) for problem in view.problems)]


def audit_apps(
    packages: Sequence[str],
    phone: "Phone | None",
    *,
    policy: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[AppAudit | Failure]:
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
            return audit_app(AppFacts(app, own, permissions, policies.data_safety(app), opinions))

        return _each(apps, audit, rank=not packages)


def _given(policy: str | None, apps: Sequence[str]) -> Policy | None:
    if policy and len(apps) != 1:
        raise CompanionError("--policy is the policy of one app. Name that one PACKAGE too.")
    return load_policy(policy) if policy else None


def _each(
    apps: Sequence[str], audit: Callable[[str], AppAudit], *, rank: bool
) -> list[AppAudit | Failure]:
    """Named apps keep their order. One that fails does not stop the rest."""
    results: list[AppAudit | Failure] = []
    for app in apps:
        try:
            results.append(audit(checked_package(app)))
        except CompanionError as error:
            results.append(Failure(app, str(error)))
    if not rank:
        return results
    failures = [result for result in results if isinstance(result, Failure)]
    return [*ranked(result for result in results if isinstance(result, AppAudit)), *failures]
