"""Taking out of a saved session what should not be shared. Neither job can be undone."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from companion.core.errors import CompanionError
from companion.jobs.capture.recorder import reblanked
from companion.jobs.capture.report import REPORT_FILES
from companion.store.sessions.corrections import Corrections
from companion.store.sessions.reader import Session
from companion.store.sessions.records import BLANKING_VERSION
from companion.store.sessions.writer import SessionWriter, open_session


def delete_removed(folder: Path) -> list[int]:
    """Deletes the screens that corrections.toml removes, and gives their numbers."""
    Session(folder)  # opening would start a session in an empty folder
    with open_session(folder) as session:
        removed = Corrections(folder, session.every_number()).removed
        _delete_reports(folder)
        for number in removed:
            session.delete_frame(number)
        session.delete_unused_apps()
    return removed


def blank_again(
    folder: Path, progress: Callable[[int, int], None] = lambda done, total: None
) -> list[str]:
    """Blanks every screen by today's rules. Gives a problem for each that could not be read."""
    from companion.blanking.blanker import Blanker, Reading
    from companion.detect.detector import Detector

    Session(folder)
    with open_session(folder) as session:
        detector, blanker = Detector(), Blanker()
        numbers, readings, problems = session.numbers(), {}, []
        # All are read first, so that a value labelled on the last screen goes from the first too.
        for done, number in enumerate(numbers):
            progress(done, len(numbers))
            try:
                contexts, screen = session.frame(number).contexts, session.screen(number)
            except CompanionError as error:
                problems.append(f"Screen {number} could not be blanked. {error}")
                continue
            readings[number] = contexts, detector.lines(screen), detector.frames(screen)
            blanker.learn(Reading(screen, *readings[number]))
        _delete_reports(folder)
        _delete_unfinished(session)
        blanker.forget_windows()
        for number, reading in readings.items():
            blanked = blanker.blank(Reading(session.screen(number), *reading))
            frame = reblanked(session.frame(number), blanked)
            frame = replace(frame, redacted=True, blanking=BLANKING_VERSION)
            session.replace_frame(number, frame, blanked.screen)
    return problems


def _delete_reports(folder: Path) -> None:
    """They hold copies of the screens, and the new report may be written elsewhere."""
    for name in REPORT_FILES:
        (folder / name).unlink(missing_ok=True)


def _delete_unfinished(session: SessionWriter) -> None:
    """A killed run can leave a tree with no picture, which no report shows."""
    for number in set(session.every_number()) - set(session.numbers()):
        session.delete_frame(number)
