"""`companion live`."""

import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cli.consent import ask, installer_consent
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
from companion.phone.reader import Reader

if TYPE_CHECKING:
    from companion.jobs.live.watch import Watcher
    from companion.phone.adb.device import Phone

app = typer.Typer()

_SYNC = (
    "No policies are stored yet. `companion policy sync` fetches those of the phone's apps from "
    "their Play pages, and Google then learns the list of your apps."
)
_GOODBYE = (
    "The overlay is cleared, and the service reads nothing until this runs again. To switch it "
    "off, use Settings > Accessibility > Companion, or run `companion overlay remove`."
)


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
    reader: ReaderOption = Reader.OVERLAY,
    llm: Llm = None,
    no_open: NoOpen = False,
) -> None:
    """Show each app's policy on the phone, where the app asks for your data."""
    from companion.cli.live.status import terminal_watcher
    from companion.jobs.live.daemon import choose_route, ready_detector, run_live
    from companion.phone.adb.connect import connect

    route = None
    with until_interrupted(), connect(serial, direct) as phone, ExitStack() as stack:
        route = choose_route(
            phone, reader, installer_consent(yes), lambda text: say(text, "yellow")
        )
        if not fetch:
            offer_sync(phone, interactive=sys.stdin.isatty() and not as_json)
        say("Loading the models…", "dim")
        detector = ready_detector(llm)
        watchers = [open_mirror(stack, not no_open)] if mirror or not route.draws else []
        name = f"{phone.getprop('ro.product.model')} ({phone.serial})"
        say(f"Following {name}. Use the phone as usual.")
        watchers.append(stack.enter_context(terminal_watcher(name, as_json)))
        run_live(route, detector, watchers, seconds=seconds, fetch=fetch, country=country)
    say(_GOODBYE if route and route.draws else "Stopped.")


def open_mirror(stack: ExitStack, in_browser: bool) -> "Watcher":
    from companion.jobs.live.watch import MirrorWatcher
    from companion.render.mirror import Mirror

    mirror = stack.enter_context(Mirror())
    say(f"Mirror: {mirror.url}")
    if in_browser:
        typer.launch(mirror.url)
    return MirrorWatcher(mirror)


def offer_sync(phone: "Phone", *, interactive: bool) -> None:
    from companion.phone.adb.apps import launchable_apps
    from companion.store.database import open_store
    from companion.store.policies import PolicyStore

    with open_store() as db:
        if PolicyStore(db).packages():
            return
        say(_SYNC)
        if interactive and ask("Run it now?"):
            from companion.cli.policy.sync import run_sync

            run_sync(db, launchable_apps(phone))
