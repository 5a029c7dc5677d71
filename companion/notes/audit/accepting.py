"""Known gaps. They are still shown, with their reasons, but fail no check."""

from typing import TypeVar

from msgspec.structs import replace

from companion.core.audit import Acceptance, AuditInputs, Finding, Tracker

Gap = TypeVar("Gap", Finding, Tracker)


def with_reason(gap: Gap, inputs: AuditInputs) -> Gap:
    reasons = (entry.reason for entry in inputs.accepted if covers(entry, gap, inputs.app))
    return replace(gap, accepted=next(reasons, None))


def covers(entry: Acceptance, gap: Finding | Tracker, app: str) -> bool:
    """The kind must match too, so that a silence that becomes a denial is a new gap."""
    if entry.app not in (None, app):
        return False
    if isinstance(gap, Finding):
        return (entry.kind, entry.type) == (gap.kind, gap.type)
    return (entry.kind, (entry.tracker or "").casefold()) == (gap.gap, gap.name.casefold())
