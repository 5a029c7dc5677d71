"""An app's screens, permissions, trackers, Data safety section and policy, side by side."""

from datetime import datetime
from enum import StrEnum
from typing import Literal

import msgspec

from companion.core.context import Context
from companion.core.data_safety import DataSafety
from companion.core.datatypes import DataType
from companion.core.note import NoteStatus, Opinions
from companion.core.permission import AppPermissions, Permission
from companion.core.policy import Block, Policy
from companion.core.trackers import KitKind, KitScan, ScanReach

AuditSource = Literal["screens", "permissions", "trackers", "data_safety", "policy"]


class FindingKind(StrEnum):
    # Gaps, the weightiest first.
    DENIED = "denied"
    NOT_IN_POLICY = "not_in_policy"
    CONTRADICTION = "contradiction"
    NOT_DECLARED = "not_declared"
    # Gaps that concern a tracker, and no one data type.
    TRACKER_DENIED = "tracker_denied"
    TRACKER_NOT_NAMED = "tracker_not_named"
    # Unclear cases, which are shown but are no gaps.
    LIMITED_DENIAL = "limited_denial"
    WIDER_TERM = "wider_term"
    OTHER_PARTY = "other_party"
    WEAK_SIGN = "weak_sign"


class Sighting(msgspec.Struct, frozen=True):
    """A context on one screen of a capture session."""

    screen: int
    context: Context
    elsewhere: str | None = None  # the site or other app that drew it; None if the app did


class ScreenCoverage(msgspec.Struct, frozen=True):
    """How far an app's own screens were searched."""

    read: int
    unread: int = 0  # unreadable, or in a language that we do not read
    all_types: bool = True  # false if an earlier version sought only the first twelve


class InputFile(msgspec.Struct, frozen=True, omit_defaults=True):
    """A file that an audit was made from."""

    role: Literal["screens", "apk", "manifest", "data_safety", "policy", "accept"]
    name: str  # with no folder above the one that was given
    sha256: str
    screens: tuple[int, ...] = ()  # the numbers of those that came from it
    seconds: tuple[float, ...] = ()  # where each is in a recording
    package: str | None = None  # the app that an APK or manifest says it is
    failed: bool = False  # a picture or recording that could not be read to its end


class Acceptance(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A known gap, which does not fail a check. It has a `type` or a `tracker`."""

    kind: FindingKind
    reason: str
    type: DataType | None = None
    tracker: str | None = None
    app: str | None = None  # None for every app


class AuditInputs(msgspec.Struct, frozen=True):
    """All that an audit draws on. None always means "not checked", never "nothing"."""

    app: str
    policy: Policy | None = None
    permissions: AppPermissions | None = None
    data_safety: DataSafety | None = None
    opinions: dict[DataType, Opinions] = {}
    sightings: tuple[Sighting, ...] | None = None
    coverage: ScreenCoverage | None = None
    scan: KitScan | None = None
    blocks: tuple[Block, ...] = ()  # the policy's text, in which kits are looked for
    files: tuple[InputFile, ...] = ()
    accepted: tuple[Acceptance, ...] = ()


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
    accepted: str | None = None  # the reason, if it is a known gap


class Tracker(msgspec.Struct, frozen=True):
    """A kit that is present in an app, beside what the policy says of it."""

    name: str
    kinds: tuple[KitKind, ...]
    named_in_policy: bool | None  # None with no policy
    maker: str
    text: str
    gap: FindingKind | None = None
    evidence: tuple[Evidence, ...] = ()
    accepted: str | None = None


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
    checked: tuple[AuditSource, ...]
    permissions_read_at: datetime | None  # None unless they came from a phone
    gaps: tuple[Finding, ...]
    unclear: tuple[Finding, ...]
    types: tuple[TypeAudit, ...]
    types_not_checked: tuple[DataType, ...]
    trackers: tuple[Tracker, ...] = ()
    tracker_reach: ScanReach | None = None
    tracker_note: str | None = None  # what the list of trackers does and does not prove
    untyped: tuple[Evidence, ...] = ()  # sensitive permissions and declared data with no type
    screens: ScreenCoverage | None = None
    inputs: tuple[InputFile, ...] = ()

    @property
    def every_gap(self) -> tuple[Finding | Tracker, ...]:
        return (*self.gaps, *(tracker for tracker in self.trackers if tracker.gap))

    @property
    def is_comparison(self) -> bool:
        """False if there was no policy, or nothing to set beside it."""
        return "policy" in self.checked and len(self.checked) > 1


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
