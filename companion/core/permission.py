"""What Android lets an app reach, for the permissions that guard personal data."""

from datetime import datetime

import msgspec

from companion.core.datatypes import DataType


class Permission(msgspec.Struct, frozen=True):
    """A group of permissions that the app requests, such as both kinds of location."""

    type: DataType
    name: str  # as in "the microphone permission"
    android_names: tuple[str, ...]
    granted: bool
    last_used: datetime | None = None  # None where Android has no record, which proves nothing
    broad: bool = False  # it also guards other things, so it may not concern this type


class AppPermissions(msgspec.Struct, frozen=True):
    read_at: datetime
    app_version: str | None = None
    requested: tuple[Permission, ...] = ()
