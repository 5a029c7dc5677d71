"""How `live` and `demo` look in a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from rich.console import Group
from rich.live import Live

from companion.cli.output import messages, plain, print_json, say
from companion.jobs.live.watch import Update, Watcher


@contextmanager
def terminal_watcher(phone: str, as_json: bool = False) -> Iterator[Watcher]:
    """A panel that is redrawn in place, or else a line for each screen."""
    in_place = messages.is_terminal and not messages.is_dumb_terminal and not as_json
    panel = Live(console=messages, auto_refresh=False, transient=True) if in_place else None
    with panel or nullcontext():
        yield _Terminal(phone, panel, as_json)


class _Terminal(Watcher):
    def __init__(self, phone: str, panel: Live | None, as_json: bool) -> None:
        self._phone, self._panel, self._as_json = phone, panel, as_json
        self.clear("Waiting for the phone…")

    def update(self, update: Update) -> None:
        if self._as_json:
            print_json(update.without_values)
        elif self._panel:
            self.clear(update.summary)
        elif update.complete and update.result.stage != "refresh":
            say(update.summary)

    def clear(self, status: str) -> None:
        if self._panel:
            lines = plain(self._phone, "bold"), plain(status), plain("Ctrl-C stops.", "dim")
            self._panel.update(Group(*lines), refresh=True)

    def notice(self, message: str) -> None:
        say(message, "yellow")
