"""The APK's side of the overlay protocol, as docs/protocol.md gives it."""

import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from companion.core.overlay import Overlay
from companion.core.screen import Node
from companion.core.system_windows import keyboard_box
from companion.files.images import Pixels
from companion.phone.overlay import protocol
from companion.phone.overlay.protocol import FromDesktop, Message, Picture, ScreenSettled
from companion.phone.owner import is_prompt
from companion.phone.typed_values import covered_jpeg, without_typed_values
from companion.simulator.frames import LoadedFrame
from companion.simulator.painting import Patch, paint, patches, window_alone
from companion.simulator.quirks import Quirks
from companion.simulator.sockets import hang_up

MAX_CLIENTS = 4

Withheld = Literal["ignored", "paused", "locked", "system"]
# A small change, such as a subtitle's, gets a new `seq`. A game's, or a fade, causes no event.
Change = Literal["large", "small", "unannounced"]


class Device(Protocol):
    """What the service needs of the phone that it runs on."""

    lock: threading.RLock
    quirks: Quirks
    index: int  # of the frame that is showing
    frame: LoadedFrame
    locked: bool
    transition_ends: float

    def read_tree(self) -> tuple[Node, ...]: ...

    def read_pixels(self) -> Pixels | None: ...

    def unplug(self) -> None: ...


class DrawnOverlay(NamedTuple):
    frame: int
    overlay: Overlay
    seconds: float  # since its screen was sent


@dataclass(eq=False)
class _Client:
    connection: socket.socket
    settings: protocol.Settings | None = None
    conceals: bool = False
    waiting: protocol.WantPicture | None = None  # a later request replaces it
    timer: threading.Timer | None = None


