"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from companion.phone.reader import Reader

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
    Reader,
    typer.Option(
        "--reader", help="What reads the screen. uiautomator2 needs no app, but opens a port."
    ),
]
NoOpen = Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")]
Duration = Annotated[
    float | None, typer.Option("--for", metavar="SECONDS", min=0, help="Stop after this long.")
]
Llm = Annotated[
    Path | None,
    typer.Option(metavar="FILE.gguf", help="Type doubtful texts with this instruction model."),
]
