"""A session in, and its report and exports out."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.audit import AppAudit
from companion.core.context import Detection, ScreenState
from companion.core.errors import CompanionError
from companion.core.report import Report, ReportApp, ReportPolicy, ReportScreen
from companion.core.text import counted
from companion.files.images import Pixels, read_image
from companion.files.output import whole_file
from companion.jobs.capture.session import SavedScreen, SessionView
from companion.jobs.policies.reader_id import reader_id
from companion.notes.audit.compare import audit_app, ranked
from companion.notes.audit.permissions import permission_lines
from companion.notes.audit.table import filled_columns, not_checked, other_app, table_rows
from companion.notes.cards.marks import every_mark
from companion.notes.cards.notes import notes_for
from companion.notes.cards.wording import choices_in, glance_at, overlay_for
from companion.render.report.exports import write_audit_csv, write_json, write_marks_csv
from companion.render.report.page import write_html
from companion.store.sessions.records import BLANKING_VERSION

REPORT_FILES = ("report.json", "marks.csv", "audit.csv", "report.html")


class Built(NamedTuple):
    page: Path
    report: Report
    problems: list[str]  # damaged screens; the rest is in the report
    undeleted: list[int]  # screens that the report leaves out, and the folder still holds


def build_report(
    folder: Path,
    *,
    latest: bool = False,
    out: Path | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Built:
    """The same session always gives the same files, byte for byte, unless `latest` is set."""
    view = SessionView(folder, latest=latest)
    report = _summary(view)
    out = out or folder
    out.mkdir(mode=0o700, parents=True, exist_ok=True)

    def screens() -> Iterator[ReportScreen]:
        return (_screen(view, saved) for saved in view.screens())

    def pictured() -> Iterator[tuple[ReportScreen, Pixels | None]]:
        for done, screen in enumerate(screens()):
            progress(done, report.screens)
            yield screen, _picture(view, screen.number) if screen.has_picture else None

    *exports, page = (out / name for name in REPORT_FILES)
    with whole_file(exports[0]) as file:
        write_json(file, report, screens())
    with whole_file(exports[1]) as file:
        write_marks_csv(file, screens())
    with whole_file(exports[2]) as file:
        write_audit_csv(file, report.apps)
    with whole_file(page) as file:
        write_html(file, report, pictured(), exports)
    return Built(page, report, view.problems, view.undeleted)


def _summary(view: SessionView) -> Report:
    owners: Counter[str | None] = Counter()
    policies: dict[str, str] = {}
    times = []
    unredacted = outdated = unknown_language = corrections = 0
    for saved in view.screens():
        frame = saved.frame
        owners[frame.owner] += 1
        times.append(frame.taken_at)
        unredacted += not frame.redacted
        outdated += frame.blanking < BLANKING_VERSION
        unknown_language += frame.state is ScreenState.UNSUPPORTED_LANGUAGE
        corrections += saved.corrections
        for key in filter(None, (saved.policy, view.app(frame.owner).policy)):
            policies.setdefault(key, frame.owner or "")
    for record in view.apps.values():
        if record.from_files and record.policy:
            policies.setdefault(record.policy, record.app)
    runs = view.session.runs()
    versions: dict[str, list[str]] = {}
    for name, version in dict.fromkeys(pair for run in runs for pair in run.versions.items()):
        versions.setdefault(name, []).append(version)
    if view.latest:
        versions["policy reader, for the latest policies"] = [reader_id()]
    return Report(
        apps=[
            _app(view, audit, owners[audit.app]) for audit in ranked(map(audit_app, view.facts()))
        ],
        policies=[
            ReportPolicy(key, app, view.policy(key).policy, view.policy(key).blocks)
            for key, app in policies.items()
        ],
        screens=len(times),
        first_at=min(times, default=None),
        last_at=max(times, default=None),
        latest=view.latest,
        unredacted=unredacted,
        outdated=outdated,
        unknown_language=unknown_language,
        corrections=corrections,
        left_out=view.left_out,
        damaged=len(view.problems),
        phones=sorted({run.phone for run in runs if run.phone}),
        versions=versions,
    )


def _app(view: SessionView, audit: AppAudit, screens: int) -> ReportApp:
    rows, key = table_rows(audit), view.app(audit.app).policy
    reading = view.policy(key).policy.reading if key else None
    about = (glance_at(reading), choices_in(reading)) if reading else ((), ())
    columns, warning = filled_columns(rows), other_app(audit)
    return ReportApp(audit, rows, columns, not_checked(audit), screens, key, *about, warning)


def _screen(view: SessionView, saved: SavedScreen) -> ReportScreen:
    frame = saved.frame
    contexts = tuple(mark.context for mark in saved.marks)
    policy = view.policy(saved.policy).policy if saved.policy else None
    opinions = view.app(frame.owner).opinions
    notes = notes_for(contexts, policy, opinions, permission_lines(frame.permissions))
    overlay = overlay_for(frame.owner, Detection(frame.state, contexts), notes, policy, frame.host)
    return ReportScreen(
        number=saved.number,
        app=frame.owner,
        app_version=frame.app_version,
        taken_at=frame.taken_at,
        host=frame.host,
        width=frame.width,
        height=frame.height,
        state=frame.state,
        marks=saved.marks,
        notes=notes,
        overlay=replace(overlay, marks=every_mark(contexts)),
        policy=saved.policy,
        has_picture=frame.has_picture,
        remarks=list(_remarks(saved)),
    )


def _remarks(saved: SavedScreen) -> Iterator[str]:
    frame = saved.frame
    if frame.blanked:
        yield f"Blanked: {describe_blanks(frame.blanked)}."
    if not frame.redacted:
        yield "Captured with only passwords blanked."
    if frame.state is ScreenState.UNSUPPORTED_LANGUAGE:
        yield "Blanking does not know this language, so values that stand by a label may be left."
    if frame.blanking < BLANKING_VERSION:
        yield "Blanked by an earlier version, which missed values."
    if saved.corrections:
        yield f"Changed by {counted(saved.corrections, 'correction')}."


def describe_blanks(counts: dict[str, int]) -> str:
    return ", ".join(kind if count == 1 else f"{kind} ({count})" for kind, count in counts.items())


def _picture(view: SessionView, number: int) -> Pixels | None:
    path = view.session.picture(number)
    try:
        if path.is_symlink():  # in a stranger's session, it could pull in a private picture
            raise CompanionError(f"{path} is a link. Put the picture itself there.")
        return read_image(path, str(path))
    except CompanionError as error:
        view.problems.append(f"Screen {number} has no picture. {error}")
        return None
