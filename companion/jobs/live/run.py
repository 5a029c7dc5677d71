"""`companion live` from start to end: connects, sets the phone up, and runs the daemon."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from companion.jobs.live.daemon import choose_route, ready_detector, run_live
from companion.jobs.live.mirroring import MirrorWatcher, RouteNotices
from companion.jobs.live.watch import Watcher
from companion.phone.adb.connect import connect
from companion.phone.adb.device import Phone
from companion.phone.apps import launchable_apps
from companion.phone.tree_reader import TreeReader
from companion.store.database import open_store
from companion.store.policies import PolicyStore


@dataclass(frozen=True, kw_only=True)
class LiveOptions:
    serial: str | None = None
    direct: str | None = None
    reader: TreeReader = TreeReader.OVERLAY
    mirror: bool = False
    fetch: bool = False
    country: str | None = None
    seconds: float | None = None
    llm: Path | None = None


class Audience(Protocol):
    """Whoever watches the daemon, in `live` or the demo."""

    def loading(self) -> None:
        """The models are being loaded, which takes a moment."""

    def mirror_opened(self, url: str) -> None: ...

    def watching(self, phone_name: str) -> AbstractContextManager[Watcher]: ...


class PhoneUser(Audience, Protocol):
    """An audience with a real phone, who is also asked for consent."""

    def agree_to_install(self, question: str) -> bool: ...

    def notice(self, message: str) -> None: ...

    def agree_to_sync(self) -> bool:
        """No policy is stored. Whether to fetch those of the phone's apps now."""

    def sync(
        self, db: sqlite3.Connection, packages: Sequence[str], country: str | None
    ) -> None: ...

    def following(self, phone_name: str, draws_on_phone: bool) -> None: ...


def follow_phone(options: LiveOptions, user: PhoneUser) -> None:
    with connect(options.serial, options.direct) as phone, ExitStack() as starting:
        notices = RouteNotices(user.notice)
        route = choose_route(phone, options.reader, user.agree_to_install, notices)
        if route.draws:  # its service is on already, and must not stay so if the start fails
            starting.callback(route.close)
        if not options.fetch:
            offer_sync(phone, user, options.country)
        user.loading()
        detector = ready_detector(options.llm)
        name = f"{phone.getprop('ro.product.model')} ({phone.serial})"
        user.following(name, route.draws)
        # With nothing drawn on the phone, the mirror is the only place to see the cards.
        mirror = options.mirror or not route.draws
        with open_watchers(user, name, mirror=mirror, notices=notices) as watchers:
            starting.pop_all()
            run_live(
                route,
                detector,
                watchers,
                seconds=options.seconds,
                fetch=options.fetch,
                country=options.country,
            )


def offer_sync(phone: Phone, user: PhoneUser, country: str | None = None) -> None:
    with open_store() as db:
        if not PolicyStore(db).packages() and user.agree_to_sync():
            user.sync(db, launchable_apps(phone), country)


@contextmanager
def open_watchers(
    audience: Audience, phone_name: str, *, mirror: bool, notices: RouteNotices | None = None
) -> Iterator[list[Watcher]]:
    with ExitStack() as stack:
        watchers: list[Watcher] = []
        if mirror:
            from companion.render.mirror.page import Mirror

            page = stack.enter_context(Mirror())
            if notices:
                notices.show_in(page)
            audience.mirror_opened(page.url)
            watchers.append(MirrorWatcher(page))
        yield [*watchers, stack.enter_context(audience.watching(phone_name))]
