"""`companion analyze`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cli.options import Json, Llm
from companion.cli.output import plain, print_json, results, say

if TYPE_CHECKING:
    from companion.core.context import Context
    from companion.jobs.analyze import Analysis

app = typer.Typer()


@app.command()
def analyze(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE_OR_DIR...")],
    policy: Annotated[
        str | None, typer.Option(metavar="FILE_OR_URL", help="Quote this policy; a URL is fetched.")
    ] = None,
    package: Annotated[
        str | None, typer.Option("--app", metavar="PACKAGE", help="Quote this app's stored policy.")
    ] = None,
    no_tree: Annotated[bool, typer.Option("--no-tree", help="Ignore x.xml beside x.png.")] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Draw each screen and its cards here, unblanked."),
    ] = None,
    llm: Llm = None,
    json: Json = False,
) -> None:
    """Find where saved screenshots ask for personal data, and what the policy says."""
    if policy and package:
        raise typer.BadParameter("Give --policy or --app, not both.")
    from companion.jobs import analyze as job

    failed = False
    for result in job.analyze(
        images, policy_source=policy, app=package, tree=not no_tree, out=out, llm=llm
    ):
        failed |= isinstance(result, job.AnalysisFailure)
        if json:
            print_json(result)
        elif isinstance(result, job.AnalysisFailure):
            say(f"Error: {result.error}", "red")
        else:
            _print(result)
    raise typer.Exit(failed)


def _worded(context: "Context") -> str:
    """Typed values are never kept, so a context may have no words of its own."""
    unnamed = "a field" if context.field else "an icon" if context.kind == "icon" else "a value"
    return context.text or unnamed


def _print(result: "Analysis") -> None:
    from rich.table import Table

    from companion.notes.cards.wording import card_for

    results.print(plain(result.image + (f"  ({result.app})" if result.app else ""), "bold"))
    for notice in result.notices:
        results.print(plain(notice, "yellow"))
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for note in result.notes:
        card = card_for(note)
        seen = dict.fromkeys(_worded(c) for c in result.contexts if c.type is note.type)
        table.add_row(plain(card.title, "bold cyan"), plain("On screen: " + "; ".join(seen), "dim"))
        if card.answers:
            table.add_row("", plain(" · ".join(answer.text for answer in card.answers), "bold"))
        if card.answers and card.summary:
            table.add_row("", plain(card.summary))
        for quote in card.quotes[:1]:
            line = plain(f"{quote.lead} … " if quote.lead else "")
            for run in quote.runs:
                line += plain(run.text, "bold" if run.bold else "")
            table.add_row("", plain("“") + line + "”")
    if result.notes:
        results.print(table)
    elif result.state == "read":
        results.print("We saw no request for personal data on this screen.")
    elif result.state == "skipped":
        results.print("This is the launcher, which gets no marks.")
    if result.picture:
        results.print(plain(f"Drawn in {result.picture}"), soft_wrap=True)
    results.print()
