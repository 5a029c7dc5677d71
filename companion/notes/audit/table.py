"""The audit's table in words, so that the terminal, the report and the CSV say the same."""

from collections.abc import Sequence
from datetime import datetime

from companion.core.audit import AppAudit, AuditRow, FindingKind, TypeAudit
from companion.core.datatypes import DataType
from companion.core.note import NoteStatus
from companion.core.text import counted
from companion.notes.audit.permissions import describe

_POLICY_WORDS = {
    NoteStatus.DISCLOSED: "Described",
    NoteStatus.DENIED: "Denied",
    NoteStatus.SILENT: "Nothing found",
    NoteStatus.NO_POLICY: "No policy",
}
_NOT_CHECKED = {
    "screens": "screens",
    "permissions": "permissions (no phone, APK or manifest)",
    "trackers": "trackers (the app’s code was not read)",
    "data_safety": "Play’s Data safety section (not fetched or given)",
    "policy": "the policy (none stored or given)",
}
_COLUMNS = {
    "screens": "On screen",
    "permission": "Permission",
    "data_safety": "Data safety",
    "policy": "Policy",
    "reviews": "Users’ opinions",
}
_SCREENS_LISTED = 5


def table_rows(audit: AppAudit) -> list[AuditRow]:
    gaps = {gap.type: gap for gap in audit.gaps}
    unclear = {finding.type: finding for finding in audit.unclear}
    both = {gap.type for gap in audit.gaps if gap.kind is FindingKind.CONTRADICTION}
    now = audit.permissions_read_at or datetime.min  # a manifest tells of no use
    return [
        AuditRow(
            row.type,
            _screens(row),
            " ".join(describe(permission, now) for permission in row.permissions),
            _data_safety(row),
            "Described and denied" if row.type in both else _POLICY_WORDS[row.policy],
            _reviews(row),
            "gap" if row.type in gaps else "unclear" if row.type in unclear else "",
            gaps.get(row.type) or unclear.get(row.type),
        )
        for row in audit.types
    ]


def filled_columns(rows: Sequence[AuditRow]) -> dict[str, str]:
    """The heading of each field that has something to say."""
    return {name: title for name, title in _COLUMNS.items() if any(getattr(r, name) for r in rows)}


def not_checked(audit: AppAudit) -> str:
    missing = [words for source, words in _NOT_CHECKED.items() if source not in audit.checked]
    if audit.screens and not audit.screens.read:
        missing[0] += " (none of the app’s own could be read)"
    elif audit.screens and audit.screens.unread:
        missing.append(f"{counted(audit.screens.unread, 'screen')} that could not be read")
    if "permissions" in audit.checked and audit.permissions_read_at is None:
        missing.append("which permissions are allowed and used (no phone)")
    if 0 < len(audit.types_not_checked) < len(DataType):
        labels = ", ".join(data_type.label for data_type in audit.types_not_checked)
        missing.append(f"the data types that these sources do not cover ({labels})")
    return f"Not checked: {'; '.join(missing)}." if missing else ""


def other_app(audit: AppAudit) -> str | None:
    """A warning if a file is of another app. A debug build only adds to the package's name."""
    for file in audit.inputs:
        if file.package and not f"{file.package}.".startswith(f"{audit.app}."):
            return f"{file.name} is of {file.package}, and not of {audit.app}."
    return None


def _screens(row: TypeAudit) -> str:
    if row.asked_on:
        also = f"; also seen on {_listed(row.shown_on)}" if row.shown_on else ""
        return f"Asked for on {_listed(row.asked_on)}{also}"
    return f"Seen on {_listed(row.shown_on)}" if row.shown_on else ""


def _listed(screens: Sequence[int]) -> str:
    if len(screens) > _SCREENS_LISTED:
        return counted(len(screens), "screen")
    return f"screen{'s' * (len(screens) > 1)} {', '.join(map(str, screens))}"


def _data_safety(row: TypeAudit) -> str:
    if row.data_safety is None:
        return ""
    return " and ".join(row.data_safety).capitalize() or "Not listed"


def _reviews(row: TypeAudit) -> str:
    if row.reviews is None:
        return ""
    counts = {"with concerns": row.reviews.concerns, "with praise": row.reviews.praise}
    return "; ".join(f"{counted(n, 'review')} {words}" for words, n in counts.items() if n)
