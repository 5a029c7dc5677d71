"""The daemon: follows a phone for as long as it is wanted, and gets it back when it is lost."""

import math
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.core.errors import CompanionError
from companion.jobs.live.cards import Cards
from companion.jobs.live.loop import LiveLoop
from companion.jobs.live.passes import Detects, Passes
from companion.jobs.live.policies import PolicyWorker
from companion.jobs.live.watch import Watcher, Watchers
from companion.phone.adb.device import Phone, PhoneLost
from companion.phone.advice import advice
from companion.phone.overlay import install
from companion.phone.overlay.link import Link, OverlayLink
from companion.phone.owner import Owners
from companion.phone.reader import Reader
from companion.phone.routes import DumpRoute, Notice, OverlayRoute, Route, Uiautomator2Route
from companion.store.database import open_store

FIRST_RETRY_SECONDS = 0.2
LONGEST_RETRY_SECONDS = 2.0
_LAST_SAVE_SECONDS = 5


def choose_route(phone: Phone, reader: Reader, agree: install.Agree, notice: Notice) -> Route:
    """On the default route, this installs and enables the APK if the user agrees."""
    if reader is Reader.UIAUTOMATOR2:
        return Uiautomator2Route(phone, notice)
    if not phone.has_sockets:
        return DumpRoute(phone, notice, spare_all=True)
    if not install.set_up(phone, agree):
        raise CompanionError(advice("declined"))
    return OverlayRoute(phone)


def ready_detector(llm: Path | None = None) -> Detects:
    """With its models loaded, so that the first screen does not wait for them."""
    from companion.detect.detector import Detector

    detector = Detector(llm)
    detector.warm_up()
    return detector


def run_live(
    route: Route,
    detector: Detects,
    watchers: Sequence[Watcher] = (),
    *,
    seconds: float | None = None,
    stop: threading.Event | None = None,
    fetch: bool = False,
    country: str | None = None,
    store: Path | None = None,
) -> None:
    """Returns after `seconds`, or once `stop` is set. The overlay is cleared whatever ends it."""
    watcher, stop = Watchers(*watchers), stop or threading.Event()
    parts = _parts(route.phone, detector, watcher, store, fetch, country)
    with closing(route), parts as (passes, cards):
        link: Link | None = route.open()
        deadline = _deadline(seconds)
        while link:
            try:
                with closing(link):
                    LiveLoop(link, passes, cards, Owners(route.phone), watcher).run(deadline, stop)
                return
            except PhoneLost as loss:
                watcher.clear("Reconnecting…")
                watcher.notice(f"{loss} Reconnecting.")
            link = _reconnected(route, watcher, deadline, stop)


def run_on_socket(
    stream: socket.socket, seconds: float | None = None, watchers: Sequence[Watcher] = ()
) -> None:
    """The same loop with no adb, until the peer closes. Each app owns its own windows."""
    watcher, detector = Watchers(*watchers), ready_detector()
    with (
        _parts(None, detector, watcher, None, False, None) as (passes, cards),
        closing(OverlayLink(stream)) as link,
        suppress(PhoneLost),
    ):
        loop = LiveLoop(link, passes, cards, Owners(None), watcher)
        loop.run(_deadline(seconds), threading.Event())


@contextmanager
def _parts(
    phone: Phone | None,
    detector: Detects,
    watcher: Watcher,
    store: Path | None,
    fetch: bool,
    country: str | None,
) -> Iterator[tuple[Passes, Cards]]:
    with (
        open_store(store) as db,
        closing(Passes(detector, watcher.notice)) as passes,
        closing(PolicyWorker(store, watcher.notice, fetch=fetch, country=country)) as policies,
    ):
        cards = Cards(db, phone, policies.in_front)
        try:
            yield passes, cards
        finally:
            policies.close()  # its child may hold the write lock
            if not cards.mutes.save(wait=_LAST_SAVE_SECONDS):
                watcher.notice("What you hid or paused was not saved: the store is busy or full.")


def _deadline(seconds: float | None) -> float:
    return math.inf if seconds is None else time.monotonic() + seconds


def _reconnected(
    route: Route, watcher: Watcher, deadline: float, stop: threading.Event
) -> Link | None:
    """Each obstacle is named once, and the user may clear it while we wait."""
    pause, told = FIRST_RETRY_SECONDS, set()
    while not stop.wait(min(pause, deadline - time.monotonic())) and time.monotonic() < deadline:
        try:
            link = route.reopen()
        except CompanionError as obstacle:
            if str(obstacle) not in told:
                watcher.notice(str(obstacle))
            told.add(str(obstacle))
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)
        else:
            watcher.notice("Connected again.")
            return link
    return None
