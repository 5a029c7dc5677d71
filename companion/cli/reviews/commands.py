"""`companion reviews`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cli.options import Country, Json, Package
from companion.cli.output import plain, print_json, progress_bar, results, say
from companion.core.review import DateOrder
from companion.core.review_summary import Scope
from companion.core.text import printable
from companion.store.database import open_store

if TYPE_CHECKING:
    from companion.jobs.reviews.add import Imported, Progress

app = typer.Typer(help="What an app's reviewers say about its privacy.", no_args_is_help=True)

Column = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The column's name, if it is not found or mistaken."),
]


@app.command()
def add(
    package: Package,
    files: Annotated[list[Path], typer.Argument(help="CSV, Excel, JSON or JSON Lines exports.")],
    text_column: Column = None,
    rating_column: Column = None,
    date_column: Column = None,
    version_column: Column = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="A workbook's sheet, if not the fullest.")
    ] = None,
    date_order: Annotated[
        DateOrder | None, typer.Option(help="How to read 03/04/2024, if the file does not show.")
    ] = None,
    json: Json = False,
) -> None:
    """Import review exports. A stored review is corrected, and never counted twice."""
    from companion.jobs.reviews.add import add_export

    named = {
        "text": text_column,
        "rating": rating_column,
        "date": date_column,
        "version": version_column,
    }
    columns = {role: name for role, name in named.items() if name}
    failed = False
    with open_store() as db:
        for file in files:
            with _progress(file.name) as progress:
                result = add_export(db, package, file, columns, date_order, sheet, progress)
            _report(result, json)
            failed |= result.error is not None
    raise typer.Exit(failed)


@app.command()
def fetch(
    package: Package,
    count: Annotated[int, typer.Option(min=1, max=20_000, help="How many reviews.")] = 1500,
    country: Country = None,
    json: Json = False,
) -> None:
    """Fetch the newest public reviews from Google Play, which learns which app you asked about."""
    from companion.jobs.reviews.add import fetch_reviews

    with open_store() as db, _progress(package) as progress:
        result = fetch_reviews(db, package, count, country or "us", progress)
    _report(result, json)
    raise typer.Exit(result.error is not None)


@app.command()
def show(
    package: Package,
    since: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="DATE", help="Only reviews from this day on."),
    ] = None,
    version: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only reviews of this version of the app.")
    ] = None,
    json: Json = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write DIR/reviews.html, with charts.")
    ] = None,
    quotes: Annotated[
        int | None,
        typer.Option(min=0, max=50, help="Quotes for each issue: 3, or 1 in the terminal."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="List every issue in the terminal, not just the top ones.")
    ] = False,
) -> None:
    """Show what is new or rising, then themes with their issues and quotes, and the trend."""
    from companion.cli.reviews.view import print_summary
    from companion.jobs.reviews.summary import review_summary, write_review_page
    from companion.render.reviews.words import headline

    scope = Scope(since.date() if since else None, version)
    with open_store() as db:
        summary = review_summary(db, package, 3 if quotes is None else quotes, scope)
    page = write_review_page(summary, out) if out else None  # first, as a pipe may close early
    if json:
        for theme in summary.themes:
            print_json(theme)
        if summary.unread or summary.left_out:
            say(" ".join(headline(summary)), "yellow")
    else:
        print_summary(summary, 1 if quotes is None else quotes, everything)
    if page:
        say(f"Wrote {page}")


@app.command()
def remove(package: Package) -> None:
    """Delete everything stored about an app's reviews."""
    from companion.jobs.reviews.summary import remove_reviews

    with open_store() as db:
        remove_reviews(db, package)
    say(f"Removed the reviews of {package}.")


@contextmanager
def _progress(name: str) -> Iterator["Progress"]:
    with progress_bar() as bar:
        tasks = {}

        def update(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                for earlier in bar.task_ids:
                    bar.remove_task(earlier)
                tasks[stage] = bar.add_task(f"{stage} {printable(name)}")
            bar.update(tasks[stage], completed=done, total=total)

        yield update


def _report(result: "Imported", json: bool) -> None:
    if json:
        print_json(result)
        return
    if result.added or not result.error:
        results.print(plain(f"{result.source}: {_counts(result)}."), soft_wrap=True)
    if result.columns:
        used = ", ".join(f'{role} from "{name}"' for role, name in result.columns.items())
        results.print(plain(f"  Columns: {used}."), soft_wrap=True)
    for remark in result.remarks:
        say(f"  {remark}", "yellow")
    if result.error:
        say(f"Error: {result.source}: {result.error}", "red")


def _counts(result: "Imported") -> str:
    counts = [f"{result.added:,} added"]
    if result.known:
        corrected = f" ({result.corrected:,} corrected)" if result.corrected else ""
        counts.append(f"{result.known:,} already stored{corrected}")
    if result.about_privacy or result.added > result.unread:
        counts.append(
            f"{result.about_privacy:,} {'newly read as ' * bool(result.known)}about privacy"
        )
    if result.unread:
        counts.append(f"{result.unread:,} unread")
    return ", ".join(counts)
