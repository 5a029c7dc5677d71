"""What the user asks for, on the phone's sheet or in the mirror."""

from typing import Literal

import msgspec

from companion.core.datatypes import DataType


class Action(msgspec.Struct, frozen=True):
    name: Literal[
        "pause",
        "resume",
        "ignore_app",
        "follow_app",
        "hide_type",
        "show_type",
        "read",
        "unread",
        "open_settings",
    ]
    app: str | None = None
    data_type: DataType | None = None
