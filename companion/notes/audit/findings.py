"""The one finding, if any, on a data type. A finding is never an accusation."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from companion.core.audit import AuditInputs, Evidence, Finding, FindingKind
from companion.core.data_safety import DECLARABLE_TYPES
from companion.core.datatypes import DataType
from companion.core.permission import BACKGROUND_LOCATION
from companion.core.policy import Action, Fact, PolicyReading, Quote, Stance
from companion.notes.audit.denials import contradicts, limit_of, name_the_same_data
from companion.notes.audit.signs import Sign, SignStrength, signs_of
from companion.notes.cards.facts import fact_phrase

# What can be typed into a field and has a Data safety item of its own.
_TYPED_AND_DECLARABLE = (DataType.NAME, DataType.EMAIL, DataType.PHONE, DataType.ADDRESS)
_DENIED_NOUNS = {DataType.VOICES: "audio", DataType.PHOTOS: "photos"}


class _Difference(NamedTuple):
    kind: FindingKind
    text: str
    quotes: Sequence[Quote] = ()


def finding_on(data_type: DataType, inputs: AuditInputs) -> Finding | None:
    signs = signs_of(data_type, inputs)
    candidates = [_with_data_safety(data_type, inputs, signs)]
    if inputs.policy:
        reading = inputs.policy.reading
        candidates += [_with_policy(data_type, reading, signs), _in_background(reading, signs)]
    found = min(filter(None, candidates), key=lambda d: [*FindingKind].index(d.kind), default=None)
    if found is None:
        return None
    evidence = [each for sign in signs for each in sign.evidence]
    evidence += [Evidence("policy", q.text, block=q.block, lead=q.lead) for q in found.quotes]
    return Finding(data_type, found.kind, f"{found.text[0].upper()}{found.text[1:]}.", (*evidence,))


def declared_as(
    data_type: DataType, inputs: AuditInputs
) -> tuple[Literal["collected", "shared"], ...] | None:
    """None where there is no form, or the form has no item for the type."""
    if inputs.data_safety is None or data_type not in DECLARABLE_TYPES:
        return None
    found: list[Literal["collected", "shared"]] = []
    if any(data_type in entry.types for entry in inputs.data_safety.collected):
        found.append("collected")
    if any(data_type in entry.types for entry in inputs.data_safety.shared):
        found.append("shared")
    return tuple(found)


def _with_policy(
    data_type: DataType, reading: PolicyReading, signs: Sequence[Sign]
) -> _Difference | None:
    quotes = reading.types.get(data_type, [])
    denials = [quote for quote in quotes if quote.stance is Stance.DENIAL]
    if practices := [quote for quote in quotes if quote.stance is Stance.PRACTICE]:
        if not reading.has_claims:  # an old reading has no actions
            practices = [replace(quote, actions=(Action.COLLECTED,)) for quote in practices]
        return _within_policy(data_type, denials, practices)
    if not signs:
        return None
    kind, says, cited = _without_practice(data_type, denials, reading, signs)
    if signs[0].strength is SignStrength.ELSEWHERE:
        kind, says = FindingKind.OTHER_PARTY, f"{says}, which may not cover that page"
    elif signs[0].strength is SignStrength.HINTED:
        kind = FindingKind.WEAK_SIGN
    return _Difference(kind, f"{signs[0].text}; {says}", cited)


def _within_policy(
    data_type: DataType, denials: Sequence[Quote], practices: Sequence[Quote]
) -> _Difference | None:
    firm = [denial for denial in denials if limit_of(denial, data_type) is None]
    # Data that stays on the phone is not collected, so the two agree.
    taken = [practice for practice in practices if not practice.on_device]
    if not (firm and taken):
        return None
    for denial in firm:
        for practice in filter(contradicts, taken):
            if name_the_same_data(denial, practice):
                text = f"the policy both denies and describes collecting your {data_type.noun}"
                return _Difference(FindingKind.CONTRADICTION, text, (denial, practice))
    denies = f"the policy denies collecting your {data_type.noun}"
    if own := [practice for practice in taken if practice.party == "app"]:
        text = f"{denies}, and elsewhere may make an exception"
        return _Difference(FindingKind.LIMITED_DENIAL, text, (firm[0], own[0]))
    text = f"{denies}, but says that others get it"
    return _Difference(FindingKind.OTHER_PARTY, text, (firm[0], taken[0]))


def _without_practice(
    data_type: DataType, denials: Sequence[Quote], reading: PolicyReading, signs: Sequence[Sign]
) -> _Difference:
    wider = reading.umbrellas.get(data_type, [])[:1]
    limits = [limit_of(denial, data_type, signs) for denial in denials]
    if None in limits:
        text = f"the policy says that it does not collect {_DENIED_NOUNS.get(data_type, 'this')}"
        return _Difference(FindingKind.DENIED, text, [denials[limits.index(None)]])
    if denials:
        text = f"we found only a denial in the policy, limited to {limits[0]}"
        return _Difference(FindingKind.LIMITED_DENIAL, text, [denials[0], *wider])
    if wider:
        text = "we found only a wider term in the policy"
        return _Difference(FindingKind.WIDER_TERM, text, wider)
    return _Difference(FindingKind.NOT_IN_POLICY, "we found nothing on it in the policy")


def _in_background(reading: PolicyReading, signs: Sequence[Sign]) -> _Difference | None:
    """Describing location does not cover gathering it while the app is closed."""
    sign = next((sign for sign in signs if sign.permission == BACKGROUND_LOCATION), None)
    if sign is None:
        return None
    said = fact_phrase(Fact.BACKGROUND_LOCATION, reading)
    outcomes = {
        "no": (FindingKind.DENIED, "the policy says that it gets no location in the background"),
        "limited": (FindingKind.LIMITED_DENIAL, "the policy denies that, with limits"),
        "silent": (FindingKind.NOT_IN_POLICY, "we found nothing on background use in the policy"),
    }
    if said.answer not in outcomes:
        return None
    kind, says = outcomes[said.answer]
    return _Difference(kind, f"{sign.text}; {says}", list(filter(None, [said.phrase.quote])))


def _with_data_safety(
    data_type: DataType, inputs: AuditInputs, signs: Sequence[Sign]
) -> _Difference | None:
    """A field asks for the type and Data safety omits it. A permission's use is not enough, as
    Play exempts data that stays on the phone."""
    is_asked = any(sign.strength is SignStrength.ASKED for sign in signs)
    if (
        not (is_asked and data_type in _TYPED_AND_DECLARABLE)
        or declared_as(data_type, inputs) != ()
    ):
        return None
    asks, omits = f"asks for your {data_type.noun}", "Play’s Data safety section does not list it"
    if inputs.policy is None:
        return _Difference(FindingKind.NOT_DECLARED, f"{asks}; {omits}")
    quotes = inputs.policy.reading.types.get(data_type, [])
    if taken := [q for q in quotes if q.stance is Stance.PRACTICE and not q.on_device]:
        text = f"{asks}, and the policy describes collecting it; {omits}"
        return _Difference(FindingKind.NOT_DECLARED, text, taken[:1])
    return None
