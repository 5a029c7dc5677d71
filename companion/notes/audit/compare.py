"""Sets what an app does beside what its policy says."""

from collections.abc import Iterable, Iterator

from companion.core.audit import (
    AppAudit,
    AuditInputs,
    AuditSource,
    Evidence,
    FindingKind,
    TypeAudit,
)
from companion.core.data_safety import DECLARABLE_TYPES
from companion.core.datatypes import FIRST_TYPES, DataType
from companion.core.note import NoteStatus, status_of
from companion.core.permission import GUARDED_TYPES
from companion.core.trackers import ScanReach
from companion.notes.audit.accepting import with_reason
from companion.notes.audit.findings import declared_as, finding_on
from companion.notes.audit.permissions import permissions_for
from companion.notes.audit.signs import asks, declared_entries, permission_evidence
from companion.notes.audit.trackers import scan_note, trackers_in

GAP_WEIGHTS = {
    FindingKind.DENIED: 4,
    FindingKind.TRACKER_DENIED: 4,
    FindingKind.NOT_IN_POLICY: 2,
    FindingKind.CONTRADICTION: 1,
    FindingKind.NOT_DECLARED: 1,
    FindingKind.TRACKER_NOT_NAMED: 1,
}


def audit_app(inputs: AuditInputs) -> AppAudit:
    permissions, scan = inputs.permissions, inputs.scan
    reading = inputs.policy.reading if inputs.policy else None
    # An old session's reading was not searched for the later types, so its silence means nothing.
    audited = FIRST_TYPES if reading and not reading.has_claims else tuple(DataType)
    findings = sorted(
        filter(None, (finding_on(data_type, inputs) for data_type in audited)),
        key=lambda finding: list(FindingKind).index(finding.kind),
    )
    trackers = trackers_in(scan, inputs.blocks if reading else None) if scan else ()
    checked = tuple(_checked(inputs))
    visible = _visible_types(checked, inputs) & set(audited)
    return AppAudit(
        inputs.app,
        (permissions and permissions.app_version) or (scan.app_version if scan else None),
        reading.source if reading else None,
        checked,
        permissions.read_at if permissions and not permissions.from_manifest else None,
        tuple(with_reason(found, inputs) for found in findings if found.kind in GAP_WEIGHTS),
        tuple(found for found in findings if found.kind not in GAP_WEIGHTS),
        tuple(_row(data_type, inputs) for data_type in audited),
        tuple(data_type for data_type in DataType if data_type not in visible),
        tuple(with_reason(tracker, inputs) for tracker in trackers),
        scan.reach if scan else None,
        scan_note(scan) if scan else None,
        tuple(_untyped(inputs)),
        inputs.coverage,
        inputs.files,
    )


def ranked(audits: Iterable[AppAudit]) -> list[AppAudit]:
    """Apps with the most serious gaps first. Those with no policy come last, by permissions."""

    def order(audit: AppAudit) -> tuple[bool, int, int, int, str]:
        kinds = [*(gap.kind for gap in audit.gaps), *(t.gap for t in audit.trackers if t.gap)]
        return (
            audit.policy is None,
            -sum(GAP_WEIGHTS[kind] for kind in kinds),
            -len(audit.unclear),
            -len(granted_permissions(audit)),
            audit.app,
        )

    return sorted(audits, key=order)


def granted_permissions(audit: AppAudit) -> list[str]:
    names = (held.name for row in audit.types for held in row.permissions if held.granted)
    return list(dict.fromkeys(names))


def _checked(inputs: AuditInputs) -> Iterator[AuditSource]:
    if inputs.sightings is not None and (inputs.coverage is None or inputs.coverage.read):
        yield "screens"
    if inputs.permissions:
        yield "permissions"
    if inputs.scan and inputs.scan.reach is not ScanReach.MANIFEST:
        yield "trackers"
    if inputs.data_safety:
        yield "data_safety"
    if inputs.policy:
        yield "policy"


def _visible_types(checked: Iterable[AuditSource], inputs: AuditInputs) -> set[DataType]:
    """Those of which the checked sources could have shown a sign."""
    is_current = inputs.coverage is None or inputs.coverage.all_types
    shown: dict[AuditSource, Iterable[DataType]] = {
        "screens": DataType,
        "permissions": GUARDED_TYPES,
        "data_safety": DECLARABLE_TYPES,
    }
    visible = {data_type for source in checked for data_type in shown.get(source, ())}
    return visible if is_current else visible & set(FIRST_TYPES)


def _row(data_type: DataType, inputs: AuditInputs) -> TypeAudit:
    seen = [s for s in inputs.sightings or () if s.context.type is data_type]
    asked = {s.screen for s in seen if asks(s)}
    policy = inputs.policy
    return TypeAudit(
        data_type,
        tuple(sorted(asked)),
        tuple(sorted({s.screen for s in seen} - asked)),
        tuple(permissions_for(data_type, inputs.permissions)),
        declared_as(data_type, inputs),
        status_of(policy.reading.types.get(data_type, [])) if policy else NoteStatus.NO_POLICY,
        inputs.opinions.get(data_type),
    )


def _untyped(inputs: AuditInputs) -> Iterator[Evidence]:
    if inputs.permissions:
        for permission in permissions_for(None, inputs.permissions):
            yield permission_evidence(permission, inputs.permissions.read_at)
    for _, entry, evidence in declared_entries(inputs.data_safety):
        if not entry.types:
            yield evidence
