"""The kinds of value that are blanked."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """What was blanked, as the report names it."""

    SECRET = "password or code"
    RECOVERY = "recovery phrase"
    CARD_NUMBER = "card number"
    CARD = "card details"
    ID = "ID number"
    DEVICE = "device ID"
    BIRTH = "birth date"
    PHONE = "phone number"
    EMAIL = "email address"
    USERNAME = "username"
    NAME = "name"
    ADDRESS = "address"
    LOCATION = "location"
    DETAIL = "personal detail"
    GENDER = "gender"  # by a label that also means "genre", so only a stock answer counts
    HEALTH = "health detail"
    MEASURE = "health measure"
    HEIGHT = "height"
    INCOME = "income"
    NOTE = "note"
    MESSAGE = "message"
    EVENT = "calendar entry"
    FILE = "file name"
    HISTORY = "history entry"
    TYPED = "typed value"
    UNREAD = "unreadable text"
    NOTIFICATION = "notification"
    KEYBOARD = "keyboard"


SECRETS = frozenset({Kind.SECRET, Kind.RECOVERY})
NUMBERS = frozenset({Kind.CARD, Kind.ID, Kind.DEVICE, Kind.BIRTH, Kind.PHONE, Kind.LOCATION})
AMOUNTS = frozenset({Kind.MEASURE, Kind.HEIGHT, Kind.INCOME})  # written as any quantity or price
TRAITS = frozenset({Kind.DETAIL, Kind.GENDER, Kind.HEALTH})
RUNNING_TEXT = frozenset({Kind.MESSAGE, Kind.EVENT, Kind.FILE, Kind.HISTORY})


class KindSpan(NamedTuple):
    """A stretch of a text that holds, or labels, a value of this kind."""

    kind: Kind
    start: int
    end: int
