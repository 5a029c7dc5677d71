"""The JSON files of a capture session. docs/capture.md describes the folder."""

from datetime import datetime
from typing import Annotated

import msgspec

from companion.core.context import Context, ScreenState
from companion.core.data_safety import DataSafety
from companion.core.datatypes import DataType
from companion.core.note import Opinions
from companion.core.permission import AppPermissions
from companion.core.policy import Block, Policy

FORMAT_VERSION = 1
# Raise this when blanking learns to find what it missed. Reports then flag the older screens.
BLANKING_VERSION = 3

# It becomes a file name, and a session may come from a stranger.
PolicyKey = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{16}\Z")]
Size = Annotated[int, msgspec.Meta(gt=0)]


class Manifest(msgspec.Struct, frozen=True):
    """`session.json`"""

    format: int


class Run(msgspec.Struct, frozen=True):
    """`runs/NNNN.json`: one run of `companion capture`."""

    started_at: datetime
    versions: dict[str, str]  # of companion, its libraries and its models
    phone: str = ""  # the model and Android version, never the serial


class Look(msgspec.Struct, frozen=True):
    """Enough of a blanked screen to know it again."""

    words: str  # a digest of its app and texts
    shades: bytes  # a tiny grey copy


class Frame(msgspec.Struct, frozen=True, kw_only=True):
    """`frames/NNNN.json`. Its first four fields are files.frames.FrameInfo."""

    app: str | None
    owner: str | None
    app_version: str | None = None
    taken_at: datetime
    host: str | None = None
    width: Size
    height: Size
    state: ScreenState
    contexts: tuple[Context, ...] = ()
    has_picture: bool = True  # false for a secure window, whose saved picture is black
    has_tree: bool = True
    redacted: bool = True
    blanking: int = 1  # the BLANKING_VERSION that it was blanked by
    blanked: dict[str, int] = {}
    policy: PolicyKey | None = None
    permissions: AppPermissions | None = None
    look: Look | None = None


class AppRecord(msgspec.Struct, frozen=True):
    """`apps/NNNN.json`: what was known of an app at one time. The last one counts."""

    app: str
    policy: PolicyKey | None = None
    permissions: AppPermissions | None = None
    data_safety: DataSafety | None = None
    opinions: dict[DataType, Opinions] = {}


class PolicyText(msgspec.Struct, frozen=True):
    """`policies/KEY.json`: a policy's whole text, with the quotes that were read from it."""

    policy: Policy
    blocks: tuple[Block, ...]
