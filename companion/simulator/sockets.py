"""Socket helpers that the simulator's servers share."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from companion.core.errors import CompanionError

Handler = Callable[[socket.socket], None]


class Listener:
    """Serves each connection to a loopback port on its own thread. Port 0 takes a free one."""

    def __init__(self, handler: Handler, port: int = 0) -> None:
        try:
            self._socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            raise CompanionError(
                f"Cannot listen on port {port} ({error.strerror}). Choose another with --port."
            ) from error
        self.port: int = self._socket.getsockname()[1]
        threading.Thread(target=self._accept, args=[handler], daemon=True).start()

    def close(self) -> None:
        hang_up(self._socket)
        self._socket.close()

    def _accept(self, handler: Handler) -> None:
        with suppress(OSError):
            while True:
                connection, _ = self._socket.accept()
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                serve_on_thread(handler, connection)


def serve_on_thread(handler: Handler, connection: socket.socket) -> None:
    def serve() -> None:
        with connection, suppress(OSError, EOFError):  # the peer may leave at any moment
            handler(connection)

    threading.Thread(target=serve, daemon=True).start()


def exactly(connection: socket.socket, size: int) -> bytes:
    data = bytearray()
    while len(data) < size:
        if not (chunk := connection.recv(min(size - len(data), 1 << 20))):
            raise EOFError
        data += chunk
    return bytes(data)


def hang_up(connection: socket.socket) -> None:
    """Ends a connection that other threads are using. Its owner closes it."""
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
