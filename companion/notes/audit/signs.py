"""The signs that an app handles a data type, each in neutral words and with its evidence."""

from collections.abc import Iterator
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple

from companion.core.audit import AuditInputs, Evidence, Sighting
from companion.core.context import Context
from companion.core.data_safety import DataSafety, DataSafetyEntry
from companion.core.datatypes import DataType
from companion.core.permission import Permission
from companion.notes.audit.permissions import ago, describe, permissions_for

_SCREENS_CITED = 3
_USED = {
    "location": "read your location",
    "contacts": "read your contacts",
    "phone number": "read your phone number",
    "photos": "read your photos",
    "calendar": "read your calendar",
    "call log": "read your call log",
    "SMS": "read your text messages",
    "camera": "used the camera",
    "microphone": "used the microphone",
}


class SignStrength(IntEnum):
    """The strongest first. Those after REQUESTED are too weak to make a gap."""

    USED = 0
    ASKED = 1
    DECLARED = 2
    GRANTED = 3
    REQUESTED = 4
    ELSEWHERE = 5
    HINTED = 6


class Sign(NamedTuple):
    strength: SignStrength
    text: str  # completes "The app ..."
    evidence: tuple[Evidence, ...]
    permission: str | None = None  # its name, where the sign is one


def signs_of(data_type: DataType, inputs: AuditInputs) -> list[Sign]:
    found = [
        *_on_screen(data_type, inputs),
        *_granted(data_type, inputs),
        *_declared(data_type, inputs),
    ]
    return sorted(found, key=lambda sign: sign.strength)


def _on_screen(data_type: DataType, inputs: AuditInputs) -> Iterator[Sign]:
    seen = [s for s in inputs.sightings or () if s.context.type is data_type]
    own = [s for s in seen if s.elsewhere is None]
    if asked := [s for s in own if asks(s)]:
        yield Sign(SignStrength.ASKED, f"asks for your {data_type.noun}", _cited(asked))
    elif own:
        yield Sign(
            SignStrength.HINTED, f"shows a feature tied to your {data_type.noun}", _cited(own)
        )
    if others := [s for s in seen if s.elsewhere and s.context.asks]:
        text = f"opened {others[0].elsewhere}, which asks for your {data_type.noun}"
        yield Sign(SignStrength.ELSEWHERE, text, _cited(others))


def asks(sighting: Sighting) -> bool:
    """True for the app's own inputs and prompts; never for another party's page."""
    return sighting.context.asks and sighting.elsewhere is None


def _cited(sightings: list[Sighting]) -> tuple[Evidence, ...]:
    """For each screen, its first mark that has words, or else its first."""
    ranked = sorted(sightings, key=lambda sighting: not sighting.context.text)
    by_screen = {s.screen: s.context for s in reversed(ranked)}
    return tuple(
        Evidence("screen", f"“{c.text}”" if c.text else _wordless(c), n)
        for n, c in sorted(by_screen.items())[:_SCREENS_CITED]
    )


def _wordless(context: Context) -> str:
    return "An icon" if context.kind == "icon" else "A field" if context.asks else "A marked area"


def _granted(data_type: DataType, inputs: AuditInputs) -> Iterator[Sign]:
    if inputs.permissions is None:
        return
    now = inputs.permissions.read_at
    for permission in permissions_for(data_type, inputs.permissions):
        name = permission.name
        if permission.broad:
            strength, text = (
                SignStrength.HINTED,
                f"requests the {name} permission, which need not reach your {data_type.noun}",
            )
        elif permission.last_used:
            verb = _USED.get(name, f"used the {name} permission")
            strength, text = SignStrength.USED, f"{verb} {ago(permission.last_used, now)}"
        elif permission.granted:
            strength, text = SignStrength.GRANTED, f"has the {name} permission"
        else:
            strength, text = SignStrength.REQUESTED, f"requests the {name} permission"
        yield Sign(strength, text, (permission_evidence(permission, now),), name)


def permission_evidence(permission: Permission, now: datetime) -> Evidence:
    names = ", ".join(full.rpartition(".")[2] for full in permission.android_names)
    return Evidence("permission", f"{describe(permission, now)} ({names})")


def _declared(data_type: DataType, inputs: AuditInputs) -> Iterator[Sign]:
    for verb, entry, evidence in declared_entries(inputs.data_safety):
        if data_type in entry.types:
            text = f"declares on Play that it {verb} “{entry.name}”"
            yield Sign(SignStrength.DECLARED, text, (evidence,))


def declared_entries(form: DataSafety | None) -> Iterator[tuple[str, DataSafetyEntry, Evidence]]:
    """Each with its verb, "collects" or "shares"."""
    lists = {"collects": form.collected, "shares": form.shared} if form else {}
    for verb, entries in lists.items():
        for entry in entries:
            purposes = f", for {entry.purposes.lower()}" if entry.purposes else ""
            text = f"{verb.capitalize()} “{entry.name}”{purposes}"
            yield verb, entry, Evidence("data_safety", text)
