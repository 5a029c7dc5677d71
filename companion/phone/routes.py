"""The three ways to read a phone's screen: our app, `uiautomator dump` and uiautomator2."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

from companion.core.errors import CompanionError
from companion.files.tree_xml import Tree, parse_tree
from companion.phone.adb.device import NotListening, Phone, PhoneLost
from companion.phone.adb.screencap import Camera
from companion.phone.advice import advice
from companion.phone.dumps.dumpsys import accessibility_services
from companion.phone.overlay import resting
from companion.phone.overlay.link import OverlayLink, PhoneLink
from companion.phone.overlay.service import ServiceState, service_state, was_force_stopped
from companion.phone.polling import PolledLink
from companion.phone.uiautomator2_server import Uiautomator2Server

Notice = Callable[[str], None]

_LISTEN_TRIES = 10  # a service is bound a moment before it listens
_ASLEEP_SECONDS = 60  # with no ping for this long, the computer slept or the command was suspended


class Route(ABC):
    draws = False  # whether marks and cards are drawn on the phone

    def __init__(self, phone: Phone) -> None:
        self.phone = phone

    @cached_property
    def camera(self) -> Camera:
        return Camera(self.phone)

    @abstractmethod
    def open(self) -> PhoneLink: ...

    def reopen(self) -> PhoneLink:
        """One attempt to reconnect, after the phone was lost."""
        self.phone.reconnect()
        return self.open()

    def close(self) -> None:  # noqa: B027
        """Stops whatever the route started on the phone."""


class OverlayRoute(Route):
    """Our APK, which must have been set up. Closing the route puts its service to rest."""

    draws = True

    def __init__(self, phone: Phone, notice: Notice) -> None:
        super().__init__(phone)
        self._notice = notice
        self._link: OverlayLink | None = None
        # While we are not watching, the phone or another command may put the service to rest.
        self._was_away = True
        self._user_switched_off = False

    def open(self) -> PhoneLink:
        for _ in range(_LISTEN_TRIES):
            try:
                self._link = OverlayLink.to(self.phone)
            except NotListening:
                self._revive()
                time.sleep(0.1)
            else:
                self._was_away = self._user_switched_off = False
                return self._link
        raise PhoneLost(advice("not_listening"))

    def reopen(self) -> PhoneLink:
        lost, self._link = self._link, None
        if lost and lost.longest_silence() > _ASLEEP_SECONDS:
            self._was_away = True
        try:
            self.phone.reconnect()
            self.phone.shell(["true"])  # adb still lists a wireless phone that is out of range
        except PhoneLost:
            self._was_away = True
            raise
        return self.open()

    def close(self) -> None:
        self._notice(resting.rest(self.phone))

    def _revive(self) -> None:
        """Restarts a service that rested or was killed, but not one that the user switched off."""
        state = service_state(self.phone)
        if state is not ServiceState.OFF:
            self._was_away = self._user_switched_off = False
        elif self._user_switched_off or not (self._was_away or was_force_stopped(self.phone)):
            self._user_switched_off = True
            raise CompanionError(advice("switched_off"))
        resting.wake(self.phone, state)


class DumpRoute(Route):
    """Android's own `uiautomator dump`, which unbinds every accessibility service while it runs.
    So it never runs while ours does. With `spare_all_services`, it also waits for any other, such
    as a screen reader."""

    def __init__(self, phone: Phone, notice: Notice, *, spare_all_services: bool) -> None:
        super().__init__(phone)
        self._notice, self._spare_all_services = notice, spare_all_services
        self._told = False
        self._trees = _DumpReader(notice)

    def open(self) -> PhoneLink:
        return PolledLink(self.phone, self.camera, self._dump)

    def _dump(self) -> Tree | None:
        if self._would_interrupt():
            if not self._told:
                self._notice(advice("no_trees"))
            self._told = True
            return None
        return self._trees.read(self.phone.run("uiautomator dump /dev/tty"))

    def _would_interrupt(self) -> bool:
        if self._spare_all_services:
            services = accessibility_services(self.phone.shell(["dumpsys", "accessibility"]))
            return bool(services.bound_labels or services.binding)
        return service_state(self.phone) in (
            ServiceState.BOUND,
            ServiceState.UNBOUND,
        )


class Uiautomator2Route(Route):
    def __init__(self, phone: Phone, notice: Notice) -> None:
        super().__init__(phone)
        self._server = Uiautomator2Server(phone)
        self._notice = notice
        notice(advice("uiautomator2_warning"))

    def open(self) -> PhoneLink:
        self._server.start()
        trees = _DumpReader(self._notice)
        return PolledLink(self.phone, self.camera, lambda: trees.read(self._server.dump()))

    def close(self) -> None:
        if not self._server.stop():
            self._notice(advice("uiautomator2_left"))


class _DumpReader:
    """Tells the user the first time that a dump cannot be read."""

    def __init__(self, notice: Notice) -> None:
        self._notice, self._told = notice, False

    def read(self, output: bytes) -> Tree | None:
        try:
            return parse_tree(output)
        except CompanionError:  # its words might quote the screen
            if not self._told:
                self._notice(advice("tree_dropped"))
            self._told = True
            return None
