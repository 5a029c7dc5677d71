"""Connects to a phone, with or without the adb server. Only the library needed is loaded."""

from companion.phone.adb.device import Phone


def connect(serial: str | None = None, direct: str | None = None) -> Phone:
    """The phone behind the adb server, or with `direct` the one at that HOST:PORT."""
    if direct:
        from companion.phone.adb.direct import DirectPhone

        return DirectPhone(direct)
    from companion.phone.adb.server import ServerPhone

    return ServerPhone(serial)
