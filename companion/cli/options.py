"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from companion.core.datatypes import DataType
from companion.phone.tree_reader import TreeReader


def type_option(help: str, name: str = "--type") -> Any:
    """An option that takes a data type's name or its label on a card."""

    def parse(typed: str) -> DataType:
        try:
            return DataType(typed)
        except ValueError:
            raise typer.BadParameter(f"{typed!r} is not one of {', '.join(DataType)}.") from None

    help = f"{help} A name or a card's label, like financial or Payment."
    return typer.Option(name, metavar="TYPE", parser=parse, help=help)


def _country(code: str) -> str:
    if not (len(code) == 2 and code.isascii() and code.isalpha()):
        raise typer.BadParameter("Give two letters, like us or gb.")
    return code.lower()


Package = Annotated[str, typer.Argument(help="The app's package name, like com.example.shop.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]
Yes = Annotated[bool, typer.Option("--yes", help="Agree to install and enable the overlay app.")]
Serial = Annotated[
    str | None,
    typer.Option(
        "--serial", "-s", envvar="ANDROID_SERIAL", help="The phone's serial, or its HOST:PORT."
    ),
]
Direct = Annotated[
    str | None,
    typer.Option(metavar="HOST:PORT", help="Reach an `adb tcpip` phone with no adb server."),
]
ReaderOption = Annotated[
    TreeReader,
    typer.Option(
        "--reader", help="What reads the screen. uiautomator2 needs no app, but opens a port."
    ),
]
Country = Annotated[
    str | None,
    typer.Option(
        metavar="CODE", parser=_country, help="Look apps up in this country's Play store, like gb."
    ),
]
NoOpen = Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")]
Duration = Annotated[
    float | None, typer.Option("--for", metavar="SECONDS", min=0, help="Stop after this long.")
]
Llm = Annotated[
    Path | None,
    typer.Option(metavar="FILE.gguf", help="Classify unclear screen texts with this chat model."),
]
