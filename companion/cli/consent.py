"""Questions that need the user's agreement."""

import sys
from collections.abc import Callable

import typer

from companion.core.text import printable


def ask(question: str) -> bool:
    """Anything but a yes is a no, and so is the end of the input."""
    print(f"{printable(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not (answer.endswith("\n") and sys.stdin.isatty()):
        typer.echo(err=True)
    return answer.strip().lower() in ("y", "yes")


def installer_consent(yes: bool) -> Callable[[str], bool]:
    """`--yes` agrees to the overlay app, and to nothing else."""
    return lambda question: yes or ask(question)
