"""The daemon: runs the live loop, and reconnects whenever the phone is lost."""

import math
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.core.errors import CompanionError
from companion.jobs.live.cards import CardComposer
from companion.jobs.live.loop import LiveLoop
from companion.jobs.live.passes import DetectionPasses, ScreenDetector
from companion.jobs.live.policies import PolicyWorker
from companion.jobs.live.watch import Watcher, Watchers
from companion.phone.adb.device import Phone, PhoneLost
from companion.phone.advice import advice
from companion.phone.overlay import install
from companion.phone.overlay.link import OverlayLink, PhoneLink
from companion.phone.owner import OwnerFinder
from companion.phone.routes import DumpRoute, Notice, OverlayRoute, Route, Uiautomator2Route
from companion.phone.tree_reader import TreeReader
from companion.store.database import open_store

FIRST_RETRY_SECONDS = 0.2
LONGEST_RETRY_SECONDS = 2.0
_LAST_SAVE_SECONDS = 5


def choose_route(phone: Phone, reader: TreeReader, agree: install.Agree, notice: Notice) -> Route:
    """On the default route, this installs the APK if the user agrees, and starts its service."""
    if reader is TreeReader.UIAUTOMATOR2:
        return Uiautomator2Route(phone, notice)
    if not phone.has_sockets:
        return DumpRoute(phone, notice, spare_all_services=True)
    if not install.set_up(phone, agree):
        raise CompanionError(advice("declined"))
    return OverlayRoute(phone, notice)


def ready_detector(llm: Path | None = None) -> ScreenDetector:
    """A detector with its models loaded, so that the first screen does not wait for them."""
    from companion.detect.detector import Detector
    from companion.detect.pixels.clues import PixelReader
    from companion.detect.pixels.recent import RecentLines

    detector = Detector(llm, pixels=PixelReader(RecentLines()))
    detector.warm_up()
    return detector


def run_live(
    route: Route,
    detector: ScreenDetector,
    watchers: Sequence[Watcher] = (),
    *,
    seconds: float | None = None,
    stop: threading.Event | None = None,
    fetch: bool = False,
    country: str | None = None,
    store: Path | None = None,
) -> None:
    """Returns after `seconds`, or once `stop` is set. Whatever ends it, the overlay is cleared and
    the route is closed."""
    watcher, stop = Watchers(*watchers), stop or threading.Event()
    workers = _open_workers(route.phone, detector, watcher, store, fetch, country)
    with closing(route), workers as (passes, cards):
        link: PhoneLink | None = route.open()
        deadline = _deadline(seconds)
        while link:
            try:
                with closing(link):
                    LiveLoop(link, passes, cards, OwnerFinder(route.phone), watcher).run(
                        deadline, stop
                    )
                return
            except PhoneLost as loss:
                watcher.clear("Reconnecting…")
                watcher.link_down(f"{loss} Reconnecting.")
            link = _reconnected(route, watcher, cards, deadline, stop)


def run_on_socket(
    stream: socket.socket, seconds: float | None = None, watchers: Sequence[Watcher] = ()
) -> None:
    """The same loop with no adb, until the peer closes. Each app owns its own windows."""
    watcher, detector = Watchers(*watchers), ready_detector()
    with (
        _open_workers(None, detector, watcher, None, False, None) as (passes, cards),
        closing(OverlayLink(stream)) as link,
        suppress(PhoneLost),
    ):
        loop = LiveLoop(link, passes, cards, OwnerFinder(None), watcher)
        loop.run(_deadline(seconds), threading.Event())


@contextmanager
def _open_workers(
    phone: Phone | None,
    detector: ScreenDetector,
    watcher: Watcher,
    store: Path | None,
    fetch: bool,
    country: str | None,
) -> Iterator[tuple[DetectionPasses, CardComposer]]:
    with (
        open_store(store) as db,
        closing(DetectionPasses(detector, watcher.notice)) as passes,
        closing(PolicyWorker(store, watcher.notice, fetch=fetch, country=country)) as policies,
    ):
        cards = CardComposer(db, phone, policies.in_front, watcher)
        try:
            yield passes, cards
        finally:
            policies.close()  # its child may hold the write lock
            if not cards.mutes.save(wait=_LAST_SAVE_SECONDS):
                watcher.notice("What you hid or paused was not saved: the store is busy or full.")


def _deadline(seconds: float | None) -> float:
    return math.inf if seconds is None else time.monotonic() + seconds


def _reconnected(
    route: Route, watcher: Watcher, cards: CardComposer, deadline: float, stop: threading.Event
) -> PhoneLink | None:
    """Retries until a link opens, or None once stopped. Each distinct error is shown once."""
    pause, told = FIRST_RETRY_SECONDS, set()
    while not stop.wait(min(pause, deadline - time.monotonic())) and time.monotonic() < deadline:
        cards.store_changed()  # the mirror's buttons work without a phone
        try:
            link = route.reopen()
        except CompanionError as obstacle:
            watcher.link_down(str(obstacle), is_new=str(obstacle) not in told)
            told.add(str(obstacle))
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)
        else:
            cards.store_changed()  # a pause asked for meanwhile holds from the first screen
            watcher.link_up()
            return link
    return None
