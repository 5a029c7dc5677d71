"""An audit in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.padding import Padding
from rich.table import Table

from companion.cli.output import plain, results
from companion.core.audit import AppAudit, Evidence, Finding
from companion.core.text import counted
from companion.notes.audit.compare import granted_permissions
from companion.notes.audit.table import filled_columns, not_checked, table_rows

_STYLES = {"gap": "bold red", "unclear": "yellow", "": ""}
_SOURCES = {"permission": "Permission", "data_safety": "Data safety", "policy": "Policy"}


def print_audits(audits: Sequence[AppAudit], *, ranking: bool, tables: bool) -> None:
    for audit in audits:
        if tables or not ranking:
            _print_heading(audit)
            _print_table(audit)
            _print_findings(audit)
        elif audit.gaps:
            _print_heading(audit)
            for gap in audit.gaps:
                _print_finding(gap, "gap")
            results.print()
    if ranking:
        _print_ranking(audits)


def _print_heading(audit: AppAudit) -> None:
    results.print(plain(f"{audit.app} {audit.app_version or ''}", "bold"))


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
            _print_finding(finding, verdict)
    if audit.policy is None:
        results.print(plain(f"No policy to compare with. Run: companion policy add {audit.app}"))
    elif not audit.gaps:
        results.print("We found no gap in what was checked.")
    results.print(plain(not_checked(audit) + "\n", "dim"))


def _print_finding(finding: Finding, verdict: str) -> None:
    label = plain(f"{verdict.capitalize()} ({finding.type.label}): ", _STYLES[verdict])
    results.print(plain("") + label + plain(finding.text), soft_wrap=True)
    for evidence in finding.evidence:
        results.print(Padding(plain(_cited(evidence), "dim"), (0, 0, 0, 4), expand=False))


def _cited(evidence: Evidence) -> str:
    if evidence.source == "screen":
        return f"Screen {evidence.screen}: {evidence.text}"
    if evidence.source == "policy":
        return f"Policy: “{f'{evidence.lead} … ' if evidence.lead else ''}{evidence.text}”"
    return f"{_SOURCES[evidence.source]}: {evidence.text}"


def _print_ranking(audits: Sequence[AppAudit]) -> None:
    table = Table("App", "Gaps", "Unclear", "Allowed", box=box.SIMPLE_HEAD, pad_edge=False)
    table.columns[0].overflow = "fold"
    for audit in audits:
        gaps = ", ".join(gap.type.label for gap in audit.gaps) or "none found"
        table.add_row(
            plain(audit.app),
            gaps if audit.policy else "no policy",
            str(len(audit.unclear)) if audit.policy else "",
            plain(", ".join(granted_permissions(audit)))
            if "permissions" in audit.checked
            else "not read",
        )
    results.print(table)
    if missing := sum(audit.policy is None for audit in audits):
        results.print(f"No policy is stored for {counted(missing, 'app')}: companion policy sync")
    results.print("For one app's evidence, and what was not checked: companion audit PACKAGE")
