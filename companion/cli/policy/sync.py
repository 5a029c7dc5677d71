"""`companion policy sync` as the user sees it, which `live` offers too."""

import sqlite3
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from companion.cli.output import messages, plain, print_json, progress_bar, results
from companion.core.text import printable

if TYPE_CHECKING:
    from companion.jobs.policies.sync import Synced

_STYLES = {
    "added": "green",
    "changed": "yellow",
    "unchanged": "dim",
    "kept": "dim",
    "failed": "red",
}


def run_sync(
    db: sqlite3.Connection, packages: Sequence[str], json: bool = False, country: str | None = None
) -> bool:
    """True if nothing failed."""
    from companion.jobs.policies.sync import sync

    done: list[Synced] = []
    with progress_bar() as bar:
        task = bar.add_task("", total=len(set(packages)))
        for synced in sync(
            db, packages, lambda name: bar.update(task, description=printable(name)), country
        ):
            done.append(synced)
            bar.advance(task)
            status = Text(f"{synced.status:<10}", _STYLES[synced.status])
            messages.print(Text.assemble(status, plain(synced.package)), soft_wrap=True)
    # A line for each input, in the order given; the work was done in another.
    order = {package: index for index, package in enumerate(packages)}
    done.sort(key=lambda synced: order[synced.package])
    for synced in done if json else ():
        print_json(synced)
    _summarise(done, json)
    return not any(synced.error for synced in done)


def _summarise(done: "list[Synced]", json: bool) -> None:
    console = messages if json else results
    failures: dict[tuple[str, bool], list[str]] = {}
    for synced in done:
        if synced.error:
            failures.setdefault((synced.error, synced.covered), []).append(synced.package)
    for (error, covered), packages in failures.items():
        console.print()
        console.print(plain(", ".join(packages), "bold"))
        kept = " The stored policy stays." if covered else ""
        console.print(Padding(plain(error + kept), (0, 0, 0, 2), expand=False))
    _print_changes([synced for synced in done if synced.status == "changed"], console)
    console.print()
    if not all(synced.covered for synced in done):
        console.print("To fill a gap: companion policy add PACKAGE FILE_OR_URL", style="dim")
    console.print(f"{sum(synced.covered for synced in done)} of {len(done)} covered", style="bold")


def _print_changes(changed: "list[Synced]", console: Console) -> None:
    """The apps with a change for the worse come first."""
    from companion.cli.policy.changes import print_answer_changes

    changed.sort(key=lambda synced: not any(change.is_for_the_worse for change in synced.answers))
    for synced in changed:
        if synced.answers:
            console.print()
            console.print(f"What changed in {synced.package}", style="bold")
            print_answer_changes(synced.answers, console)
    if reworded := [synced.package for synced in changed if not synced.answers]:
        console.print()
        console.print(f"The words changed, but none of our answers: {', '.join(reworded)}")
    if changed:
        package = changed[0].package if len(changed) == 1 else "PACKAGE"
        console.print()
        console.print(f"For every change: companion policy diff {package}", style="dim")
