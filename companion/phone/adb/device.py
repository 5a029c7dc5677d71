"""What we can ask of a phone over ADB, however it is connected."""

import shlex
import socket
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Self

from companion.core.errors import CompanionError

MAX_OUTPUT_BYTES = 128 << 20  # twice a raw 4K screen in 16-bit colour
TIMEOUT_SECONDS = 20.0


class PhoneLost(CompanionError):
    """The phone or the way to it is gone, perhaps only for a moment."""


class NotListening(PhoneLost):
    """The phone is there, but nothing on it accepts the socket."""


class Phone(ABC):
    """Safe to call from several threads."""

    serial: str
    has_sockets = True

    @abstractmethod
    def run(self, command: str, timeout: float = TIMEOUT_SECONDS) -> bytes:
        """A command line's raw output, with its errors mixed in. Prefer `shell`, which quotes."""

    @abstractmethod
    def push(self, data: bytes, path: str) -> None: ...

    @abstractmethod
    def open_socket(self, address: str) -> socket.socket:
        """A stream to `localabstract:NAME` or `tcp:PORT` on the phone."""

    @abstractmethod
    def reconnect(self) -> None:
        """One try at getting this same phone back."""

    @abstractmethod
    def close(self) -> None: ...

    def shell(self, args: Sequence[str], timeout: float = TIMEOUT_SECONDS) -> str:
        return self.run(shlex.join(args), timeout).decode(errors="replace").rstrip()

    def getprop(self, name: str) -> str:
        return self.shell(["getprop", name])

    def lost(self, cause: object) -> PhoneLost:
        return PhoneLost(
            f"Lost the phone {self.serial} ({cause}). Check the cable or the Wi-Fi, and that the "
            "phone is unlocked."
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
