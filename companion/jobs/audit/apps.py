"""Audits apps from what the phone and the store know of them."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from companion.core.audit import Acceptance, AppAudit, AuditInputs
from companion.core.errors import CompanionError
from companion.core.trackers import KitScan
from companion.jobs.audit.given_policy import given_policy
from companion.jobs.audit.installed import scan_installed
from companion.jobs.audit.results import Results, audit_each
from companion.jobs.policies.current import current_text
from companion.notes.audit.compare import audit_app
from companion.phone.adb.connect import connect
from companion.phone.adb.device import Phone
from companion.phone.apps import launchable_apps
from companion.phone.permissions import read_permissions
from companion.store.database import open_store
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore
from companion.store.scans import ScanStore


@contextmanager
def phone_for_audit(
    serial: str | None, direct: str | None, *, required: bool, notice: Callable[[str], None]
) -> Iterator[Phone | None]:
    """None where no phone answers, unless one is `required` or was named."""
    try:
        phone = connect(serial, direct)
    except CompanionError as error:
        if required or serial or direct:
            step = "To audit with no phone, give --apk, or add --no-phone."
            raise CompanionError(f"{error} {step}") from None
        notice(f"Going on without permissions. {error}")
        phone = None
    with phone or nullcontext():
        yield phone


def audit_apps(
    packages: Sequence[str],
    phone: Phone | None,
    *,
    policy: str | None = None,
    accepted: tuple[Acceptance, ...] = (),
    progress: Callable[[int, int], None] = lambda done, total: None,
    notice: Callable[[str], None] = lambda text: None,
) -> Results:
    """With no package: every app on the phone, or with no phone every app that has a policy."""
    with open_store() as db:
        policies = PolicyStore(db)
        apps = list(packages or (launchable_apps(phone) if phone else policies.packages()))
        if not apps:
            raise CompanionError(
                "There is no app to audit. Plug in a phone and run `companion policy sync`, or "
                "run `companion policy add PACKAGE`."
            )
        given = given_policy(policy, apps)

        def audit(app: str) -> AppAudit:
            progress(apps.index(app), len(apps))
            permissions = read_permissions(phone, app) if phone else None
            text = given or current_text(db, app)
            if text is None and permissions is None and packages:
                raise CompanionError(
                    f"{app} has no stored policy, and is on no connected phone. Check the name, "
                    f"or run: companion policy add {app}"
                )
            return audit_app(
                AuditInputs(
                    app,
                    text.policy if text else None,
                    permissions,
                    policies.data_safety(app),
                    ReviewStore(db).opinions(app),
                    scan=_scan(db, phone if permissions else None, app, notice),
                    blocks=tuple(text.blocks) if text else (),
                    accepted=accepted,
                )
            )

        return audit_each(apps, audit, rank=not packages)


def _scan(
    db: sqlite3.Connection, phone: Phone | None, app: str, notice: Callable[[str], None]
) -> KitScan | None:
    """Of the installed app, or with none the last one made."""
    if phone is None:
        return ScanStore(db).scan(app)
    try:
        return scan_installed(db, phone, app)
    except CompanionError as error:
        notice(f"Going on without the trackers of {app}. {error}")
        return None
