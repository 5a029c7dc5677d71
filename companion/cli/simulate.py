"""`companion simulate`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.options import Duration
from companion.cli.output import say
from companion.cli.stopping import until_interrupted

app = typer.Typer()

_LONGEST_SECONDS = 86_400


@app.command()
def simulate(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Screenshots with trees, or a capture session.")
    ],
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The loopback port. 0 takes a free one.")
    ] = 0,
    every: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", min=0.01, max=_LONGEST_SECONDS, help="How long each frame shows."
        ),
    ] = 3.0,
    seconds: Duration = None,
) -> None:
    """Play a folder of frames as a phone that `adb connect` attaches."""
    from companion.simulator.frames import Frames
    from companion.simulator.phone import SimulatedPhone
    from companion.simulator.rig import Rig

    frames = Frames(folder)
    frames.check()
    with until_interrupted(), Rig(SimulatedPhone(frames, every), port) as rig:
        say(
            f"A phone with {len(frames.paths)} frames listens on {rig.address}. It plays from the "
            "first read of its screen. Ctrl-C stops it. In another terminal, run:\n"
            f"  companion live -s {rig.address} --yes --mirror"
        )
        while seconds is None:
            time.sleep(_LONGEST_SECONDS)
        time.sleep(min(seconds, _LONGEST_SECONDS))
