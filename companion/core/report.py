"""What a session's report shows."""

from collections.abc import Sequence
from datetime import datetime

import msgspec

from companion.core.audit import AppAudit, AuditRow
from companion.core.context import Context, ScreenState
from companion.core.datatypes import DataType
from companion.core.note import Note
from companion.core.overlay import Answer, CardQuote, Overlay
from companion.core.policy import Block, Policy


class ReportMark(msgspec.Struct, frozen=True):
    number: int
    context: Context
    corrected: bool = False


class ReportScreen(msgspec.Struct, frozen=True):
    number: int
    app: str | None
    app_version: str | None
    taken_at: datetime
    host: str | None
    width: int
    height: int
    state: ScreenState
    marks: Sequence[ReportMark]
    notes: Sequence[Note]
    overlay: Overlay
    is_apps_own: bool  # false for a web page or another app's screen, which the app only opened
    policy: str | None  # the key of the ReportPolicy that its cards quote
    captured_policy: str | None  # the key of the one that was stored when it was captured
    has_picture: bool
    remarks: Sequence[str]  # on blanking and corrections


class ReplacedPolicy(msgspec.Struct, frozen=True):
    """A version that screens were captured under, and that the report no longer goes by."""

    key: str
    screens: Sequence[int]
    gaps: Sequence[str]  # the data types and trackers that have a gap by this version


class ReportApp(msgspec.Struct, frozen=True):
    audit: AppAudit
    rows: Sequence[AuditRow]
    columns: dict[str, str]  # the headings of the fields that the table shows
    not_checked: str
    screens: int
    policy: str | None
    glance: Sequence[Answer] = ()
    choices: Sequence[CardQuote] = ()
    warning: str | None = None  # a file was of another app
    replaced: Sequence[ReplacedPolicy] = ()
    is_refreshed: bool = False  # `--latest` took the store's records of it


class ReportPolicy(msgspec.Struct, frozen=True):
    key: str
    app: str
    policy: Policy
    blocks: Sequence[Block]


class Report(msgspec.Struct, frozen=True):
    """All but the screens, which are streamed."""

    apps: Sequence[ReportApp]
    policies: Sequence[ReportPolicy]
    screens: int
    types_seen: Sequence[DataType]
    first_at: datetime | None
    last_at: datetime | None
    latest: bool  # some app has the store's records in place of the captured ones
    unredacted: int  # screens captured with --no-redact
    outdated: int  # screens blanked by an earlier version
    unknown_language: int  # screens whose labels blanking could not read
    english_only: int  # screens read by an earlier version: in English, for twelve types
    corrections: int
    skipped_corrections: Sequence[str]  # what is wrong with each
    left_out: Sequence[int]
    damaged: int
    phones: Sequence[str]
    versions: dict[str, list[str]]
