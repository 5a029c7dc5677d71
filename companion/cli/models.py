"""`companion models`."""

from pathlib import Path
from typing import Annotated

import typer

from companion.cli.output import plain, results, say
from companion.core.errors import CompanionError

app = typer.Typer(help="Show, download and verify the models.")


@app.callback(invoke_without_command=True)
def models(context: typer.Context) -> None:
    if context.invoked_subcommand is None and not _show(verify=False):
        say("Run `companion models download` to get the rest.")


@app.command()
def download(
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FOLDER", help="Take them from here, with no network."),
    ] = None,
    target: Annotated[
        Path | None,
        typer.Option("--to", metavar="FOLDER", help="Also copy them here, for another machine."),
    ] = None,
) -> None:
    """Fetch the models that are missing or damaged from huggingface.co."""
    from companion.jobs import models as job

    job.download(source, target)
    say("The models are ready. Nothing more needs the network.")


@app.command()
def verify() -> None:
    """Check every model's file against its SHA-256 digest."""
    if not _show(verify=True):
        raise CompanionError("A model is missing or damaged. Run `companion models download`.")


def _show(*, verify: bool) -> bool:
    from rich.table import Table

    from companion.files.paths import models_folder
    from companion.jobs.models import survey

    table = Table("File", "From", "Size", "State", box=None, pad_edge=False)
    whole = True
    for model, state in survey(verify=verify):
        good = state in ("present", "verified")
        whole &= good
        size = f"{model.size / 1e6:.0f} MB"
        table.add_row(model.name, model.repository, size, plain(state, "green" if good else "red"))
    results.print(table)
    results.print(plain(f"Folder: {models_folder()}"), soft_wrap=True)
    return whole
