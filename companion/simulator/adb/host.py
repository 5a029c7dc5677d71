"""A stand-in for the adb server, so that the demo and tests take the default route with no adb."""

import socket
from collections.abc import Mapping

from companion.simulator.adb.services import handler_for
from companion.simulator.phone import SimulatedPhone
from companion.simulator.sockets import exactly

_VERSION = "0029"


def serve_adb_host(phones: Mapping[str, SimulatedPhone], connection: socket.socket) -> None:
    """`phones` is keyed by serial."""
    states = {
        serial: "unauthorized" if phone.quirks.unauthorized else "device"
        for serial, phone in phones.items()
        if phone.plugged_in and not phone.quirks.auto_blocker
    }
    request = _read(connection)
    serial = request.removeprefix("host:transport:").removeprefix("host:tport:serial:")
    if request == "host:version":
        _reply(connection, b"OKAY", _VERSION)
    elif request == "host:devices":
        _reply(connection, b"OKAY", "".join(f"{name}\t{state}\n" for name, state in states.items()))
    elif request.startswith("host:connect:"):
        _reply(connection, b"OKAY", "failed to connect: this server has only simulated phones")
    elif states.get(serial) != "device" or not phones[serial].attach(connection):
        _reply(connection, b"FAIL", f"device '{serial}' not found")
    else:
        transport_id = bytes(8) if request.startswith("host:tport:") else b""
        connection.sendall(b"OKAY" + transport_id)
        if handler := handler_for(phones[serial], _read(connection)):
            connection.sendall(b"OKAY")
            handler(connection)
        else:
            _reply(connection, b"FAIL", "closed")


def _read(connection: socket.socket) -> str:
    try:
        size = int(exactly(connection, 4), 16)
    except ValueError:
        raise EOFError from None
    return exactly(connection, size).decode(errors="replace")


def _reply(connection: socket.socket, status: bytes, text: str) -> None:
    data = text.encode()
    connection.sendall(b"%b%04x%b" % (status, len(data), data))
