"""adbd's wire protocol over TCP: what `adb connect` and adb-shell speak to a phone."""

import itertools
import os
import socket
import struct
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from companion.simulator.adb.services import handler_for
from companion.simulator.phone import SimulatedPhone
from companion.simulator.sockets import exactly, hang_up, serve_on_thread

_HEADER = struct.Struct("<4s5I")
_VERSION, _TLS_VERSION = 0x01000001, 0x01000000
_MAX_PAYLOAD = 1 << 20
_TOKEN, _SIGNATURE = 1, 2
# With a trailing NUL, adb would lose the last feature.
_BANNER = (
    b"device::ro.product.name=simulated;ro.product.model=Simulated_phone;"
    b"ro.product.device=simulated;features=shell_v2,cmd"
)


@dataclass
class _Stream:
    host_id: int
    end: socket.socket  # a service holds the other end
    acknowledged: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(0))
    closed_by_host: bool = False

    def close(self) -> None:
        self.closed_by_host = True
        hang_up(self.end)
        self.acknowledged.release()


def serve_adbd(phone: SimulatedPhone, connection: socket.socket) -> None:
    if phone.attach(connection) and not phone.quirks.auto_blocker:
        _HostConnection(phone, connection).serve()


class _HostConnection:
    def __init__(self, phone: SimulatedPhone, connection: socket.socket) -> None:
        self._phone, self._connection = phone, connection
        self._streams: dict[int, _Stream] = {}
        self._ids = itertools.count(1)
        self._sending = threading.Lock()
        self._payload_limit = _MAX_PAYLOAD
        self._online = False

    def serve(self) -> None:
        try:
            while True:
                header = exactly(self._connection, _HEADER.size)
                # adb sends zeros for checksums, so they cannot be checked.
                command, first, second, size, _, magic = _HEADER.unpack(header)
                if magic != _magic(command) or size > _MAX_PAYLOAD:
                    return
                self._handle(command, first, second, exactly(self._connection, size))
        finally:
            for stream in list(self._streams.values()):
                stream.close()

    def _handle(self, command: bytes, first: int, second: int, payload: bytes) -> None:
        stream = self._streams.get(second)
        if command == b"CNXN":
            self._payload_limit = max(1, min(second, _MAX_PAYLOAD))
            self._greet()
        elif command == b"AUTH" and (first == _SIGNATURE or not self._phone.quirks.unauthorized):
            self._greet()
        elif command == b"OPEN" and self._online:
            self._open(first, payload.rstrip(b"\0").decode(errors="replace"))
        elif command == b"OKAY" and stream:
            stream.acknowledged.release()
        elif command == b"WRTE" and stream:
            self._send(b"OKAY", second, first)
            with suppress(OSError):  # the service may have ended just now
                stream.end.sendall(payload)
        elif command == b"CLSE" and stream:
            stream.close()

    def _greet(self) -> None:
        if self._phone.quirks.tls_only:
            self._send(b"STLS", _TLS_VERSION, 0)
        elif self._phone.quirks.unauthorized:
            self._send(b"AUTH", _TOKEN, 0, os.urandom(20))
        else:
            self._online = True
            self._send(b"CNXN", _VERSION, _MAX_PAYLOAD, _BANNER)

    def _open(self, host_id: int, address: str) -> None:
        handler = handler_for(self._phone, address)
        if not handler:
            self._send(b"CLSE", 0, host_id)
            return
        own_id, (ours, theirs) = next(self._ids), socket.socketpair()
        self._streams[own_id] = _Stream(host_id, ours)
        self._send(b"OKAY", own_id, host_id)
        serve_on_thread(handler, theirs)
        serve_on_thread(partial(self._relay, own_id), ours)

    def _relay(self, own_id: int, end: socket.socket) -> None:
        stream = self._streams[own_id]
        try:
            while not stream.closed_by_host and (data := end.recv(self._payload_limit)):
                self._send(b"WRTE", own_id, stream.host_id, data)
                stream.acknowledged.acquire()
        finally:
            del self._streams[own_id]
            self._send(b"CLSE", own_id, stream.host_id)

    def _send(self, command: bytes, first: int, second: int, payload: bytes = b"") -> None:
        checksum = int(np.frombuffer(payload, np.uint8).sum(dtype=np.uint32))  # adb-shell checks it
        header = _HEADER.pack(command, first, second, len(payload), checksum, _magic(command))
        with self._sending:
            self._connection.sendall(header + payload)


def _magic(command: bytes) -> int:
    return int.from_bytes(command, "little") ^ 0xFFFFFFFF
