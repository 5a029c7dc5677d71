"""The desktop's end of the overlay protocol."""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import msgspec

from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.screen import MAX_NODES, Screen
from companion.phone.adb.device import Phone, PhoneLost
from companion.phone.advice import advice
from companion.phone.overlay import protocol
from companion.phone.overlay.protocol import FromDesktop, FromPhone, ProtocolError, ScreenSettled

MAX_SIDE = 8192


class PhoneLink(Protocol):
    """One thread receives, and any may send. Both raise PhoneLost once the link is over."""

    def send(self, message: FromDesktop) -> None: ...

    def receive(self) -> tuple[FromPhone, bytes]: ...

    def close(self) -> None: ...


class OverlayLink:
    """A link to the APK over any connected socket, which it takes over."""

    def __init__(self, stream: socket.socket) -> None:
        self._stream = stream
        stream.settimeout(3 * protocol.PING_SECONDS)
        self._incoming = stream.makefile("rb")
        self._sending = threading.Lock()
        self._closed = threading.Event()
        self._pinged_at, self._longest_gap = time.time(), 0.0
        try:
            self.hello = self._greeting()
        except BaseException:
            self.close()
            raise
        threading.Thread(target=self._keep_alive, name="ping", daemon=True).start()

    @classmethod
    def to(cls, phone: Phone) -> "OverlayLink":
        return cls(phone.open_socket(f"localabstract:{protocol.SOCKET_NAME}"))

    def send(self, message: FromDesktop) -> None:
        try:
            with self._sending:
                self._stream.sendall(protocol.encode(message))
        except OSError as error:
            raise _broken("it closed") from error

    def receive(self) -> tuple[FromPhone, bytes]:
        try:
            message, blob = protocol.read_message(self._incoming.read, protocol.FROM_PHONE)
            return (_checked(message) if isinstance(message, ScreenSettled) else message), blob
        except ProtocolError as error:
            raise _broken(str(error).rstrip(".")) from error
        except TimeoutError as error:
            raise _broken("the phone fell silent") from error
        except (EOFError, OSError, ValueError) as error:  # ValueError: closed by another thread
            raise _broken("it closed") from error

    def close(self) -> None:
        self._closed.set()
        with suppress(OSError):
            self._stream.shutdown(socket.SHUT_RDWR)  # close() alone would not wake the receiver
        self._incoming.close()
        self._stream.close()

    def longest_silence(self) -> float:
        """Ours, in seconds. It is by the wall clock, which goes on while the computer sleeps."""
        return max(self._longest_gap, time.time() - self._pinged_at)

    def _greeting(self) -> protocol.Hello:
        hello, _ = self.receive()
        if not isinstance(hello, protocol.Hello):
            raise _broken("something else answered in the app's place")
        if hello.protocol != protocol.PROTOCOL_VERSION:
            ours = protocol.PROTOCOL_VERSION
            raise CompanionError(advice("other_protocol", theirs=hello.protocol, ours=ours))
        return hello

    def _keep_alive(self) -> None:
        with suppress(PhoneLost):
            while not self._closed.wait(protocol.PING_SECONDS):
                self._longest_gap, self._pinged_at = self.longest_silence(), time.time()
                self.send(protocol.Ping())


def listen(link: PhoneLink, hear: Callable[[FromPhone | PhoneLost, bytes], None]) -> None:
    """Starts a thread that calls `hear` with each message, and last with the PhoneLost."""

    def receive_all() -> None:
        loss = _broken("a fault in companion")
        try:
            while True:
                hear(*link.receive())
        except PhoneLost as error:
            loss = error
        finally:
            hear(loss, b"")

    threading.Thread(target=receive_all, name="link", daemon=True).start()


def screen_of(message: ScreenSettled) -> Screen:
    return Screen(
        message.width,
        message.height,
        app=message.app,
        rotation=message.rotation,
        nodes=message.nodes,
        keyboard=message.keyboard,
        covers=message.covers,
    )


def _broken(cause: str) -> PhoneLost:
    return PhoneLost(
        f"The link to the overlay app broke: {cause}. If it keeps on, run `companion doctor`."
    )


def _checked(screen: ScreenSettled) -> ScreenSettled:
    """Refuses or clips impossible sizes and parents, as later stages index and allocate by them."""
    if not screen.withheld and not (0 < screen.width <= MAX_SIDE and 0 < screen.height <= MAX_SIDE):
        raise ProtocolError("A screen has an impossible size.")
    if len(screen.nodes) > MAX_NODES:
        raise ProtocolError(f"A screen has over {MAX_NODES:,} views.")
    if any(not -1 <= node.parent < index for index, node in enumerate(screen.nodes)):
        raise ProtocolError("A screen's views do not form a tree.")
    # Real apps do report views that reach to the largest integer.
    nodes = tuple(
        node
        if min(node.box) >= -MAX_SIDE and max(node.box) <= MAX_SIDE
        else msgspec.structs.replace(node, box=_clipped(node.box))
        for node in screen.nodes
    )
    keyboard = screen.keyboard and _clipped(screen.keyboard)
    covers = tuple(map(_clipped, screen.covers))
    return msgspec.structs.replace(screen, nodes=nodes, keyboard=keyboard, covers=covers)


def _clipped(box: Box) -> Box:
    return Box(*(max(-MAX_SIDE, min(edge, MAX_SIDE)) for edge in box))
