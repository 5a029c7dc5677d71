"""A simulated phone's state: what it shows, what is installed, and the faults it can be given."""

import socket
import threading
import time
from collections import deque

import numpy as np

from companion.core.screen import Node
from companion.files.images import Pixels
from companion.phone.overlay.protocol import APK_PACKAGE, REST_SECONDS, SERVICE
from companion.simulator.frames import Frames, LoadedFrame
from companion.simulator.overlay_service import Change, OverlayService
from companion.simulator.painting import sliding
from companion.simulator.quirks import Quirks
from companion.simulator.sockets import hang_up


class SimulatedPhone:
    """With `every`, frames follow each other from the first read on. Without, call `advance`."""

    def __init__(
        self, frames: Frames, every: float | None = None, quirks: Quirks | None = None
    ) -> None:
        self.frames, self.every, self.quirks = frames, every, quirks or Quirks()
        self.lock = threading.RLock()
        self.index = 0
        self.frame: LoadedFrame = frames.load(0)
        self.locked = False
        self.plugged_in = True
        self.commands: deque[str] = deque(maxlen=1000)
        self.files: dict[str, bytes] = {}
        self.apk: bytes | None = None
        self.scanned_at = 0.0  # when Android knows of the app's service, by time.monotonic
        self.enabled_services: str | None = ":".join(self.quirks.other_services) or None
        self.crashed = False
        self.force_stopped = False
        self.uiautomator2_running = False
        self.service = OverlayService(self)
        self._connections: set[socket.socket] = set()
        self.transition_ends = 0.0  # by time.monotonic
        self._outgoing: Pixels | None = None
        self._web_view_read = False
        self._clock: threading.Thread | None = None
        self._off = threading.Event()

    # What it shows

    def show(self, index: int, change: Change = "large") -> None:
        frame = self.frames.load(index)
        with self.lock:
            if change == "large":
                self._outgoing = self.frame.screen.image
                self.transition_ends = time.monotonic() + self.quirks.transition
            self.index, self.frame, self._web_view_read = index, frame, False
            self.service.screen_changed(change)

    def advance(self) -> bool:
        """False on the last frame, where it stays."""
        if more := self.index + 1 < len(self.frames.paths):
            self.show(self.index + 1)
        return more

    def set_locked(self, locked: bool) -> None:
        with self.lock:
            self.locked = locked
            self.service.screen_changed()

    def read_tree(self) -> tuple[Node, ...]:
        self._start_clock()
        nodes = self.frame.screen.nodes
        if self.quirks.late_web_view and not self._web_view_read:
            self._web_view_read = True
            return (Node(self.frame.screen.box, -1, "android.webkit.WebView", self.frame.app),)
        return nodes

    def read_pixels(self) -> Pixels | None:
        """The display as a screenshot sees it, with our overlay on it."""
        self._start_clock()
        pixels = self.frame.screen.image
        assert pixels is not None
        if self.quirks.secure:
            return np.zeros_like(pixels) if self.quirks.sdk >= 34 else None
        if self._outgoing is not None and time.monotonic() < self.transition_ends:
            pixels = sliding(self._outgoing, pixels)
        return self.service.painted_over(pixels)

    def _start_clock(self) -> None:
        with self.lock:
            if self.every and not self._clock:
                self._clock = threading.Thread(target=self._play, args=[self.every], daemon=True)
                self._clock.start()

    def _play(self, every: float) -> None:
        start = time.monotonic()
        for step, index in enumerate(range(self.index + 1, len(self.frames.paths)), 1):
            self.frames.load(index)  # loaded early, so that it shows on time
            if self._off.wait(start + step * every - time.monotonic()):
                return
            self.show(index)

    # The overlay app

    @property
    def enabled(self) -> list[str]:
        return [name for name in (self.enabled_services or "").split(":") if name]

    @property
    def bound(self) -> list[str]:
        """UiAutomation unbinds every accessibility service."""
        if self.uiautomator2_running or self.quirks.automation_held:
            return []
        ours_runs = self.apk is not None and not self.crashed
        return [name for name in self.enabled if name != SERVICE or ours_runs]

    def preinstall(self, apk: bytes) -> None:
        self.apk = apk
        self.set_enabled(":".join([*self.enabled, SERVICE]))

    def set_enabled(self, value: str | None) -> None:
        with self.lock:
            self.enabled_services = value
            if SERVICE not in self.enabled:
                self.crashed = False
            elif self.quirks.restricted or time.monotonic() < self.scanned_at:
                self.switch_service_off()
            else:
                self.force_stopped = False
                self.service.used_at = time.monotonic()
            self.rebind()

    def switch_service_off(self) -> None:
        others = [name for name in self.enabled if not name.startswith(f"{APK_PACKAGE}/")]
        self.set_enabled(":".join(others) or None)

    def pass_time(self, seconds: float) -> None:
        """Moves the clock by which an unused service switches itself off."""
        with self.lock:
            service = self.service
            service.used_at -= seconds
            overdue = time.monotonic() - service.used_at >= REST_SECONDS
            if overdue and service.may_rest and not service.connected and SERVICE in self.bound:
                self.switch_service_off()

    def set_uiautomator2(self, running: bool) -> None:
        self.uiautomator2_running = running
        self.rebind()

    def rebind(self) -> None:
        if SERVICE not in self.bound:
            self.service.drop_clients()

    # Faults

    def kill_service(self) -> None:
        self.crashed = True
        self.rebind()

    def force_stop(self) -> None:
        with self.lock:
            self.force_stopped = True
            self.switch_service_off()

    def unplug(self) -> None:
        with self.lock:
            self.plugged_in = False
            for connection in list(self._connections):
                hang_up(connection)
            self.service.drop_clients()

    def plug_in(self) -> None:
        self.plugged_in = True

    def attach(self, connection: socket.socket) -> bool:
        """Notes a connection that a pulled cable would cut. False if the cable is out."""
        with self.lock:
            self._connections = {known for known in self._connections if known.fileno() >= 0}
            self._connections.add(connection)
            return self.plugged_in

    def close(self) -> None:
        self._off.set()
        self.unplug()
