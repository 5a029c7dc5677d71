"""A session's report as JSON and CSV, written a screen at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import IO

import msgspec
from msgspec.structs import asdict

from companion.core.report import Report, ReportApp, ReportScreen
from companion.render.spreadsheet import write_csv

_MARK_COLUMNS = (
    "screen taken_at app app_version host state mark type kind asks text left top right bottom "
    "corrected status quote_lead quote"
)
_AUDIT_COLUMNS = (
    "app app_version type asked_on shown_on permission data_safety policy reviews verdict kind "
    "finding evidence"
)
_SCREEN_FIELDS = (
    "number app app_version taken_at host width height state policy captured_policy notes"
)


def write_json(file: IO[bytes], report: Report, screens: Iterable[ReportScreen]) -> None:
    """One object, with a line for each screen."""
    head = {
        "latest": report.latest,
        "versions": report.versions,
        "left_out": report.left_out,
        "policies": {
            each.key: {
                "app": each.app,
                "source": each.policy.reading.source,
                "read_at": each.policy.added_at,
                "digest": each.policy.digest,
            }
            for each in report.policies
        },
        "replaced_policies": {app.audit.app: app.replaced for app in report.apps if app.replaced},
        "audits": [app.audit for app in report.apps],
    }
    file.write(msgspec.json.encode(head).removesuffix(b"}") + b',"screens":[')
    for index, screen in enumerate(screens):
        row = {name: getattr(screen, name) for name in _SCREEN_FIELDS.split()}
        row["contexts"] = [
            {"mark": mark.number, **asdict(mark.context), "corrected": mark.corrected}
            for mark in screen.marks
        ]
        file.write((b",\n" if index else b"\n") + msgspec.json.encode(row))
    file.write(b"\n]}\n")


def write_marks_csv(file: IO[bytes], screens: Iterable[ReportScreen]) -> None:
    write_csv(file, _MARK_COLUMNS, (row for screen in screens for row in _mark_rows(screen)))


def _mark_rows(screen: ReportScreen) -> Iterator[Sequence[object]]:
    """A screen with no mark has a row too, so that "could not read" is never lost."""
    start = screen.number, screen.taken_at.isoformat(), screen.app, screen.app_version
    place = (*start, screen.host, screen.state)
    notes = {note.type: note for note in screen.notes}
    for mark in screen.marks:
        c = mark.context
        best = next(((quote.lead, quote.text) for quote in notes[c.type].quotes), ())
        found = mark.number, c.type, c.kind, c.asks, c.text, *c.box, mark.corrected
        yield (*place, *found, notes[c.type].status, *best)
    if not screen.marks:
        yield place


def write_audit_csv(file: IO[bytes], apps: Sequence[ReportApp]) -> None:
    rows = (
        (
            app.audit.app,
            app.audit.app_version,
            row.type,
            " ".join(map(str, facts.asked_on)),
            " ".join(map(str, facts.shown_on)),
            row.permission if "permissions" in app.audit.checked else "Not checked",
            row.data_safety or "Not checked",
            facts.policy,
            row.reviews,
            row.verdict,
            *(
                (found.kind, found.text, " | ".join(e.text for e in found.evidence))
                if found
                else ()
            ),
        )
        for app in apps
        for row, facts in zip(app.rows, app.audit.types, strict=True)
        for found in [row.finding]
    )
    write_csv(file, _AUDIT_COLUMNS, chain(rows, (row for app in apps for row in _trackers(app))))


def _trackers(app: ReportApp) -> Iterator[Sequence[object]]:
    """They have no data type, so they fill only the last columns."""
    for tracker in app.audit.trackers:
        finding = f"{tracker.text} {app.audit.tracker_note}"
        evidence = " | ".join(each.text for each in tracker.evidence)
        verdict = "gap" if tracker.gap else ""
        yield (
            app.audit.app,
            app.audit.app_version,
            *[""] * 7,
            verdict,
            tracker.gap,
            finding,
            evidence,
        )
