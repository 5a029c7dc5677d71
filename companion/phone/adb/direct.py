"""A connection with no adb server: adb-shell, to a phone in `adb tcpip` mode."""

import io
import socket
import struct
import threading
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from adb_shell import exceptions
from adb_shell.adb_device import AdbDevice
from adb_shell.auth.keygen import keygen
from adb_shell.auth.sign_pythonrsa import PythonRSASigner
from adb_shell.transport.tcp_transport import TcpTransport

from companion.core.errors import CompanionError
from companion.files.paths import home
from companion.phone.adb.device import MAX_OUTPUT_BYTES, TIMEOUT_SECONDS, Phone, PhoneLost
from companion.phone.advice import advice

CONSENT_SECONDS = 30.0
_DEFAULT_PORT = 5555
_TIMEOUTS = (exceptions.AdbTimeoutError, exceptions.TcpTimeoutException)
_ERRORS = (
    *_TIMEOUTS,
    OSError,
    struct.error,
    exceptions.AdbCommandFailureException,
    exceptions.AdbConnectionError,
    exceptions.DeviceAuthError,
    exceptions.InvalidChecksumError,
    exceptions.InvalidCommandError,
    exceptions.InvalidResponseError,
    exceptions.PushFailedError,
)


class DirectPhone(Phone):
    has_sockets = False

    def __init__(self, address: str) -> None:
        self.serial = address
        self._device = AdbDevice(_Transport(*_host_and_port(address)), TIMEOUT_SECONDS)
        self._turn = threading.Lock()
        self.reconnect()

    def run(self, command: str, timeout: float = TIMEOUT_SECONDS) -> bytes:
        output = bytearray()
        try:
            with self._turn:
                for chunk in self._device.streaming_shell(command, timeout, timeout, decode=False):
                    output += chunk
                    if len(output) > MAX_OUTPUT_BYTES:
                        raise self.lost("it sent an endless answer")
        except _ERRORS as error:
            raise self.lost(error) from error
        return bytes(output)

    def push(self, data: bytes, path: str) -> None:
        try:
            with self._turn:
                self._device.push(io.BytesIO(data), path)
        except _ERRORS as error:
            raise self.lost(error) from error

    def open_socket(self, address: str) -> socket.socket:
        raise CompanionError("--direct cannot reach an app on the phone. Use -s HOST:PORT instead.")

    def reconnect(self) -> None:
        asked: list[object] = []
        try:
            with self._turn:
                self._device.connect(
                    [_signer()], auth_timeout_s=CONSENT_SECONDS, auth_callback=asked.append
                )
        except _ERRORS as error:
            self.close()
            if isinstance(error, exceptions.InvalidCommandError):
                raise CompanionError(advice("direct_tls", address=self.serial)) from error
            if asked:
                raise PhoneLost(advice("unauthorized", serial=self.serial)) from error
            raise PhoneLost(advice("no_direct_phone", address=self.serial, error=error)) from error

    def close(self) -> None:
        self._device.close()


class _Transport(TcpTransport):  # type: ignore[misc]
    """Fixes adb-shell's transport, which spins on a closed socket and ignores short writes."""

    def bulk_read(self, numbytes: int, transport_timeout_s: float | None) -> bytes:
        if data := self._open().bulk_read(numbytes, transport_timeout_s):
            return bytes(data)
        raise ConnectionResetError("the connection closed")

    def bulk_write(self, data: bytes, transport_timeout_s: float | None) -> int:
        sent = 0
        while sent < len(data):
            sent += self._open().bulk_write(data[sent:], transport_timeout_s)
        return sent

    def _open(self) -> Any:
        if self._connection is None:
            raise ConnectionResetError("the connection closed")
        return super()


def _host_and_port(address: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{address}")
        if parts.hostname and parts.netloc == address:
            return parts.hostname, parts.port or _DEFAULT_PORT
    except ValueError:
        pass
    raise CompanionError(f"{address!r} is not HOST:PORT. Give one like 192.168.1.20:5555.")


def _signer() -> Any:
    """adb's own key where there is one, since the phone may trust it already."""
    key = Path.home() / ".android" / "adbkey"
    if not key.with_suffix(".pub").is_file():
        key = home() / "adbkey"
    if not key.with_suffix(".pub").is_file():
        key.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        key.touch(mode=0o600)
        keygen(str(key))
    try:
        return PythonRSASigner.FromRSAKeyPath(str(key))
    except ValueError as error:
        raise CompanionError(
            f"The key {key} is damaged. Move it and its .pub file away to get a new one."
        ) from error
