"""A session in, and its report and exports out."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.audit import AppAudit, AuditInputs
from companion.core.context import Detection, ScreenState
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.report import ReplacedPolicy, Report, ReportApp, ReportPolicy, ReportScreen
from companion.core.text import counted
from companion.files.images import Pixels, read_image
from companion.files.output import whole_file
from companion.jobs.capture.session import SavedScreen, SessionView
from companion.notes.audit.compare import audit_app, ranked
from companion.notes.audit.permissions import permission_lines
from companion.notes.audit.table import filled_columns, not_checked, other_app, table_rows
from companion.notes.cards.marks import every_mark
from companion.notes.cards.notes import notes_for
from companion.notes.cards.wording import choices_in, glance_at, overlay_for
from companion.render.report.exports import write_audit_csv, write_json, write_marks_csv
from companion.render.report.page import write_html
from companion.store.sessions.records import BLANKING_VERSION
from companion.store.sessions.writer import open_session

REPORT_FILES = ("report.json", "marks.csv", "audit.csv", "report.html")


class Built(NamedTuple):
    page: Path
    report: Report
    problems: list[str]  # damaged screens; the rest is in the report
    undeleted: list[int]  # screens that the report leaves out, and the folder still holds
    is_one_off: bool  # the report goes by other policies than the session does


def build_report(
    folder: Path,
    *,
    latest: bool = False,
    as_captured: bool = False,
    skip_wrong_corrections: bool = False,
    out: Path | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Built:
    """The same session always gives the same files, byte for byte, unless `latest` is set.

    The session keeps the choice of `latest` or `as_captured`, so that the next report agrees with
    this one. With another folder as `out`, the session is only read.
    """
    if latest and as_captured:
        raise CompanionError("Give --latest or --as-captured, not both.")
    view = SessionView(
        folder,
        latest=latest,
        as_captured=as_captured,
        skip_wrong_corrections=skip_wrong_corrections,
    )
    report = _summary(view)
    if out is None or out.resolve() == folder.resolve():
        view.keep_latest()
        if as_captured:
            with open_session(folder) as session:
                session.delete_refreshed_apps()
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
    held = view.session.apps()
    is_one_off = any(view.app(app).policy != each.policy for app, each in held.items())
    return Built(
        page, report, view.problems, view.undeleted, (latest or as_captured) and is_one_off
    )


def _summary(view: SessionView) -> Report:
    # For each app, the key of the policy that each of its screens was captured under.
    captured: dict[str | None, dict[int, str | None]] = defaultdict(dict)
    seen: set[DataType] = set()
    times = []
    unredacted = outdated = unknown_language = english_only = corrections = 0
    for saved in view.screens():
        frame = saved.frame
        captured[frame.owner][saved.number] = frame.policy
        seen.update(mark.context.type for mark in saved.marks)
        times.append(frame.taken_at)
        unredacted += not frame.redacted
        outdated += frame.blanking < BLANKING_VERSION
        unknown_language += frame.state is ScreenState.UNSUPPORTED_LANGUAGE
        english_only += not frame.all_types
        corrections += saved.corrections
    facts = {inputs.app: inputs for inputs in view.facts()}
    apps = [
        _app(view, audit, facts[audit.app], captured[audit.app])
        for audit in ranked(map(audit_app, facts.values()))
    ]
    policies = {app.policy: app.audit.app for app in apps if app.policy}
    for app in apps:
        policies |= {each.key: app.audit.app for each in app.replaced if each.key not in policies}
    runs = view.session.runs()
    used = [pair for run in runs for pair in run.versions.items()]
    readers = filter(None, (view.app(app).refreshed_by for app in facts))
    used += [("policy reader, for the latest policies", reader) for reader in readers]
    versions: dict[str, list[str]] = {}
    for name, version in dict.fromkeys(used):
        versions.setdefault(name, []).append(version)
    return Report(
        apps=apps,
        policies=[
            ReportPolicy(key, app, view.policy(key).policy, view.policy(key).blocks)
            for key, app in policies.items()
        ],
        screens=len(times),
        types_seen=[data_type for data_type in DataType if data_type in seen],
        first_at=min(times, default=None),
        last_at=max(times, default=None),
        latest=any(app.is_refreshed for app in apps),
        unredacted=unredacted,
        outdated=outdated,
        unknown_language=unknown_language,
        english_only=english_only,
        corrections=corrections,
        skipped_corrections=view.skipped_corrections,
        left_out=view.left_out,
        damaged=len(view.problems),
        phones=sorted({run.phone for run in runs if run.phone}),
        versions=versions,
    )


def _app(
    view: SessionView, audit: AppAudit, inputs: AuditInputs, captured: dict[int, str | None]
) -> ReportApp:
    rows, record = table_rows(audit), view.app(audit.app)
    reading = inputs.policy.reading if inputs.policy else None
    return ReportApp(
        audit,
        rows,
        filled_columns(rows),
        not_checked(audit),
        screens=len(captured),
        policy=record.policy,
        glance=glance_at(reading) if reading else (),
        choices=choices_in(reading) if reading else (),
        warning=other_app(audit),
        replaced=list(_replaced(view, inputs, captured)),
        is_refreshed=record.refreshed_by is not None,
    )


def _replaced(
    view: SessionView, inputs: AuditInputs, captured: dict[int, str | None]
) -> Iterator[ReplacedPolicy]:
    """A version is a wording. The same words, read by another reader, have another key."""
    by_digest: dict[str, dict[int, str]] = defaultdict(dict)
    for number, key in captured.items():
        if key:
            by_digest[view.policy(key).policy.digest][number] = key
    for digest, keys in by_digest.items():
        if inputs.policy and digest != inputs.policy.digest:
            key = keys[max(keys)]
            text = view.policy(key)
            audit = audit_app(replace(inputs, policy=text.policy, blocks=text.blocks))
            gaps = [gap.type.label for gap in audit.gaps]
            gaps += [tracker.name for tracker in audit.trackers if tracker.gap]
            yield ReplacedPolicy(key, list(keys), gaps)


def _screen(view: SessionView, saved: SavedScreen) -> ReportScreen:
    frame = saved.frame
    contexts = tuple(mark.context for mark in saved.marks)
    record = view.app(frame.owner)
    policy = view.policy(record.policy).policy if record.policy else None
    notes = notes_for(contexts, policy, record.opinions, permission_lines(frame.permissions))
    # A skipped screen gets no cards, but any mark on one is a correction.
    state = ScreenState.READ if contexts and frame.state is ScreenState.SKIPPED else frame.state
    overlay = overlay_for(frame.owner, Detection(state, contexts), notes, policy, frame.host)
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
        is_apps_own=saved.elsewhere is None,
        policy=record.policy,
        captured_policy=frame.policy,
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
