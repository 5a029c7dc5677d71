"""The JSON files of a capture session. docs/capture.md describes the folder."""

from datetime import datetime
from typing import Annotated

import msgspec

from companion.core.audit import Acceptance, InputFile
from companion.core.context import Context, ScreenState
from companion.core.data_safety import DataSafety
from companion.core.datatypes import DataType
from companion.core.note import Opinions
from companion.core.permission import AppPermissions
from companion.core.policy import Block, Policy
from companion.core.trackers import KitScan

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
    """`runs/NNNN.json`: one run of `companion capture` or `companion audit --out`."""

    started_at: datetime
    versions: dict[str, str]  # of companion, its libraries and its models
    phone: str = ""  # the model and Android version, never the serial
    from_files: bool = False  # it was `companion audit --out`, and no phone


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
    all_types: bool = False  # false if an earlier version sought only the first twelve


class AppRecord(msgspec.Struct, frozen=True):
    """`apps/NNNN.json`: what was known of an app at one time. The last one counts."""

    app: str
    policy: PolicyKey | None = None
    permissions: AppPermissions | None = None
    data_safety: DataSafety | None = None
    opinions: dict[DataType, Opinions] = {}
    scan: KitScan | None = None
    from_files: bool = False  # the app is audited even with no screen
    files: tuple[InputFile, ...] = ()
    accepted: tuple[Acceptance, ...] = ()
    refreshed_by: str | None = None  # the policy reader's version, if `report --latest` added this


class PolicyText(msgspec.Struct, frozen=True):
    """`policies/KEY.json`: a policy's whole text, with the quotes that were read from it."""

    policy: Policy
    blocks: tuple[Block, ...]
