"""`companion capture` and `companion report`."""

import queue
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cli.consent import installer_consent
from companion.cli.options import Direct, Duration, Llm, ReaderOption, Serial, Yes
from companion.cli.output import plain, progress_bar, results, say
from companion.cli.stopping import drop_terminal, until_interrupted
from companion.core.errors import CompanionError
from companion.core.text import counted
from companion.phone.tree_reader import TreeReader

if TYPE_CHECKING:
    from companion.jobs.capture.report import Built
    from companion.store.sessions.records import Frame

app = typer.Typer()


@app.command()
def capture(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="A new folder, or a session to continue.")
    ],
    auto: Annotated[
        bool, typer.Option("--auto", help="Save each new screen, without waiting for Enter.")
    ] = False,
    seconds: Duration = None,
    no_redact: Annotated[
        bool, typer.Option("--no-redact", help="Blank only passwords, codes and keys.")
    ] = False,
    serial: Serial = None,
    direct: Direct = None,
    reader: ReaderOption = TreeReader.OVERLAY,
    llm: Llm = None,
    yes: Yes = False,
) -> None:
    """Save screens as you walk through an app, then write a report with an audit."""
    with until_interrupted() as stop:
        stop.interrupts = False  # an interrupted import can crash a native library
        from companion.jobs.capture import run as job

        def start() -> "queue.Queue[bool] | None":
            stop.interrupts = False  # from here on, a stop finishes the screens and the report
            if not auto:
                return _listen()
            say("Use the phone. Each new screen is saved; Ctrl-C finishes.")
            return None

        options = job.CaptureOptions(serial, direct, reader, seconds, not no_redact, llm)
        user = job.User(installer_consent(yes), _tell, _announce, start, stop.requested)
        connected = None
        with suppress(KeyboardInterrupt):
            stop.interrupts = True  # finding the phone may wait for the user
            if not stop.requested():
                connected = job.capture(out, options, user)
        if connected is None:
            say("Stopped before the capture began.")
            raise typer.Exit(130)
        _write_report(out, [], skip_wrong_corrections=True)
        if not connected:
            raise CompanionError("The phone went away. Plug it in and run this again to continue.")


@app.command()
def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A capture session.")],
    latest: Annotated[
        bool, typer.Option("--latest", help="Use today's stored policies, from now on.")
    ] = False,
    as_captured: Annotated[
        bool, typer.Option("--as-captured", help="Go back to the policies from before --latest.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write here, not into the session.")
    ] = None,
    blank_again: Annotated[
        bool,
        typer.Option("--blank-again", help="Blank the saved screens by today's rules, for good."),
    ] = False,
    delete_removed: Annotated[
        bool,
        typer.Option("--delete-removed", help="Delete the screens that corrections.toml removes."),
    ] = False,
) -> None:
    """Rebuild a session's report and exports, with your corrections."""
    from companion.jobs.capture import cleaning

    if delete_removed:
        say(f"Deleted {counted(len(cleaning.delete_removed(folder)), 'screen')}.")
    problems = []
    if blank_again:
        with progress_bar() as bar:
            task = bar.add_task("Blanking the screens")
            problems = cleaning.blank_again(
                folder, lambda done, total: bar.update(task, completed=done, total=total)
            )
    _write_report(folder, problems, out, latest=latest, as_captured=as_captured)


def _write_report(
    folder: Path, problems: list[str], out: Path | None = None, **options: bool
) -> None:
    from companion.jobs.capture.report import build_report

    with progress_bar() as bar:
        task = bar.add_task("Writing the report")
        built = build_report(
            folder,
            out=out,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
            **options,
        )
    _summarize(built)
    results.print(plain(str(built.page)), soft_wrap=True)
    for problem in (*problems, *built.problems):
        say(f"Error: {problem}", "red")
    if problems or built.problems:
        raise typer.Exit(1)


def _summarize(built: "Built") -> None:
    gaps = sum(len(each.audit.every_gap) for each in built.report.apps)
    found = "nothing compared" if built.report.policies else "no policy to compare with"
    if gaps or any(each.audit.is_comparison for each in built.report.apps):
        found = counted(gaps, "gap")
    say(f"{counted(built.report.screens, 'screen')}, {found}.")
    for each in built.report.apps:
        for replaced in each.replaced:
            say(
                f"{each.audit.app} had another version of its policy on "
                f"{counted(len(replaced.screens), 'screen')}, which gave "
                f"{counted(len(replaced.gaps), 'gap')}. The report uses the one that replaced it.",
                "yellow",
            )
    if built.is_one_off:
        say("The session is unchanged. Without this option, a report has its other policies.")
    elif built.report.latest:
        say("The session keeps the policies that --latest took. --as-captured undoes that.")
    say("Faces, messages and unlabelled names stay: look through the report before you share it.")
    if built.report.outdated:
        say(
            f"An earlier version blanked {counted(built.report.outdated, 'screen')}, and may have "
            "left passwords, addresses and health details. Run this again with --blank-again.",
            "yellow",
        )
    if built.undeleted:
        say(
            f"The folder still holds {counted(len(built.undeleted), 'removed screen')}. "
            "--delete-removed takes removed screens out for good.",
            "yellow",
        )
    for wrong in built.report.skipped_corrections:
        say(f"A correction in corrections.toml was not applied. {wrong}", "yellow")


def _listen() -> "queue.Queue[bool]":
    say("Press Enter to save the screen. Type q and Enter, or press Ctrl-C, to finish.")
    requests: queue.Queue[bool] = queue.Queue()

    def read_keys() -> None:
        with suppress(OSError):  # the terminal was closed
            while (line := sys.stdin.readline()) and line.strip().lower() != "q":
                requests.put(True)
        requests.put(False)

    threading.Thread(target=read_keys, daemon=True).start()
    return requests


def _tell(message: str) -> None:
    """The terminal may close a moment before its signal comes, and the capture must go on."""
    try:
        say(message)
    except OSError:
        drop_terminal()


def _announce(number: int, frame: "Frame") -> None:
    from companion.jobs.capture.report import describe_blanks

    types = ", ".join(dict.fromkeys(context.type.label for context in frame.contexts))
    found = types or ("no marks" if frame.state == "read" else frame.state.replace("_", " "))
    blanked = f"; blanked {describe_blanks(frame.blanked)}" if frame.blanked else ""
    _tell(f"Saved screen {number} ({frame.owner or frame.app or 'unknown app'}): {found}{blanked}")
