"""`companion demo`."""

import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.live.commands import open_mirror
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
    """Try it with no phone: the live job runs on a simulated one, with a sample app."""
    from companion.cli.live.status import terminal_watcher
    from companion.jobs.demo import Demo, save

    if out:
        out.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        say("Loading the models and reading the sample app's policy…", "dim")
        store = tempfile.TemporaryDirectory(prefix="companion-", ignore_cleanup_errors=True)
        prepared = Demo(Path(stack.enter_context(store)))
        watchers = [
            open_mirror(stack, not no_open),
            stack.enter_context(terminal_watcher("A simulated phone, running the sample app")),
        ]
        shown = prepared.play(watchers, _UNWATCHED_SECONDS if no_open else _WATCHED_SECONDS)
    page = save(shown, out or Path(tempfile.mkdtemp(prefix="companion-demo-"))).resolve()
    say(f"{len(shown)} screens with their overlays are on this page, and in PNG files beside it:")
    results.print(plain(str(page)), soft_wrap=True)
    say("With a phone of your own, run `companion live`.")
    if not no_open:
        typer.launch(page.as_uri())
