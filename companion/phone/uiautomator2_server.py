"""uiautomator2's server on the phone. It has no password, so it must not outlive the command."""

import threading
import time
from contextlib import suppress
from typing import Any

from companion.core.errors import CompanionError
from companion.phone.adb.device import NotListening, Phone, PhoneLost
from companion.phone.adb.server import ServerPhone
from companion.phone.advice import advice

_ADDRESS = "tcp:9008"
_JAR = "/data/local/tmp/u2.jar"
_STOP_SECONDS = 10.0


class Uiautomator2Server:
    def __init__(self, phone: Phone) -> None:
        if not isinstance(phone, ServerPhone):
            raise CompanionError("--reader uiautomator2 needs the adb server. Leave out --direct.")
        try:
            import uiautomator2
        except ImportError:
            raise CompanionError(advice("uiautomator2_missing")) from None
        self._phone, self._library = phone, uiautomator2
        self._client: Any = None
        self._had_jar = phone.shell(["ls", _JAR]) == _JAR
        # A failed call restarts the server by itself, so no call may overlap the stop.
        self._turn = threading.Lock()

    def start(self) -> None:
        with self._turn:
            try:
                if self._client:
                    self._client.start_uiautomator()
                else:
                    self._client = self._library.connect(self._phone.device)
            except self._library.exceptions.AccessibilityServiceAlreadyRegisteredError as error:
                raise CompanionError(advice("uiautomator2_busy")) from error
            except Exception as error:  # it raises its own, adbutils' and http.client's errors
                raise self._phone.lost(f"uiautomator2: {type(error).__name__}") from error

    def dump(self) -> bytes:
        with self._turn:
            if (client := self._client) is None:
                raise self._phone.lost("uiautomator2 was stopped")
            try:
                return str(client.dump_hierarchy()).encode(errors="replace")
            except Exception as error:
                raise self._phone.lost(f"uiautomator2: {type(error).__name__}") from error

    def stop(self) -> bool:
        """True once the server is gone. The library alone would not stop one that it had reused."""
        client, self._client = self._client, None
        if self._turn.acquire(timeout=_STOP_SECONDS):  # lets a dump under way finish
            self._turn.release()
        if client:
            client.stop_uiautomator(wait=False)
        deadline = time.monotonic() + _STOP_SECONDS
        try:
            while self._ask_to_stop():
                if time.monotonic() > deadline:
                    return False
                time.sleep(0.2)
            if not self._had_jar:
                self._phone.shell(["rm", "-f", _JAR])
        except PhoneLost:
            return False
        return True

    def _ask_to_stop(self) -> bool:
        """Whether a server was there to ask."""
        try:
            stream = self._phone.open_socket(_ADDRESS)
        except NotListening:
            return False
        with stream, suppress(OSError):
            stream.settimeout(2)
            stream.sendall(b"GET /stop HTTP/1.1\r\nHost: localhost\r\n\r\n")
            stream.recv(1024)
        return True