class OverlayService:
    def __init__(self, phone: Device) -> None:
        self._phone = phone
        self.changed = threading.Condition(phone.lock)
        self.overlay: Overlay | None = None  # what is on the display now
        self.drawn: deque[DrawnOverlay] = deque(maxlen=200)
        self.screen: ScreenSettled | None = None  # the last one sent
        self.pictures_sent = 0
        self.links = 0  # made so far
        self.sheet_open = False
        self.silent = False  # a hung service: it keeps its links and answers nothing
        self.cut_next_picture = False  # the cable is pulled halfway through it
        self.may_rest = False
        self.used_at = 0.0  # by time.monotonic; its ten minutes run from here
        self._clients: list[_Client] = []
        self._painter: _Client | None = None
        self._seq = self._gone_seq = 0
        self._sent_at = self._shot_at = 0.0

    @property
    def connected(self) -> bool:
        return any(client.settings for client in self._clients)

    def serve(self, connection: socket.socket) -> None:
        client = _Client(connection)
        with self.changed:
            if len(self._clients) >= MAX_CLIENTS:
                return
            self._clients.append(client)
            self.links += 1
            quirks = self._phone.quirks
            self._send(client, protocol.Hello(quirks.protocol, 1, quirks.sdk))
        connection.settimeout(3 * protocol.PING_SECONDS)
        try:
            with connection.makefile("rb") as incoming, suppress(protocol.ProtocolError):
                while True:
                    message, _ = protocol.read_message(incoming.read, protocol.FROM_DESKTOP)
                    with self.changed:
                        if client in self._clients and not self.silent:
                            self._handle(client, message)
                        self.changed.notify_all()
        finally:
            self._drop(client)

    def screen_changed(self, change: Change = "large") -> None:
        with self.changed:
            if change == "large":
                self.overlay, self._gone_seq = None, self._seq
                if self.screen:
                    self._broadcast(protocol.ScreenGone(self._seq))
            if change != "unannounced":
                self._send_screen()

    def tap(self, action: protocol.UserAction) -> None:
        """The user does something on the sheet."""
        self._broadcast(action)

    def close_sheet(self) -> None:
        with self.changed:
            self.sheet_open = False
            self._send_screen()

    def send_raw(self, data: bytes) -> None:
        """For what a broken app might send."""
        with self.changed, suppress(OSError):
            for client in self._clients:
                client.connection.sendall(data)

    def drop_clients(self) -> None:
        for client in list(self._clients):
            self._drop(client)

    def painted_over(self, pixels: Pixels) -> Pixels:
        painted = self._patches()
        return paint(pixels, painted) if painted else pixels

    def _handle(self, client: _Client, message: FromDesktop) -> None:
        match message:
            case protocol.Ping():
                self._send(client, protocol.Pong())
            case protocol.MayRest():
                self.may_rest, self.used_at = message.allowed, time.monotonic()
                count = sum(bool(each.settings) for each in self._clients)
                self._send(client, protocol.Commands(count))
            case protocol.Settings():
                client.settings = message
                self._send_screen()
            case _ if not client.settings:
                pass
            case protocol.WantScreen():
                self._send_screen()
            case protocol.WantPicture():
                if client.waiting:
                    self._send(client, Picture(client.waiting.seq, error="stale"))
                client.waiting = message
                self._answer_picture(client)
            case protocol.ShowOverlay() if self._is_current(message.seq):
                self.overlay, self._painter = message.overlay, client
                waited = time.perf_counter() - self._sent_at
                self.drawn.append(DrawnOverlay(self._phone.index, message.overlay, waited))
            case protocol.Clear():
                self.overlay = None
            case protocol.Conceal():
                client.conceals = message.hidden
                if message.hidden:
                    self._after_transition(lambda: self._send(client, protocol.Concealed()))

    def _send_screen(self) -> None:
        if not self.connected:
            self.screen = None
            return
        frame, withheld = self._phone.frame, self._withheld()
        nodes = () if withheld else without_typed_values(self._phone.read_tree())
        app: str | None = frame.app
        if self._is_rootless():
            app, nodes = None, ()
        if nodes and self._phone.quirks.hidden_tree:
            nodes = (Node(frame.screen.box, -1, "android.widget.FrameLayout", frame.app),)
        if withheld:
            self.overlay = None
        self._seq += 1
        size = frame.screen.width, frame.screen.height, frame.screen.rotation
        self.screen = ScreenSettled(
            self._seq, app, *size, nodes, keyboard=keyboard_box(nodes), withheld=withheld
        )
        self._sent_at = time.perf_counter()
        self._broadcast(self.screen)

    def _withheld(self) -> Withheld | None:
        settings = [client.settings for client in self._clients if client.settings]
        if self._phone.locked:
            return "locked"
        if any(each.paused for each in settings):
            return "paused"
        if self._is_ignored(self._phone.frame.app) and not self._is_rootless():
            return "ignored"
        return "system" if self._phone.frame.app == "com.android.systemui" else None

    def _is_ignored(self, app: str) -> bool:
        return any(each.settings and app in each.settings.ignored for each in self._clients)

    def _is_rootless(self) -> bool:
        """From Android 14 a permission dialog gives us no view at all, and so no package."""
        quirks = self._phone.quirks
        return quirks.rootless or (quirks.sdk >= 34 and is_prompt(self._phone.frame.app))

    def _answer_picture(self, client: _Client) -> None:
        if client.timer:
            client.timer.cancel()
        if not (request := client.waiting):
            return
        allowed = self._shot_at + self._phone.quirks.screenshot_gap if self._shot_at else 0
        wait = max(allowed, self._phone.transition_ends) - time.monotonic()
        if not self._is_current(self._seq) or request.seq <= self._gone_seq:
            self._send(client, Picture(request.seq, error="stale"))
        elif wait > 0:
            client.timer = self._later(wait, lambda: self._answer_picture(client))
            return
        else:
            self._send(client, *self._take_picture(request))
        client.waiting = None

    def _take_picture(self, request: protocol.WantPicture) -> tuple[Picture, bytes]:
        quirks, screen, rootless = self._phone.quirks, self._phone.frame.screen, self._is_rootless()
        if self.sheet_open:
            return Picture(request.seq, error="sheet_open"), b""
        if rootless and (not request.prompt_of or self._is_ignored(request.prompt_of)):
            return Picture(request.seq, error="failed"), b""
        if quirks.too_soon:
            quirks.too_soon -= 1
            return Picture(request.seq, error="too_soon"), b""
        pixels = self._phone.read_pixels()
        if pixels is None or screen.image is None or not screen.image.any():
            return Picture(request.seq, error="secure"), b""
        masks = tuple(patch[0] for patch in self._patches())
        if rootless:
            window = screen.nodes[0].box if screen.nodes else screen.box
            pixels, masks = window_alone(screen.image, window), ()
        self._shot_at = time.monotonic()
        self.pictures_sent += 1
        jpeg = covered_jpeg(pixels, screen.width, screen.nodes, request.short_side)
        return Picture(request.seq, masks), jpeg

    def _after_transition(self, act: Callable[[], None]) -> None:
        if (wait := self._phone.transition_ends - time.monotonic()) > 0:
            self._later(wait, act)
        else:
            act()

    def _later(self, seconds: float, act: Callable[[], None]) -> threading.Timer:
        def with_lock() -> None:
            with self.changed:
                act()

        timer = threading.Timer(seconds, with_lock)
        timer.daemon = True
        timer.start()
        return timer

    def _is_current(self, seq: int) -> bool:
        return bool(self.screen and self.screen.seq == seq and not self.screen.withheld)

    def _patches(self) -> list[Patch]:
        screen = self._phone.frame.screen
        if not self.overlay or any(client.conceals for client in self._clients):
            return []
        return patches(self.overlay, screen.width, screen.height)

    def _broadcast(self, message: Message) -> None:
        with self.changed:
            for client in list(self._clients):
                if client.settings:
                    self._send(client, message)
            self.changed.notify_all()

    def _send(self, client: _Client, message: Message, blob: bytes = b"") -> None:
        if self.silent:
            return
        data = protocol.encode(message, blob)
        cut = bool(blob) and self.cut_next_picture
        with suppress(OSError):
            client.connection.sendall(data[: len(data) // 2] if cut else data)
        if cut:
            self.cut_next_picture = False
            self._phone.unplug()

    def _drop(self, client: _Client) -> None:
        with self.changed:
            if client in self._clients:
                self._clients.remove(client)
                if client.settings:
                    self.used_at = time.monotonic()
            if client is self._painter:
                self.overlay = self._painter = None
            hang_up(client.connection)
            self.changed.notify_all()
