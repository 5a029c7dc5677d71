"""Runs the checks and then `live`, and writes what happened, whatever fails or interrupts."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from companion.core.errors import CompanionError
from companion.files.output import free_name, whole_file
from companion.jobs.bug_report import versions
from companion.jobs.bug_report.faults import describe
from companion.jobs.bug_report.timeline import RecordedDetector, RecordedRoute, Timeline
from companion.jobs.doctor import CheckResult, examine
from companion.jobs.live.daemon import choose_route, ready_detector, run_live
from companion.phone.adb.connect import connect
from companion.phone.tree_reader import TreeReader

SECONDS = 60.0

_DEFAULT_FILE = Path("companion-report.txt")
_HEADING = (
    "companion doctor --report\n"
    "This file holds no screen text, picture, app name, serial, user name or path.\n"
)


@dataclass(frozen=True)
class Reporter:
    """The person who makes the report."""

    checked: Callable[[CheckResult], None]
    agree_to_install: Callable[[str], bool]
    notice: Callable[[str], None]


def write_report(
    serial: str | None, out: Path | None, seconds: float | None, user: Reporter
) -> tuple[Path, bool]:
    """Returns the file, and whether any step failed."""
    if out and out.is_dir():
        out = free_name(out / _DEFAULT_FILE)
    out = out or free_name(_DEFAULT_FILE)
    report = _Report(serial, user)
    with whole_file(out) as file:  # opened first, so that a bad path wastes no minute
        with suppress(KeyboardInterrupt):
            report.gather(SECONDS if seconds is None else seconds)
        file.write(report.text().encode())
    return out.resolve(), report.failed


class _Report:
    def __init__(self, serial: str | None, user: Reporter) -> None:
        self._serial, self._user = serial, user
        self._versions: list[tuple[str, str]] = []
        self._checks: list[CheckResult] = []
        self._timeline = Timeline(user.notice)
        self.failed = False

    def gather(self, seconds: float) -> None:
        with self._surviving("listing versions"):
            self._versions += versions.of_computer()
        with self._surviving("checking"):
            for check in examine(self._serial):
                self._checks.append(check)
                self._user.checked(check)
                self.failed |= check.result == "failed"
        if any(check.error for check in self._checks if check.check in ("adb", "phone")):
            self._timeline.add("computer", "no phone to follow")
            return
        with self._surviving("following the phone"):
            self._follow(seconds)

    def text(self) -> str:
        checks = [(check.check, f"{check.result:<8}{_shareable(check)}") for check in self._checks]
        sections = {
            "Versions": _table(self._versions),
            "Checks": _table(checks),
            "Latencies": _table(self._timeline.latencies()),
            "Timeline, in seconds": self._timeline.events(),
        }
        return _HEADING + "".join(
            f"\n{title}\n" + "".join(f"  {line}\n" for line in lines or ["none"])
            for title, lines in sections.items()
        )

    def _follow(self, seconds: float) -> None:
        timeline, detector = self._timeline, None
        with connect(self._serial) as phone:
            with self._surviving("describing the phone"):
                self._versions += versions.of_phone(phone)
            # Loading a missing model would start a long download.
            if any((check.check, check.result) == ("models", "ok") for check in self._checks):
                with self._surviving("loading the models"):
                    detector = ready_detector()
                    timeline.add("computer", "the models are loaded")
            route = choose_route(
                phone, TreeReader.OVERLAY, self._user.agree_to_install, timeline.notice
            )
            timeline.add("computer", "the service is running")
            self._user.notice(f"Use the phone for {seconds:g} seconds, and make the fault happen.")
            run_live(
                RecordedRoute(route, timeline),
                RecordedDetector(detector, timeline),
                [timeline],
                seconds=seconds,
            )

    @contextmanager
    def _surviving(self, step: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a crash is what the report is for
            self.failed = True
            self._timeline.add("failed", f"{step}: {describe(error)}")
            cause = error if isinstance(error, CompanionError | OSError) else type(error).__name__
            self._user.notice(f"{step.capitalize()} failed: {cause}")


def _shareable(check: CheckResult) -> str:
    if check.error:
        return describe(check.error)
    return "see Versions" if check.check == "phone" else check.detail  # it names the serial


def _table(rows: Iterable[tuple[str, str]]) -> list[str]:
    rows = list(rows)
    width = max((len(name) for name, _ in rows), default=0)
    return [f"{name:<{width}}  {value}" for name, value in rows]
