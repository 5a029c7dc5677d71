"""What detection finds on a screen."""

from enum import StrEnum
from typing import Literal

import msgspec

from companion.core.datatypes import DataType
from companion.core.geometry import Box


class ScreenState(StrEnum):
    READ = "read"
    PARTIAL = "partial"
    UNREADABLE = "unreadable"
    UNSUPPORTED_LANGUAGE = "unsupported_language"
    SKIPPED = "skipped"


class Context(msgspec.Struct, frozen=True):
    """A place where the screen asks for, shows or leads to one type of the user's data."""

    type: DataType
    kind: Literal["text", "icon"]
    box: Box
    text: str = ""
    asks: bool = False  # an input or a prompt; never a tab, a heading or an uncorrected icon
    field: bool = False  # an input


class Detection(msgspec.Struct, frozen=True):
    state: ScreenState
    contexts: tuple[Context, ...] = ()

    def with_no_picture(self) -> "Detection":
        """The same result, marked as partial because the screen's picture is missing."""
        read = self.state is ScreenState.READ
        return Detection(ScreenState.PARTIAL, self.contexts) if read else self
