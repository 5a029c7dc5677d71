"""A simulated phone with its servers running."""

from contextlib import ExitStack, closing
from functools import partial
from typing import Self

from companion.phone.adb.server import AdbServer, ServerPhone
from companion.simulator.adb.adbd import serve_adbd
from companion.simulator.adb.host import serve_adb_host
from companion.simulator.phone import SimulatedPhone
from companion.simulator.sockets import Listener

SERIAL = "simulated"


class Rig:
    """`address` is for `adb connect` and --direct. `host_port` stands in for an adb server's."""

    def __init__(self, phone: SimulatedPhone, port: int = 0) -> None:
        self.phone = phone
        self.phones = {SERIAL: phone}
        with ExitStack() as stack:
            adbd = stack.enter_context(closing(Listener(partial(serve_adbd, phone), port)))
            host = stack.enter_context(closing(Listener(partial(serve_adb_host, self.phones))))
            stack.callback(phone.close)
            self._running = stack.pop_all()
        self.address = f"127.0.0.1:{adbd.port}"
        self.host_port = host.port

    @property
    def env(self) -> dict[str, str]:
        """The environment variables with which another `companion` process finds this phone."""
        return {
            "ANDROID_ADB_SERVER_HOST": "127.0.0.1",
            "ANDROID_ADB_SERVER_PORT": str(self.host_port),
        }

    def connect(self) -> ServerPhone:
        return ServerPhone(SERIAL, AdbServer("127.0.0.1", self.host_port))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()
