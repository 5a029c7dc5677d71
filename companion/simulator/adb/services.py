"""The streams that a host can open on the phone: shell, exec, sync and sockets."""

import re
import socket
import stat
import struct
from functools import partial

from companion.phone.overlay.protocol import SERVICE, SOCKET_NAME
from companion.simulator import uiautomator2
from companion.simulator.adb import shell
from companion.simulator.phone import SimulatedPhone
from companion.simulator.sockets import Handler, exactly

_SYNC_HEADER = struct.Struct("<4sI")
_STDOUT, _EXIT = 1, 3


def handler_for(phone: SimulatedPhone, address: str) -> Handler | None:
    """None where nothing listens."""
    phone.pass_time(0)
    kind, _, rest = address.partition(":")
    match kind.split(","):
        case ["shell" | "exec", *_] if uiautomator2.MAIN_CLASS in rest:
            return partial(uiautomator2.run_server, phone)
        case ["shell" | "exec", *options]:
            return partial(_run, phone, rest, "v2" in options)
        case ["sync"]:
            return partial(_sync, phone)
        case ["localabstract"] if rest == SOCKET_NAME and SERVICE in phone.bound:
            return phone.service.serve
        case ["tcp"] if rest == uiautomator2.PORT and phone.uiautomator2_running:
            return partial(uiautomator2.answer, phone)
    return None


def _run(phone: SimulatedPhone, line: str, framed: bool, connection: socket.socket) -> None:
    streamed = re.search(r"install.* -S (\d{1,9})", line)  # how `adb install` sends its APK
    output = shell.run(phone, line, exactly(connection, int(streamed[1])) if streamed else b"")
    if framed:
        output = (
            struct.pack("<BI", _STDOUT, len(output)) + output + struct.pack("<BIB", _EXIT, 1, 0)
        )
    connection.sendall(output)


def _sync(phone: SimulatedPhone, connection: socket.socket) -> None:
    while True:
        request, size = _SYNC_HEADER.unpack(exactly(connection, _SYNC_HEADER.size))
        path = exactly(connection, size).decode(errors="replace")
        if request == b"STAT":
            file = phone.files.get(path)
            facts = (0, 0, 0) if file is None else (stat.S_IFREG | 0o644, len(file), 1 << 30)
            connection.sendall(b"STAT" + struct.pack("<3I", *facts))
        elif request == b"SEND":
            phone.files[path.rpartition(",")[0]] = _receive_file(connection)
            connection.sendall(_SYNC_HEADER.pack(b"OKAY", 0))
        else:
            return


def _receive_file(connection: socket.socket) -> bytes:
    data = bytearray()
    while True:
        request, size = _SYNC_HEADER.unpack(exactly(connection, _SYNC_HEADER.size))
        if request != b"DATA":
            return bytes(data)
        data += exactly(connection, size)
