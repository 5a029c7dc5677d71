"""What `live` and `demo` say and ask in the terminal, outside the status panel."""

import sqlite3
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

import typer

from companion.cli.consent import ask, installer_consent
from companion.cli.live.status import terminal_watcher
from companion.cli.output import say
from companion.jobs.live.watch import Watcher

_NO_POLICIES = (
    "No policies are stored yet. `companion policy sync` fetches those of the phone's apps from "
    "their Play pages, and Google then learns the list of your apps."
)
_OVERLAY_STOPPED = "Stopped. `companion overlay remove` takes the app off the phone."


@dataclass(kw_only=True)
class TerminalUser:
    open_browser: bool
    yes: bool = False
    as_json: bool = False
    goodbye: str = "Stopped."

    def agree_to_install(self, question: str) -> bool:
        return installer_consent(self.yes)(question)

    def agree_to_sync(self) -> bool:
        say(_NO_POLICIES)
        return sys.stdin.isatty() and not self.as_json and ask("Run it now?")

    def sync(self, db: sqlite3.Connection, packages: Sequence[str], country: str | None) -> None:
        from companion.cli.policy.sync import run_sync

        run_sync(db, packages, country=country)

    def notice(self, message: str) -> None:
        say(message, "yellow")

    def loading(self) -> None:
        say("Loading the models…", "dim")

    def following(self, phone_name: str, draws_on_phone: bool) -> None:
        say(f"Following {phone_name}. Use the phone as usual.")
        if draws_on_phone:
            self.goodbye = _OVERLAY_STOPPED

    def mirror_opened(self, url: str) -> None:
        say(f"Mirror: {url}")
        if self.open_browser:
            typer.launch(url)

    def watching(self, phone_name: str) -> AbstractContextManager[Watcher]:
        return terminal_watcher(phone_name, self.as_json)
