"""`companion live`."""

from typing import Annotated

import typer

from companion.cli.options import (
    Country,
    Direct,
    Duration,
    Json,
    Llm,
    NoOpen,
    ReaderOption,
    Serial,
    Yes,
)
from companion.cli.output import say
from companion.cli.stopping import until_interrupted
from companion.phone.tree_reader import TreeReader

app = typer.Typer()


@app.command()
def live(
    serial: Serial = None,
    mirror: Annotated[
        bool, typer.Option("--mirror", help="Also show the screen and cards on a local page.")
    ] = False,
    fetch: Annotated[
        bool,
        typer.Option("--fetch", help="Fetch missing policies. Google learns which apps you open."),
    ] = False,
    country: Country = None,
    seconds: Duration = None,
    yes: Yes = False,
    as_json: Json = False,
    direct: Direct = None,
    reader: ReaderOption = TreeReader.OVERLAY,
    llm: Llm = None,
    no_open: NoOpen = False,
) -> None:
    """Show each app's policy on the phone, where the app asks for your data."""
    from companion.cli.live.terminal import TerminalUser
    from companion.jobs.live.run import LiveOptions, follow_phone

    options = LiveOptions(
        serial=serial,
        direct=direct,
        reader=reader,
        mirror=mirror,
        fetch=fetch,
        country=country,
        seconds=seconds,
        llm=llm,
    )
    user = TerminalUser(open_browser=not no_open, yes=yes, as_json=as_json)
    with until_interrupted():
        follow_phone(options, user)
    say(user.goodbye)
