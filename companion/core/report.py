"""What a session's report shows."""

from collections.abc import Sequence
from datetime import datetime

import msgspec

from companion.core.audit import AppAudit, AuditRow
from companion.core.context import Context, ScreenState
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
    policy: str | None  # the key of its ReportPolicy
    has_picture: bool
    remarks: Sequence[str]  # on blanking and corrections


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
    first_at: datetime | None
    last_at: datetime | None
    latest: bool  # today's policies in place of the captured ones
    unredacted: int  # screens captured with --no-redact
    outdated: int  # screens blanked by an earlier version
    unknown_language: int  # screens whose labels blanking could not read
    corrections: int
    left_out: Sequence[int]
    damaged: int
    phones: Sequence[str]
    versions: dict[str, list[str]]
