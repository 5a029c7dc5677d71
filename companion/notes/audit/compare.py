"""Compares what an app does with what its policy says. A finding is never an accusation."""

from collections.abc import Iterable, Sequence
from typing import Literal

from companion.core.audit import AppAudit, AuditInputs, Evidence, Finding, FindingKind, TypeAudit
from companion.core.data_safety import DECLARABLE_TYPES
from companion.core.datatypes import DataType
from companion.core.note import NoteStatus, status_of
from companion.core.policy import PolicyReading, Quote, Stance
from companion.notes.audit.permissions import permissions_for
from companion.notes.audit.signs import Sign, SignStrength, asks, signs_of

GAP_WEIGHTS = {
    FindingKind.DENIED: 4,
    FindingKind.NOT_IN_POLICY: 2,
    FindingKind.CONTRADICTION: 1,
    FindingKind.NOT_DECLARED: 1,
}
# What can be typed into a field and has a Data safety category of its own.
_DECLARABLE = (DataType.NAME, DataType.EMAIL, DataType.PHONE, DataType.ADDRESS)
_DENIED_NOUNS = {DataType.VOICES: "audio", DataType.PHOTOS: "photos"}


def audit_app(inputs: AuditInputs) -> AppAudit:
    reading = inputs.policy.reading if inputs.policy else None
    findings = [
        finding
        for data_type in DataType
        if reading and (finding := _finding(data_type, inputs, reading))
    ]
    findings.sort(key=lambda finding: list(FindingKind).index(finding.kind))
    sources: dict[Literal["screens", "permissions", "data_safety", "policy"], object] = {
        "screens": inputs.sightings,
        "permissions": inputs.permissions,
        "data_safety": inputs.data_safety,
        "policy": inputs.policy,
    }
    return AppAudit(
        inputs.app,
        inputs.permissions.app_version if inputs.permissions else None,
        reading.source if reading else None,
        tuple(name for name, source in sources.items() if source is not None),
        inputs.permissions.read_at if inputs.permissions else None,
        tuple(finding for finding in findings if finding.kind in GAP_WEIGHTS),
        tuple(finding for finding in findings if finding.kind not in GAP_WEIGHTS),
        tuple(_row(data_type, inputs, reading) for data_type in DataType),
        (),
    )


def ranked(audits: Iterable[AppAudit]) -> list[AppAudit]:
    """Apps with the most serious gaps first. Those with no policy come last, by permissions."""

    def order(audit: AppAudit) -> tuple[bool, int, int, int, str]:
        weight = sum(GAP_WEIGHTS[gap.kind] for gap in audit.gaps)
        return (
            audit.policy is None,
            -weight,
            -len(audit.unclear),
            -len(granted_permissions(audit)),
            audit.app,
        )

    return sorted(audits, key=order)


def granted_permissions(audit: AppAudit) -> list[str]:
    return [held.name for row in audit.types for held in row.permissions if held.granted]


def _row(data_type: DataType, inputs: AuditInputs, reading: PolicyReading | None) -> TypeAudit:
    seen = [s for s in inputs.sightings or () if s.context.type is data_type]
    asked = {s.screen for s in seen if asks(s)}
    return TypeAudit(
        data_type,
        tuple(sorted(asked)),
        tuple(sorted({s.screen for s in seen} - asked)),
        tuple(permissions_for(data_type, inputs.permissions)),
        _declared_as(data_type, inputs),
        status_of(reading.types.get(data_type, [])) if reading else NoteStatus.NO_POLICY,
        inputs.opinions.get(data_type),
    )


def _declared_as(
    data_type: DataType, inputs: AuditInputs
) -> tuple[Literal["collected", "shared"], ...] | None:
    if inputs.data_safety is None or data_type not in DECLARABLE_TYPES:
        return None
    found: list[Literal["collected", "shared"]] = []
    if any(data_type in entry.types for entry in inputs.data_safety.collected):
        found.append("collected")
    if any(data_type in entry.types for entry in inputs.data_safety.shared):
        found.append("shared")
    return tuple(found)


def _finding(data_type: DataType, inputs: AuditInputs, reading: PolicyReading) -> Finding | None:
    quotes = reading.types.get(data_type, [])
    practices = [quote for quote in quotes if quote.stance is Stance.PRACTICE]
    denials = [quote for quote in quotes if quote.stance is Stance.DENIAL]
    firm = [quote for quote in denials if not quote.limited_to]
    wider = reading.umbrellas.get(data_type, [])
    signs = signs_of(data_type, inputs)

    def finding(kind: FindingKind, text: str, *cited: Quote) -> Finding:
        evidence = [each for sign in signs for each in sign.evidence]
        evidence += [Evidence("policy", q.text, block=q.block, lead=q.lead) for q in cited]
        return Finding(data_type, kind, text[0].upper() + text[1:] + ".", tuple(evidence))

    if practices and firm:
        if own := [quote for quote in practices if quote.party == "app"]:
            text = f"the policy both denies and describes collecting your {data_type.noun}"
            return finding(FindingKind.CONTRADICTION, text, firm[0], own[0])
        text = f"the policy denies collecting your {data_type.noun}, but says that others get it"
        return finding(FindingKind.OTHER_PARTY, text, firm[0], practices[0])
    if practices and _undeclared(data_type, inputs, signs):
        text = (
            f"asks for your {data_type.noun}, and the policy describes collecting it; "
            "Play’s Data safety section does not list it"
        )
        return finding(FindingKind.NOT_DECLARED, text, practices[0])
    if practices or not signs:
        return None
    kind, policy_says, cited = _without_practice(data_type, firm or denials, wider)
    if signs[0].strength is SignStrength.ELSEWHERE:
        kind = FindingKind.OTHER_PARTY
        policy_says += ", which may not cover that page"
    elif signs[0].strength is SignStrength.HINTED:
        kind = FindingKind.WEAK_SIGN
    return finding(kind, f"{signs[0].text}; {policy_says}", *cited)


def _without_practice(
    data_type: DataType, denials: Sequence[Quote], wider: Sequence[Quote]
) -> tuple[FindingKind, str, Sequence[Quote]]:
    if denials and denials[0].limited_to:
        text = f"we found only a denial in the policy, limited to {denials[0].limited_to}"
        return FindingKind.LIMITED_DENIAL, text, [denials[0], *wider[:1]]
    if denials:
        text = f"the policy says that it does not collect {_DENIED_NOUNS.get(data_type, 'this')}"
        return FindingKind.DENIED, text, denials[:1]
    if wider:
        return FindingKind.WIDER_TERM, "we found only a wider term in the policy", wider[:1]
    return FindingKind.NOT_IN_POLICY, "we found nothing on it in the policy", ()


def _undeclared(data_type: DataType, inputs: AuditInputs, signs: Sequence[Sign]) -> bool:
    """True if a field asks for the type and Data safety omits it. A permission's use is not
    enough, as Play exempts data that stays on the phone."""
    asked = any(sign.strength is SignStrength.ASKED for sign in signs)
    return asked and data_type in _DECLARABLE and _declared_as(data_type, inputs) == ()
