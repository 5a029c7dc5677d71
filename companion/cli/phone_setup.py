"""`companion overlay` and `companion doctor`."""

import typer

from companion.cli.consent import installer_consent
from companion.cli.options import Json, Serial, Yes
from companion.cli.output import plain, print_json, results, say
from companion.core.errors import CompanionError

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
def doctor(serial: Serial = None, as_json: Json = False) -> None:
    """Check the models, adb, the phone and the overlay app, and say how to fix what fails."""
    from rich.padding import Padding

    from companion.jobs.doctor import examine

    failed = False
    for finding in examine(serial):
        failed |= finding.result == "failed"
        if as_json:
            print_json(finding)
            continue
        mark = plain(f"{finding.result:<8}", _STYLES[finding.result])
        results.print(mark + plain(f"{finding.check:<12}", "bold") + plain(finding.detail))
        if finding.fix:
            results.print(Padding(plain(finding.fix), (0, 0, 0, 20)))
    raise typer.Exit(failed)
