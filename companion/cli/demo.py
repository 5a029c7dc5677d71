"""`companion demo`."""

from pathlib import Path
from typing import Annotated

import typer

from companion.cli.options import NoOpen
from companion.cli.output import plain, results, say

app = typer.Typer()

_WATCHED_SECONDS = 3.0
_UNWATCHED_SECONDS = 0.2


@app.command()
def demo(
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            file_okay=False,
            help="Keep the pictures here, not in a temporary folder.",
        ),
    ] = None,
    no_open: NoOpen = False,
) -> None:
    """Try it with no phone: runs `live` on a simulated one, with a sample app."""
    from companion.cli.live.terminal import TerminalUser
    from companion.jobs.demo import run_demo

    pause = _UNWATCHED_SECONDS if no_open else _WATCHED_SECONDS
    page, screens = run_demo(TerminalUser(open_browser=not no_open), pause, out)
    say(f"{screens} screens with their overlays are on this page, and in PNG files beside it:")
    results.print(plain(str(page)), soft_wrap=True)
    say("With a phone of your own, run `companion live`.")
    if not no_open:
        typer.launch(page.as_uri())
