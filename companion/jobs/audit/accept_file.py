"""The file of known gaps that `--accept` names."""

import tomllib
from pathlib import Path

import msgspec

from companion.core.audit import Acceptance, FindingKind
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.text import decode
from companion.files.inputs import read_input
from companion.notes.audit.compare import GAP_WEIGHTS

_MAX_BYTES = 1 << 20
_OF_TRACKERS = (FindingKind.TRACKER_DENIED, FindingKind.TRACKER_NOT_NAMED)
_FORM = (
    "Each gap is an [[accept]] table with a reason, a kind, and a type or a tracker. "
    f"Kinds: {' '.join(GAP_WEIGHTS)}. Types: {' '.join(DataType)}."
)


class _File(msgspec.Struct, forbid_unknown_fields=True):
    accept: list[object] = []


def read_accepted(path: Path) -> tuple[Acceptance, ...]:
    text = "\n".join(decode(read_input(path, _MAX_BYTES)).splitlines())
    try:
        tables = msgspec.convert(tomllib.loads(text), _File).accept
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise CompanionError(f"{path}: {error}. {_FORM}") from None
    return tuple(_entry(table, f"{path}, entry {n}") for n, table in enumerate(tables, 1))


def _entry(table: object, place: str) -> Acceptance:
    try:
        entry = msgspec.convert(table, Acceptance)
    except msgspec.ValidationError as error:
        raise CompanionError(f"{place}: {error}. {_FORM}") from None
    subject = "tracker" if entry.kind in _OF_TRACKERS else "type"
    if entry.kind not in GAP_WEIGHTS:
        raise CompanionError(f"{place}: {entry.kind} is no gap, and fails no check. Take it out.")
    if not getattr(entry, subject) or (entry.type and entry.tracker):
        raise CompanionError(f"{place}: {entry.kind} takes a {subject}, and only that. {_FORM}")
    if not entry.reason.strip():
        raise CompanionError(f"{place} has no reason. Say why this gap is accepted.")
    return entry
