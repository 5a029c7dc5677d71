"""The messages between the desktop and the APK. docs/protocol.md describes the exchange."""

import struct
from collections.abc import Callable
from typing import Literal, TypeVar

import msgspec

from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.overlay import Overlay
from companion.core.screen import Node

PROTOCOL_VERSION = 1
APK_PACKAGE = "org.companion.overlay"
SERVICE = f"{APK_PACKAGE}/{APK_PACKAGE}.OverlayService"
SOCKET_NAME = "companion_overlay"

MAX_JSON_BYTES = 4 << 20
MAX_BLOB_BYTES = 16 << 20
PING_SECONDS = 5  # either side drops a link that is silent for three of these
REST_SECONDS = 600

_HEADER = struct.Struct(">II")


class ProtocolError(CompanionError):
    """The peer sent something that is not this protocol. The link cannot go on."""


class Message(msgspec.Struct, frozen=True, tag_field="type"):
    pass


class Hello(Message, frozen=True, tag="hello"):
    """The phone's first message."""

    protocol: int
    apk_version: int
    sdk: int


class ScreenSettled(Message, frozen=True, tag="screen"):
    """A settled screen. `seq` grows with each one, and ties pictures and overlays to it."""

    seq: int
    app: str | None
    width: int
    height: int
    rotation: int
    nodes: tuple[Node, ...] = ()
    keyboard: Box | None = None
    covers: tuple[Box, ...] = ()  # system windows over the app, such as a heads-up notification
    truncated: bool = False  # the tree hit a limit
    withheld: Literal["ignored", "paused", "locked", "system"] | None = None  # nothing was read


class ScreenGone(Message, frozen=True, tag="gone"):
    """Screen `seq` moved or left. The phone has already cleared its marks."""

    seq: int


class Picture(Message, frozen=True, tag="picture"):
    """The answer to WantPicture. The blob is a JPEG, and is empty on an error."""

    seq: int
    masks: tuple[Box, ...] = ()  # what our overlay painted, in screen pixels
    error: Literal["stale", "too_soon", "secure", "sheet_open", "failed"] | None = None


class UserAction(Message, frozen=True, tag="action"):
    action: Literal["pause", "resume", "hide_type", "show_type", "ignore_app", "read"]
    app: str | None = None
    data_type: DataType | None = None


class Concealed(Message, frozen=True, tag="concealed"):
    """The answer to Conceal(True), once our windows are off the display."""


class Commands(Message, frozen=True, tag="commands"):
    """The answer to MayRest."""

    count: int  # of the clients that have sent their settings


class Pong(Message, frozen=True, tag="pong"):
    pass


class Settings(Message, frozen=True, tag="settings"):
    """The desktop's first message, repeated on a change. Nothing is read before it."""

    protocol: int
    paused: bool = False
    ignored: tuple[str, ...] = ()
    draws: bool = True  # false for a client that only reads, such as capture


class WantScreen(Message, frozen=True, tag="want_screen"):
    """Asks for the current screen again, under a new `seq`."""


class WantPicture(Message, frozen=True, tag="want_picture"):
    seq: int
    short_side: int  # the picture is scaled down to this many pixels
    # The app that asks, where the window has no tree and the desktop found it to be a prompt.
    prompt_of: str | None = None


class ShowOverlay(Message, frozen=True, tag="overlay"):
    """Drawn only while `seq` is still the phone's current screen."""

    seq: int
    overlay: Overlay


class Clear(Message, frozen=True, tag="clear"):
    pass


class Conceal(Message, frozen=True, tag="conceal"):
    """Hides our windows for a clean screencap, until it is undone or this client leaves."""

    hidden: bool


class MayRest(Message, frozen=True, tag="may_rest"):
    """Whether the service may switch itself off after REST_SECONDS of no use. It remembers."""

    allowed: bool


class Ping(Message, frozen=True, tag="ping"):
    pass


FromPhone = Hello | ScreenSettled | ScreenGone | Picture | UserAction | Concealed | Commands | Pong
FromDesktop = Settings | WantScreen | WantPicture | ShowOverlay | Clear | Conceal | MayRest | Ping

FROM_PHONE: msgspec.json.Decoder[FromPhone] = msgspec.json.Decoder(FromPhone)
FROM_DESKTOP: msgspec.json.Decoder[FromDesktop] = msgspec.json.Decoder(FromDesktop)

M = TypeVar("M")


def encode(message: Message, blob: bytes = b"") -> bytes:
    body = msgspec.json.encode(message)
    return _HEADER.pack(len(body), len(blob)) + body + blob


def read_message(read: Callable[[int], bytes], decoder: msgspec.json.Decoder[M]) -> tuple[M, bytes]:
    """The next message and its blob. `read` is a buffered file's; EOFError means it closed."""

    def exactly(size: int) -> bytes:
        data = read(size) if size else b""
        if len(data) < size:
            raise EOFError
        return data

    json_size, blob_size = _HEADER.unpack(exactly(_HEADER.size))
    if json_size > MAX_JSON_BYTES or blob_size > MAX_BLOB_BYTES:
        raise ProtocolError(f"A message of {json_size + blob_size:,} bytes is past the limit.")
    try:
        message = decoder.decode(exactly(json_size))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ProtocolError(f"A message is malformed ({error}).") from None
    return message, exactly(blob_size)
