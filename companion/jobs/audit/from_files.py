"""Audits one app from its files, with no phone and no store.

The files become a session, and that is audited, so the terminal and the report cannot differ.
"""

import tempfile
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.text import checked_package
from companion.jobs.audit.app_files import AppFiles, read_app_files
from companion.jobs.audit.out_folder import check_out, move_into
from companion.jobs.audit.results import AuditFailure, Results
from companion.jobs.audit.screens import ScreenImport, screen_files
from companion.jobs.audit.session import audit_session
from companion.jobs.capture.recorder import versions
from companion.jobs.capture.report import build_report
from companion.store.sessions.records import Run
from companion.store.sessions.writer import open_session


class FileAudit(NamedTuple):
    results: Results
    report: Path | None


def audit_files(
    package: str,
    files: AppFiles,
    out: Path | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> FileAudit:
    checked_package(package)
    if out:
        check_out(out, files)
    paths = screen_files(files.screens, outside=out) if files.screens else []
    record, text = read_app_files(package, files)
    problems: list[str] = []
    # An earlier audit in `out` stays whole until this one is.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with open_session(folder) as session:
            session.add_run(Run(datetime.now(UTC), versions(None), from_files=True))
            if text:
                session.add_policy(text)
            if files.screens:
                screens = ScreenImport(session, record)
                screens.add_all(paths, files.screens, progress)
                record = replace(record, files=(*record.files, *screens.files))
                problems = screens.problems
            session.add_app(replace(record, from_files=True))
        if out:
            move_into(out, folder)
        results = audit_session(out or folder, [package])
    results += [AuditFailure(package, problem) for problem in problems]
    return FileAudit(results, build_report(out).page if out else None)
