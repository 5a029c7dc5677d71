"""The folder that `audit --out` writes. It replaces an earlier audit, and never a capture."""

import shutil
from pathlib import Path

from companion.core.errors import CompanionError
from companion.jobs.audit.app_files import AppFiles
from companion.jobs.capture.report import REPORT_FILES
from companion.store.sessions.corrections import CORRECTIONS, Corrections
from companion.store.sessions.reader import MANIFEST, Session
from companion.store.sessions.writer import FOLDERS, check_folder, open_session


def check_out(out: Path, files: AppFiles) -> None:
    check_folder(out)
    if files.screens and files.screens.resolve().is_relative_to(out.resolve()):
        raise CompanionError(f"{files.screens} is inside {out}. Give --out another folder.")
    if (out / MANIFEST).exists() and not all(run.from_files for run in Session(out).runs()):
        raise CompanionError(
            f"{out} holds a capture, which would be lost. Give --out a new folder."
        )


def move_into(out: Path, new: Path) -> None:
    """Corrections stay, as long as the screens that they number are the same."""
    with open_session(out) as earlier:
        corrections = Corrections(out, earlier.every_number())
        is_corrected = any(map(corrections.count, earlier.every_number()))
        if (is_corrected or corrections.removed) and _screens(earlier) != _screens(Session(new)):
            raise CompanionError(
                f"{out / CORRECTIONS} corrects other screens than these. "
                "Empty it, or give --out a new folder."
            )
        for name in REPORT_FILES:
            (out / name).unlink(missing_ok=True)
        for name in FOLDERS:
            shutil.rmtree(out / name)
            shutil.move(new / name, out / name)


def _screens(session: Session) -> list[str]:
    files = (file for record in session.apps().values() for file in record.files)
    return [file.sha256 for file in files if file.role == "screens"]
