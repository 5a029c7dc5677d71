"""The `companion` command. Command modules import their jobs late, so that --help is quick."""

import io
import sys

import typer

from companion.cli import analyze, capture, demo, label, models, mutes, phone_setup, simulate
from companion.cli.audit import commands as audit
from companion.cli.live import commands as live
from companion.cli.output import say
from companion.cli.policy import commands as policy
from companion.cli.reviews import commands as reviews
from companion.core.errors import CompanionError

app = typer.Typer(
    help="See what an Android app's privacy policy says, right where the app asks for your data.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for commands in (demo, live, capture, analyze, audit, label, simulate, phone_setup):
    app.add_typer(commands.app)
app.add_typer(policy.app, name="policy")
app.add_typer(reviews.app, name="reviews")
app.add_typer(mutes.app, name="mutes")
app.add_typer(models.app, name="models")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot hold every character
    try:
        app()
    except CompanionError as error:
        say(f"Error: {error}", "red")
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        cause = error.strerror or error
        say(f"Error: {place}{cause}. Check the path, its permissions and the free space.", "red")
        sys.exit(1)
