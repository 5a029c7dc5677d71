"""An audit in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.padding import Padding
from rich.table import Table

from companion.cli.output import plain, results, say
from companion.core.audit import AppAudit, Evidence, Finding, Tracker
from companion.core.text import counted
from companion.jobs.audit.results import Verdict
from companion.notes.audit.compare import granted_permissions
from companion.notes.audit.table import filled_columns, not_checked, other_app, table_rows

_STYLES = {"gap": "bold red", "accepted gap": "yellow", "unclear": "yellow", "tracker": "", "": ""}
_SOURCES = {"permission": "Permission", "data_safety": "Data safety", "policy": "Policy"}


def print_audits(audits: Sequence[AppAudit], *, ranking: bool, tables: bool) -> None:
    for audit in audits:
        if tables or not ranking:
            _print_heading(audit)
            _print_table(audit)
            _print_findings(audit)
        elif audit.every_gap:
            _print_heading(audit)
            for gap in audit.every_gap:
                _print_finding(gap, "gap", audit)
            if any(tracker.gap for tracker in audit.trackers):
                results.print(plain(audit.tracker_note or "", "dim"))
            results.print()
    if ranking:
        _print_ranking(audits)


def print_verdict(verdict: Verdict, audits: Sequence[AppAudit]) -> None:
    for entry in verdict.unused:
        say(f"Accepted, but not found: {entry.kind}, {entry.type or entry.tracker}.", "yellow")
    for reason in verdict.reasons:
        say(f"Failed: {reason}", "red")
    new = [gap for audit in audits for gap in audit.every_gap if gap.accepted is None]
    if verdict.reasons and new:
        say("To accept a gap, put its entry, with a reason, in the file that --accept names:")
        for lines in dict.fromkeys(map(_accept_entry, new)):
            say(f'\n[[accept]]\n{lines}\nreason = ""', "dim")


def _accept_entry(gap: Finding | Tracker) -> str:
    if isinstance(gap, Finding):
        return f'kind = "{gap.kind}"\ntype = "{gap.type}"'
    return f'kind = "{gap.gap}"\ntracker = "{gap.name}"'


def _print_heading(audit: AppAudit) -> None:
    results.print(plain(f"{audit.app} {audit.app_version or ''}", "bold"))
    if warning := other_app(audit):
        results.print(plain(warning, "yellow"), soft_wrap=True)


def _print_table(audit: AppAudit) -> None:
    rows = table_rows(audit)
    columns = filled_columns(rows)
    table = Table("Data type", *columns.values(), "Finding", box=box.SIMPLE_HEAD, pad_edge=False)
    for row in rows:
        cells = (plain(getattr(row, name)) for name in columns)
        table.add_row(row.type.label, *cells, plain(row.verdict, _STYLES[row.verdict]))
    results.print(table)


def _print_findings(audit: AppAudit) -> None:
    for verdict, findings in (("gap", audit.gaps), ("unclear", audit.unclear)):
        for finding in findings:
            _print_finding(finding, verdict, audit)
    for tracker in audit.trackers:
        _print_finding(tracker, "gap" if tracker.gap else "tracker", audit)
    if audit.tracker_note:
        results.print(plain(f"Trackers: {audit.tracker_note}"), soft_wrap=True)
    if audit.untyped:
        results.print("With no data type of ours, so not compared with the policy:")
        for evidence in audit.untyped:
            _print_detail(_cited(evidence, audit))
    if audit.policy is None:
        step = f"Give --policy, or run: companion policy add {audit.app}"
        results.print(plain(f"No policy to compare with. {step}"), soft_wrap=True)
    elif not audit.is_comparison:
        results.print("Nothing was compared with the policy.")
    elif not audit.every_gap:
        results.print("We found no gap in what was checked.")
    results.print(plain(not_checked(audit) + "\n", "dim"))


def _print_finding(finding: Finding | Tracker, verdict: str, audit: AppAudit) -> None:
    verdict = "accepted gap" if finding.accepted else verdict
    label = plain(f"{verdict.capitalize()} ({_subject(finding)}): ", _STYLES[verdict])
    results.print(plain("") + label + plain(finding.text), soft_wrap=True)
    for evidence in finding.evidence:
        _print_detail(_cited(evidence, audit))
    if finding.accepted:
        _print_detail(f"Reason: {finding.accepted}")


def _subject(finding: Finding | Tracker) -> str:
    return finding.type.label if isinstance(finding, Finding) else finding.name


def _print_detail(text: str) -> None:
    results.print(Padding(plain(text, "dim"), (0, 0, 0, 4), expand=False))


def _cited(evidence: Evidence, audit: AppAudit) -> str:
    if evidence.source == "screen":
        return f"Screen {evidence.screen}{_file_of(evidence.screen, audit)}: {evidence.text}"
    if evidence.source == "policy":
        return f"Policy: “{f'{evidence.lead} … ' if evidence.lead else ''}{evidence.text}”"
    return f"{_SOURCES[evidence.source]}: {evidence.text}"


def _file_of(screen: int | None, audit: AppAudit) -> str:
    for file in audit.inputs:
        if screen in file.screens:
            times = dict(zip(file.screens, file.seconds, strict=False))
            return f" ({file.name} at {times[screen]} s)" if screen in times else f" ({file.name})"
    return ""


def _print_ranking(audits: Sequence[AppAudit]) -> None:
    table = Table("App", "Gaps", "Unclear", "Allowed", box=box.SIMPLE_HEAD, pad_edge=False)
    table.columns[0].overflow = "fold"
    for audit in audits:
        none = "none found" if audit.is_comparison else "not compared"
        table.add_row(
            plain(audit.app),
            plain(
                ", ".join(map(_subject, audit.every_gap)) or none if audit.policy else "no policy"
            ),
            str(len(audit.unclear)) if audit.policy else "",
            plain(", ".join(granted_permissions(audit)))
            if audit.permissions_read_at
            else "not read",
        )
    results.print(table)
    if missing := sum(audit.policy is None for audit in audits):
        results.print(f"No policy is stored for {counted(missing, 'app')}: companion policy sync")
    results.print("For one app's evidence, and what was not checked: companion audit PACKAGE")
