"""Full-size screens on demand, for capture, by any route."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import NamedTuple

import msgspec

from companion.core.screen import Screen
from companion.files.images import Pixels
from companion.phone.adb.device import TIMEOUT_SECONDS, Phone, PhoneLost
from companion.phone.overlay import install, protocol
from companion.phone.overlay.link import PhoneLink, listen, screen_of
from companion.phone.overlay.protocol import FromPhone, ScreenSettled
from companion.phone.owner import Owner, OwnerFinder, is_prompt
from companion.phone.prompt_picture import prompt_alone
from companion.phone.routes import DumpRoute, Notice, OverlayRoute, Route, Uiautomator2Route
from companion.phone.tree_reader import TreeReader

_TRIES = 4
_SETTLE_SECONDS = 15.0  # `uiautomator dump` alone may wait for ten


class Grab(NamedTuple):
    """One screen as it was taken from the phone, with its owner."""

    screen: Screen  # in its picture's pixels, and not redacted
    owner: Owner
    # Why there is neither tree nor picture: "ignored", "paused", "locked", "system" or "moving".
    withheld: str | None = None


@contextmanager
def open_source(
    phone: Phone,
    *,
    agree: install.Agree,
    notice: Notice,
    reader: TreeReader = TreeReader.OVERLAY,
    ignored: Sequence[str] = (),
    paused: bool = False,
) -> Iterator["ScreenSource"]:
    route: Route
    if reader is TreeReader.UIAUTOMATOR2:
        route = Uiautomator2Route(phone, notice)
    elif phone.has_sockets and install.is_supported(phone) and install.set_up(phone, agree):
        route = OverlayRoute(phone, notice)
    else:
        route = DumpRoute(phone, notice, spare_all_services=False)
    settings = protocol.Settings(protocol.PROTOCOL_VERSION, paused, tuple(ignored), draws=False)
    with closing(route), closing(ScreenSource(route, settings)) as source:
        yield source


class ScreenSource:
    def __init__(self, route: Route, settings: protocol.Settings) -> None:
        self._route, self._settings = route, settings
        self._owners = OwnerFinder(route.phone)
        self._feed = _LinkState(route.open(), settings)

    def wait(self, timeout: float) -> bool:
        """Whether a screen that has not been grabbed is showing, or settles in this time."""
        feed = self._feed
        return feed.until(lambda: feed.screen not in (None, feed.grabbed), timeout)

    def grab(self) -> Grab:
        """The screen now. Its tree and picture are of the same moment, with no overlay of ours."""
        feed = self._feed
        for _ in range(_TRIES):
            feed.catch_up()
            if not feed.until(lambda: feed.screen is not None, _SETTLE_SECONDS):
                break
            if not (settled := feed.screen):
                continue
            feed.grabbed = settled
            if grab := self._try(settled):
                return grab
        return Grab(Screen(0, 0), Owner(None), "moving")

    def withhold(self, ignored: Sequence[str], paused: bool) -> None:
        """Changes what may not be read, from the next grab on."""
        settings = msgspec.structs.replace(self._settings, ignored=tuple(ignored), paused=paused)
        if settings != self._settings:
            self._settings = settings
            self._feed.link.send(settings)

    def reopen(self) -> None:
        self._feed.link.close()
        self._feed = _LinkState(self._route.reopen(), self._settings)

    def close(self) -> None:
        self._feed.link.close()

    def _try(self, settled: ScreenSettled) -> Grab | None:
        screen, feed = screen_of(settled), self._feed
        unread = Screen(screen.width, screen.height, screen.app)
        if settled.withheld:
            system = settled.withheld in ("locked", "system")
            return Grab(unread, Owner(screen.app, skipped=system), settled.withheld)
        self._owners.forget()
        owner = self._owners.of(screen)
        if owner.shows_any(self._settings.ignored):  # a dialog or browser tab over it
            return Grab(unread, owner, "ignored")
        screen = replace(screen, app=screen.app or owner.prompt)
        feed.ask(protocol.Conceal(True), protocol.Concealed)
        try:
            pixels = self._route.camera.take()
        finally:
            feed.link.send(protocol.Conceal(False))
        feed.catch_up()
        now = feed.screen
        if not now or _layout(now) != _layout(settled):
            return None
        if pixels is not None and not screen.nodes and is_prompt(screen.app or ""):
            pixels = prompt_alone(pixels)
        return Grab(screen if pixels is None else _with_picture(screen, pixels), owner)


class _LinkState:
    """The latest screen and answers that one link has received."""

    def __init__(self, link: PhoneLink, settings: protocol.Settings) -> None:
        self.link = link
        self.screen: ScreenSettled | None = None
        self.grabbed: ScreenSettled | None = None
        self._answers: set[type] = set()
        self._loss: PhoneLost | None = None
        self._changed = threading.Condition()
        listen(link, self._hear)
        link.send(settings)

    def until(self, done: Callable[[], bool], timeout: float) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._loss or done(), timeout)
            if self._loss:
                raise self._loss
            return done()

    def ask(self, request: protocol.FromDesktop, answer: type) -> None:
        self._answers.discard(answer)
        self.link.send(request)
        if not self.until(lambda: answer in self._answers, 2 * TIMEOUT_SECONDS):
            raise PhoneLost("The phone stopped answering. Unlock it, or run `companion doctor`.")

    def catch_up(self) -> None:
        """Messages keep their order, so whatever happened before the ping comes before its pong."""
        self.ask(protocol.Ping(), protocol.Pong)

    def _hear(self, message: FromPhone | PhoneLost, _: bytes) -> None:
        with self._changed:
            match message:
                case PhoneLost():
                    self._loss = message
                case ScreenSettled():
                    self.screen = message
                case protocol.ScreenGone() if self.screen and self.screen.seq <= message.seq:
                    self.screen = None
                case _:
                    self._answers.add(type(message))
            self._changed.notify_all()


def _layout(screen: ScreenSettled) -> object:
    """What must not change while a picture is taken. Text may, as a clock ticks."""
    places = [(node.box, node.filled) for node in screen.nodes]
    return screen.app, screen.width, screen.withheld, screen.keyboard, screen.covers, places


def _with_picture(screen: Screen, pixels: Pixels) -> Screen:
    """A phone set to a lower resolution may give its tree and its picture at different scales."""
    height, width = pixels.shape[:2]
    factor = width / screen.width
    return replace(
        screen,
        width=width,
        height=height,
        image=pixels,
        nodes=tuple(msgspec.structs.replace(n, box=n.box.scaled(factor)) for n in screen.nodes),
        keyboard=screen.keyboard and screen.keyboard.scaled(factor),
        covers=tuple(box.scaled(factor) for box in screen.covers),
    )
