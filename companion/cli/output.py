"""Results go to standard output and messages to standard error, with control codes removed."""

import re
import sys
from typing import TYPE_CHECKING

import msgspec
from rich.console import Console
from rich.text import Text

from companion.core.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress

results = Console(markup=False, highlight=False, emoji=False)
messages = Console(markup=False, highlight=False, emoji=False, stderr=True)

# JSON escapes C0 controls itself, but leaves these, which terminals and line readers obey.
_UNESCAPED = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str, style: str = "") -> Text:
    """Wrap every text from a screen, policy, review or file name in this before printing it."""
    return Text(printable(text), style)


def say(message: str, style: str = "") -> None:
    messages.print(plain(message, style), soft_wrap=True)


def print_json(value: object) -> None:
    """One line of UTF-8 JSON, whatever the terminal's encoding."""
    line = msgspec.json.encode(value).decode()
    line = _UNESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", line)
    sys.stdout.buffer.write(line.encode() + b"\n")
    sys.stdout.buffer.flush()


def progress_bar() -> "Progress":
    """Shown on a terminal only. Pass names from outside to it through `printable`."""
    from rich import progress

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=messages,
        transient=True,
        redirect_stdout=False,
        disable=not messages.is_terminal,
    )
