"""Choosing the route to a phone. Each route's library loads only when it is chosen."""

from companion.phone.adb.device import Phone


def connect(serial: str | None = None, direct: str | None = None) -> Phone:
    """The phone behind the adb server, or with `direct` the one at that HOST:PORT."""
    if direct:
        from companion.phone.adb.direct import DirectPhone

        return DirectPhone(direct)
    from companion.phone.adb.server import ServerPhone

    return ServerPhone(serial)
