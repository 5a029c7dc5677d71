"""The default connection: through the adb server, to a USB or wireless phone."""

import os
import re
import shlex
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from companion.core.errors import CompanionError
from companion.phone.adb.device import (
    MAX_OUTPUT_BYTES,
    TIMEOUT_SECONDS,
    NotListening,
    Phone,
    PhoneLost,
)
from companion.phone.advice import advice

_NETWORK_SERIAL = re.compile(r"(\[[^\]]+\]|[^\s:]+):\d{1,5}")
_COPY_NUMBER = re.compile(r" \(\d+\)(?=\._adb)")


class AdbServer:
    """The server on `port`, or where adb's own variables say. It is started if it is not up."""

    def __init__(self, host: str | None = None, port: int | None = None) -> None:
        chosen = os.environ.get("ANDROID_ADB_SERVER_PORT", "5037")
        if not (chosen.isdecimal() and 0 < int(chosen) < 65536):
            raise CompanionError(
                f"ANDROID_ADB_SERVER_PORT is {chosen!r}. Set it to a port number, or unset it."
            )
        import adbutils  # reads that variable as it loads

        self.client = adbutils.AdbClient(host, port, socket_timeout=TIMEOUT_SECONDS)
        self.errors = (adbutils.AdbError, OSError, EOFError, ValueError, subprocess.SubprocessError)

    def version(self) -> int:
        with self._answering():
            return int(self.client.server_version())

    def states(self) -> dict[str, str]:
        # adbutils' own list splits at spaces, which a wireless phone's serial may hold.
        with self._answering(), self.client.make_connection() as connection:
            connection.send_command("host:devices")
            connection.check_okay()
            lines = connection.read_string_block().splitlines()
        return dict(line.split("\t", 1) for line in lines if "\t" in line)

    def find(self, serial: str | None) -> str:
        """The serial of the one phone that is meant, once it is ready for commands."""
        states = self.states()
        if serial and states.get(serial) != "device" and _NETWORK_SERIAL.fullmatch(serial):
            states = self._attach(serial, stale=states.get(serial) == "offline")
        if serial and states.get(serial) != "device":
            serial = _renumbered(serial, states) or serial
        if not serial:
            ready = [name for name, state in states.items() if state == "device"]
            candidates = ready or list(states)
            if not candidates:
                raise PhoneLost(advice("no_phone"))
            if len(candidates) > 1:
                serials = ", ".join(map(shlex.quote, candidates))
                raise CompanionError(advice("several_phones", serials=serials))
            serial = candidates[0]
        match states.get(serial):
            case "device":
                return serial
            case None:
                others = ", ".join(map(shlex.quote, states)) or "none"
                raise PhoneLost(advice("unknown_serial", serial=serial, others=others))
            case "unauthorized" | "authorizing":
                raise PhoneLost(advice("unauthorized", serial=serial))
            case str(state) if state.startswith("no permissions"):
                raise PhoneLost(advice("no_usb_permission", serial=serial))
            case state:
                raise PhoneLost(advice("not_ready", serial=serial, state=state))

    def _attach(self, address: str, *, stale: bool) -> dict[str, str]:
        with self._answering():
            if stale:  # adb answers "already connected" for a dead connection
                self.client.disconnect(address)
            answer = self.client.connect(address)
        states = self.states()
        if address not in states:
            raise PhoneLost(advice("no_wireless_phone", address=address, answer=answer.strip()))
        return states

    @contextmanager
    def _answering(self) -> Iterator[None]:
        try:
            yield
        except self.errors as error:
            port = self.client.port
            if isinstance(error, FileNotFoundError) or "No adb exe" in str(error):
                raise PhoneLost(advice("no_adb", port=port)) from error
            raise PhoneLost(advice("no_server", port=port, error=error)) from error


def _renumbered(serial: str, states: dict[str, str]) -> str | None:
    """The same wireless phone under a new name: it adds " (2)" if its old one is still in use."""
    ready = (name for name, state in states.items() if state == "device")
    plain = _COPY_NUMBER.sub("", serial)
    return next((name for name in ready if _COPY_NUMBER.sub("", name) == plain), None)


class ServerPhone(Phone):
    def __init__(self, serial: str | None = None, server: AdbServer | None = None) -> None:
        self._server = server or AdbServer()
        self.serial = self._server.find(serial)
        self.device = self._server.client.device(self.serial)
        self._closed = False

    def run(self, command: str, timeout: float = TIMEOUT_SECONDS) -> bytes:
        with self.open_socket(f"exec:{command}") as stream, stream.makefile("rb") as output:
            stream.settimeout(timeout)
            chunks: list[bytes] = []
            try:
                while chunk := output.read(1 << 20):
                    chunks.append(chunk)
                    if len(chunks) << 20 > MAX_OUTPUT_BYTES:
                        raise self.lost("it sent an endless answer")
            except OSError as error:
                raise self.lost(error) from error
        return b"".join(chunks)

    def push(self, data: bytes, path: str) -> None:
        try:
            self.device.sync.push(data, path, mode=0o644)
        except self._server.errors as error:
            raise self.lost(error) from error

    def open_socket(self, address: str) -> socket.socket:
        if self._closed:  # or a straggling thread might start an adb server on our way out
            raise self.lost("it was let go")
        # adbutils' own helpers ask the server's version and sleep 10 ms on every call.
        connection = None
        try:
            connection = self._server.client.make_connection()
            for request in (f"host:transport:{self.serial}", address):
                connection.send_command(request)
                connection.check_okay()
        except self._server.errors as error:
            if connection:
                connection.conn.close()
            if str(error) == "closed":
                raise NotListening(f"Nothing on the phone answers at {address}.") from error
            raise self.lost(error) from error
        stream: socket.socket = connection.conn
        stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return stream

    def reconnect(self) -> None:
        self.serial = self._server.find(self.serial)
        self.device = self._server.client.device(self.serial)

    def close(self) -> None:
        self._closed = True
