"""`companion label`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.options import Llm
from companion.cli.output import print_json

app = typer.Typer()


class RowKind(StrEnum):
    SCREEN_TEXT = "screen-text"
    CLAUSE = "clause"
    REVIEW = "review"


@app.command()
def label(
    kind: RowKind,
    rows: Annotated[Path, typer.Argument(help='JSON Lines, each like {"text": "..."}.')],
    llm: Llm = None,
) -> None:
    """Run one model over rows of text, for research and scoring."""
    from companion.jobs.label import LabelError, label_rows

    failed = False
    for row in label_rows(kind, rows, llm):
        failed |= isinstance(row, LabelError)
        print_json(row)
    raise typer.Exit(failed)
