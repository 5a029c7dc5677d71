"""`companion mutes`."""

from typing import Annotated

import typer

from companion.cli.options import Json, type_option
from companion.cli.output import plain, print_json, results, say
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.text import checked_package, counted
from companion.store.database import open_store
from companion.store.mutes import Mute, MuteKind, MuteStore

app = typer.Typer(help="Pause, ignore an app or hide a type of data; list and undo these.")

Package = Annotated[str | None, typer.Argument(metavar="[PACKAGE]", show_default=False)]
Type = Annotated[DataType | None, type_option("Only this type of data.")]

_MEANINGS = {
    MuteKind.PAUSED: "nothing is read",
    MuteKind.IGNORED: "nothing is read from this app",
    MuteKind.HIDDEN: "no mark and no card",
    MuteKind.READ: "counted but not outlined, until the policy changes",
}


@app.callback(invoke_without_command=True)
def show(context: typer.Context, as_json: Json = False) -> None:
    if context.invoked_subcommand:
        return
    with open_store() as db:
        mutes = MuteStore(db).all()
    if as_json:
        for mute in mutes:
            print_json(mute)
    elif not mutes:
        say("Nothing is paused, hidden, ignored or folded.")
    else:
        from rich.table import Table

        table = Table("App", "Kind", "Type", "Effect", box=None, pad_edge=False)
        for mute in mutes:
            table.add_row(plain(mute.app or "all"), mute.kind, mute.type, _MEANINGS[mute.kind])
        results.print(table)
        say("Undo with: companion mutes undo [PACKAGE] [--type TYPE] [--kind KIND] [--all]", "dim")


@app.command()
def add(
    package: Package = None,
    data_type: Type = None,
    kind: Annotated[
        MuteKind | None,
        typer.Option(metavar="paused|ignored|hidden", help="A pause needs no package."),
    ] = None,
    pause: Annotated[bool, typer.Option("--pause", help="The same as --kind paused.")] = False,
) -> None:
    """Pause, ignore an app (even before it is first opened), or hide one type in it."""
    meant = MuteKind.HIDDEN if data_type else MuteKind.IGNORED if package else MuteKind.PAUSED
    named = {kind, MuteKind.PAUSED if pause else None} - {None}
    if named - {meant} or not (package or named == {MuteKind.PAUSED}):
        raise typer.BadParameter(
            "Give --pause alone, a PACKAGE to ignore, or a PACKAGE and the --type to hide in it."
        )
    with open_store() as db:
        MuteStore(db).add(Mute(meant, checked_package(package) if package else None, data_type))
    if not package:
        say("Paused. To resume, run `companion mutes undo --kind paused`.")
    else:
        say(f"Hiding {data_type} in {package}." if data_type else f"Ignoring {package}.")


@app.command()
def undo(
    package: Package = None,
    data_type: Type = None,
    kind: Annotated[MuteKind | None, typer.Option(help="Only this kind.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Undo every mute.")] = False,
) -> None:
    """Undo the mutes that match. A running `live` follows at once."""
    if not (package or data_type or kind or everything):
        raise typer.BadParameter("Give a PACKAGE, --type, --kind or --all.")
    with open_store() as db:
        count = MuteStore(db).undo(kind, checked_package(package) if package else None, data_type)
    if not count and not everything:
        raise CompanionError("No mute matches. `companion mutes` lists them.")
    say(f"Undid {counted(count, 'mute')}.")
