"""`companion overlay` and `companion doctor`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cli.consent import installer_consent
from companion.cli.options import Duration, Json, Serial, Yes
from companion.cli.output import plain, print_json, results, say
from companion.cli.stopping import until_interrupted
from companion.core.errors import CompanionError

if TYPE_CHECKING:
    from companion.jobs.doctor import CheckResult

app = typer.Typer()
overlay = typer.Typer(
    help="Put the overlay app on the phone, or take it off.", no_args_is_help=True
)
app.add_typer(overlay, name="overlay")

_STYLES = {"ok": "green", "note": "yellow", "failed": "red"}


@overlay.command()
def install(serial: Serial = None, yes: Yes = False) -> None:
    """Install the app and switch its service on. Other accessibility services stay on."""
    from companion.phone.adb.connect import connect
    from companion.phone.advice import advice
    from companion.phone.overlay.install import set_up

    with connect(serial) as phone:
        if not set_up(phone, installer_consent(yes)):
            raise CompanionError(advice("declined"))
        say(f"The overlay service is running on {phone.serial}. Next, run `companion live`.")


@overlay.command()
def remove(serial: Serial = None) -> None:
    """Switch the service off and uninstall the app, leaving the phone as it was."""
    from companion.phone.adb.connect import connect
    from companion.phone.overlay import install

    with connect(serial) as phone:
        found = install.remove(phone)
        say(f"The overlay app {'was removed from' if found else 'is not on'} {phone.serial}.")


@app.command()
def doctor(
    serial: Serial = None,
    as_json: Json = False,
    report: Annotated[
        bool,
        typer.Option(
            "--report",
            help="Then follow the phone for a minute, and write a file to attach to a bug report. "
            "It holds no screen text, picture or app name.",
        ),
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where the report goes, if not companion-report.txt."),
    ] = None,
    seconds: Duration = None,
    yes: Yes = False,
) -> None:
    """Check the models, adb, the phone and the overlay app, and say how to fix what fails."""
    show = partial(_show, as_json=as_json)
    if report:
        from companion.jobs.bug_report.write import Reporter, write_report

        user = Reporter(show, installer_consent(yes), say)
        with until_interrupted():
            file, failed = write_report(serial, out, seconds, user)
            say(f"Wrote {file}. Read it, and attach it to your bug report.")
            raise typer.Exit(failed)
        raise typer.Exit(130)
    if out or yes or seconds is not None:
        raise typer.BadParameter("--out, --for and --yes go with --report.")
    from companion.jobs.doctor import examine

    failed = False
    for check in examine(serial):
        failed |= check.result == "failed"
        show(check)
    raise typer.Exit(failed)


def _show(check: "CheckResult", *, as_json: bool) -> None:
    from rich.padding import Padding

    if as_json:
        print_json({name: getattr(check, name) for name in ("check", "result", "detail", "fix")})
        return
    mark = plain(f"{check.result:<8}", _STYLES[check.result])
    results.print(mark + plain(f"{check.check:<12}", "bold") + plain(check.detail))
    if check.fix:
        results.print(Padding(plain(check.fix), (0, 0, 0, 20)))
