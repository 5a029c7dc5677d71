"""An app's screens, permissions, Data safety section and policy, side by side."""

from datetime import datetime
from enum import StrEnum
from typing import Literal

import msgspec

from companion.core.context import Context
from companion.core.data_safety import DataSafety
from companion.core.datatypes import DataType
from companion.core.note import NoteStatus, Opinions
from companion.core.permission import AppPermissions, Permission
from companion.core.policy import Policy


class Sighting(msgspec.Struct, frozen=True):
    """A context on one screen of a capture session."""

    screen: int
    context: Context
    elsewhere: str | None = None  # the site or other app that drew it; None if the app did


class AuditInputs(msgspec.Struct, frozen=True):
    """All that an audit draws on. None always means "not checked", never "nothing"."""

    app: str
    policy: Policy | None = None
    permissions: AppPermissions | None = None
    data_safety: DataSafety | None = None
    opinions: dict[DataType, Opinions] = {}
    sightings: tuple[Sighting, ...] | None = None


class FindingKind(StrEnum):
    # Gaps, the weightiest first.
    DENIED = "denied"
    NOT_IN_POLICY = "not_in_policy"
    CONTRADICTION = "contradiction"
    NOT_DECLARED = "not_declared"
    # Unclear cases, which are shown but are no gaps.
    LIMITED_DENIAL = "limited_denial"
    WIDER_TERM = "wider_term"
    OTHER_PARTY = "other_party"
    WEAK_SIGN = "weak_sign"


class Evidence(msgspec.Struct, frozen=True, omit_defaults=True):
    source: Literal["screen", "permission", "data_safety", "policy"]
    text: str
    screen: int | None = None
    block: int | None = None  # its position in the policy
    lead: str | None = None


class Finding(msgspec.Struct, frozen=True):
    """A gap or an unclear case: the app and its policy may differ on one data type."""

    type: DataType
    kind: FindingKind
    text: str
    evidence: tuple[Evidence, ...]


class TypeAudit(msgspec.Struct, frozen=True):
    """What each source says of one data type."""

    type: DataType
    asked_on: tuple[int, ...]  # the screens with an input or a prompt of the app's own
    shown_on: tuple[int, ...]  # those with only an icon or a mention, or another party's request
    permissions: tuple[Permission, ...]
    data_safety: tuple[Literal["collected", "shared"], ...] | None
    policy: NoteStatus
    reviews: Opinions | None


class AppAudit(msgspec.Struct, frozen=True):
    app: str
    app_version: str | None
    policy: str | None  # the policy's file or address
    checked: tuple[Literal["screens", "permissions", "data_safety", "policy"], ...]
    permissions_read_at: datetime | None
    gaps: tuple[Finding, ...]
    unclear: tuple[Finding, ...]
    types: tuple[TypeAudit, ...]
    types_not_checked: tuple[DataType, ...]


class AuditRow(msgspec.Struct, frozen=True):
    """A TypeAudit in words. A text is empty where there is nothing to say."""

    type: DataType
    screens: str
    permission: str
    data_safety: str
    policy: str
    reviews: str
    verdict: str  # "gap", "unclear" or empty
    finding: Finding | None
