"""What the text models say of a text. tools/texts/SCHEME.md defines each label."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from companion.core.datatypes import DataType


class Flag(StrEnum):
    ASKS = "asks"  # a request for the data, as against a heading or a row that leads to it
    METHOD = "method"  # a way to sign in, such as "Continue with Google"
    VALUE = "value"  # the user's data itself
    ENGLISH = "english"


class ScreenLanguage(IntEnum):
    """The gate is told this, as "Genre" is a kind of film in English and a gender in French."""

    UNKNOWN = 0
    ENGLISH = 1
    OTHER = 2


class TextLabel(NamedTuple):
    types: tuple[DataType, ...] = ()
    flags: frozenset[Flag] = frozenset()
