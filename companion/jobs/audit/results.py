"""What an audit of several apps gives, and whether that passes a check."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from companion.core.audit import Acceptance, AppAudit
from companion.core.errors import CompanionError
from companion.core.text import checked_package, counted
from companion.notes.audit.accepting import covers
from companion.notes.audit.compare import ranked
from companion.notes.audit.table import other_app


class AuditFailure(Struct, frozen=True):
    app: str | None
    error: str


Results = list[AppAudit | AuditFailure]


class Verdict(NamedTuple):
    failed: bool
    reasons: list[str]  # those that `fail_on_gap` adds; a failure has its own message
    unused: list[Acceptance]  # accepted gaps that were not found


def audit_each(apps: Sequence[str], audit: Callable[[str], AppAudit], *, rank: bool) -> Results:
    """Named apps keep their order. One that fails does not stop the rest."""
    results: Results = []
    for app in apps:
        try:
            results.append(audit(checked_package(app)))
        except CompanionError as error:
            results.append(AuditFailure(app, str(error)))
    if not rank:
        return results
    failures = [result for result in results if isinstance(result, AuditFailure)]
    return [*ranked(result for result in results if isinstance(result, AppAudit)), *failures]


def judge(results: Results, accepted: Sequence[Acceptance] = (), *, fail_on_gap: bool) -> Verdict:
    """An app that could not be audited always fails the run."""
    audits = [result for result in results if isinstance(result, AppAudit)]
    reasons = list(_reasons(audits)) if fail_on_gap else []
    unused = [
        entry
        for entry in accepted
        if entry.app in (None, *(audit.app for audit in audits))
        and not any(covers(entry, gap, audit.app) for audit in audits for gap in audit.every_gap)
    ]
    return Verdict(bool(reasons) or len(audits) < len(results), reasons, unused)


def _reasons(audits: Sequence[AppAudit]) -> Iterator[str]:
    """An audit that could not look has no gaps, and must not pass for that."""
    if without := [audit.app for audit in audits if audit.policy is None]:
        yield f"no policy for {', '.join(without)}. Add one, or give --policy."
    for audit in audits:
        if audit.screens and not audit.screens.read:
            yield f"no screen of {audit.app} could be read. Give English screens of this app."
        elif audit.policy and not audit.is_comparison:
            yield (
                f"nothing was compared with the policy of {audit.app}. "
                "Give --screens, --apk, --manifest, --data-safety or --session, or plug in a phone."
            )
        if warning := other_app(audit):
            yield f"{warning} Check the file and the package's name."
    gaps = [gap for audit in audits for gap in audit.every_gap]
    if new := sum(gap.accepted is None for gap in gaps):
        yield f"{counted(new, 'new gap' if new < len(gaps) else 'gap')} found."
