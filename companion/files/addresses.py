"""Connections that reach only the public internet, and that end on time."""

import ipaddress
import socket
import threading
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from urllib3.util.connection import create_connection

_CONNECT_SECONDS = 10
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


class PrivateAddress(Exception):
    """The host is this machine, or on a private network."""


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        # These forms carry an IPv4 address, which is where the packets end up.
        translated = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else None
        if inner := ip.ipv4_mapped or ip.sixtofour or translated:
            return is_public(str(inner))
        if ip.is_site_local:
            return False
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


class Dialer:
    """Opens one download's sockets, and cuts them all when its time is up.

    Only the host of `trusted`, an address that the user gave, may be a private one.
    """

    def __init__(self, seconds: float, trusted: str | None = None) -> None:
        self._deadline = time.monotonic() + seconds
        self._trusted = urlsplit(trusted or "")
        self._sockets: list[socket.socket] = []
        # A read time-out starts again with every byte, so it cannot stop a slow drip.
        self._watchdog = threading.Timer(seconds, self._cut)
        self._watchdog.daemon = True

    def __enter__(self) -> "Dialer":
        self._watchdog.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._watchdog.cancel()
        for opened in self._sockets:
            opened.close()

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def trusts(self, host: str, port: int) -> bool:
        return host == self._trusted.hostname and port in (self._trusted.port, 80, 443)

    def resolve(self, host: str, port: int, *, is_proxy: bool = False) -> list[str]:
        found: list[Any] = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        addresses = [entry[4][0] for entry in found]
        if not (is_proxy or self.trusts(host, port) or all(map(is_public, addresses))):
            raise PrivateAddress(host)
        return addresses

    def connect(self, host: str, port: int, *, is_proxy: bool = False) -> socket.socket:
        """Connects to the very address that was checked, so a second DNS answer cannot differ."""
        failure: OSError = TimeoutError()
        for address in self.resolve(host, port, is_proxy=is_proxy):
            if (seconds := min(self.seconds_left, _CONNECT_SECONDS)) <= 0:
                break
            try:
                opened = create_connection((address, port), seconds)
            except OSError as error:
                failure = error
            else:
                self._sockets.append(opened.dup())  # TLS takes the original over
                return opened
        raise failure

    def _cut(self) -> None:
        for opened in self._sockets:
            with suppress(OSError):
                opened.shutdown(socket.SHUT_RDWR)
