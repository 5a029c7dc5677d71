"""What a developer declares in the Data safety section of an app's Play page."""

from datetime import datetime

import msgspec

from companion.core.datatypes import DataType


class DataSafetyEntry(msgspec.Struct, frozen=True):
    category: str  # in Play's words: "Personal info"
    name: str  # "Email address"
    types: tuple[DataType, ...] = ()  # our data types that it covers; none for "Crash logs"
    purposes: str = ""  # "App functionality, Analytics"
    optional: bool = False


class DataSafety(msgspec.Struct, frozen=True):
    """Empty lists are a declaration of "none". An app that declares nothing has no DataSafety."""

    fetched_at: datetime
    collected: tuple[DataSafetyEntry, ...] = ()
    shared: tuple[DataSafetyEntry, ...] = ()
    practices: tuple[str, ...] = ()  # "Data is encrypted in transit"
