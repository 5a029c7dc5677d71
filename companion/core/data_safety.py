"""What a developer declares in the Data safety section of an app's Play page."""

from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import force_setattr

from companion.core.datatypes import DataType


class PlayItem(NamedTuple):
    """One of the kinds of data that the form asks about."""

    id: str  # in Play Console's export, whatever its language
    name: str  # on Play's English page
    type: DataType | None = None


PLAY_ITEMS = {
    "Location": (
        PlayItem("PSL_APPROX_LOCATION", "Approximate location", DataType.LOCATION),
        PlayItem("PSL_PRECISE_LOCATION", "Precise location", DataType.LOCATION),
    ),
    "Personal info": (
        PlayItem("PSL_NAME", "Name", DataType.NAME),
        PlayItem("PSL_EMAIL", "Email address", DataType.EMAIL),
        PlayItem("PSL_USER_ACCOUNT", "User IDs", DataType.PROFILE),
        PlayItem("PSL_ADDRESS", "Address", DataType.ADDRESS),
        PlayItem("PSL_PHONE", "Phone number", DataType.PHONE),
        PlayItem("PSL_RACE_ETHNICITY", "Race and ethnicity", DataType.DEMOGRAPHICS),
        PlayItem(
            "PSL_POLITICAL_RELIGIOUS", "Political or religious beliefs", DataType.DEMOGRAPHICS
        ),
        PlayItem(
            "PSL_SEXUAL_ORIENTATION_GENDER_IDENTITY", "Sexual orientation", DataType.DEMOGRAPHICS
        ),
        PlayItem("PSL_OTHER_PERSONAL", "Other info"),
    ),
    "Financial info": (
        PlayItem("PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER", "User payment info", DataType.FINANCIAL),
        PlayItem("PSL_PURCHASE_HISTORY", "Purchase history", DataType.FINANCIAL),
        PlayItem("PSL_CREDIT_SCORE", "Credit score", DataType.FINANCIAL),
        PlayItem("PSL_OTHER", "Other financial info", DataType.FINANCIAL),
    ),
    "Health and fitness": (
        PlayItem("PSL_HEALTH", "Health info", DataType.HEALTH),
        PlayItem("PSL_FITNESS", "Fitness info", DataType.HEALTH),
    ),
    "Messages": (
        PlayItem("PSL_EMAILS", "Emails", DataType.MESSAGES),
        PlayItem("PSL_SMS_CALL_LOG", "SMS or MMS", DataType.MESSAGES),
        PlayItem("PSL_OTHER_MESSAGES", "Other in-app messages", DataType.MESSAGES),
    ),
    "Photos and videos": (
        PlayItem("PSL_PHOTOS", "Photos", DataType.PHOTOS),
        PlayItem("PSL_VIDEOS", "Videos", DataType.PHOTOS),
    ),
    "Audio": (
        PlayItem("PSL_AUDIO", "Voice or sound recordings", DataType.VOICES),
        PlayItem("PSL_MUSIC", "Music files", DataType.FILES),
        PlayItem("PSL_OTHER_AUDIO", "Other audio files", DataType.FILES),
    ),
    "Files and docs": (PlayItem("PSL_FILES_AND_DOCS", "Files and docs", DataType.FILES),),
    "Calendar": (PlayItem("PSL_CALENDAR", "Calendar events", DataType.CALENDAR),),
    "Contacts": (PlayItem("PSL_CONTACTS", "Contacts", DataType.CONTACTS),),
    "App activity": (
        PlayItem("PSL_USER_INTERACTION", "App interactions", DataType.ACTIVITY),
        PlayItem("PSL_IN_APP_SEARCH_HISTORY", "In-app search history", DataType.ACTIVITY),
        PlayItem("PSL_APPS_ON_DEVICE", "Installed apps"),
        PlayItem("PSL_USER_GENERATED_CONTENT", "Other user-generated content"),
        PlayItem("PSL_OTHER_APP_ACTIVITY", "Other actions", DataType.ACTIVITY),
    ),
    "Web browsing": (
        PlayItem("PSL_WEB_BROWSING_HISTORY", "Web browsing history", DataType.ACTIVITY),
    ),
    "App info and performance": (
        PlayItem("PSL_CRASH_LOGS", "Crash logs"),
        PlayItem("PSL_PERFORMANCE_DIAGNOSTICS", "Diagnostics"),
        PlayItem("PSL_OTHER_PERFORMANCE", "Other app performance data"),
    ),
    "Device or other IDs": (PlayItem("PSL_DEVICE_ID", "Device or other IDs", DataType.DEVICE_ID),),
}
_TYPES = {item.name: item.type for items in PLAY_ITEMS.values() for item in items if item.type}
# The form has no item for the others, so it cannot be said to leave them out.
DECLARABLE_TYPES = frozenset(_TYPES.values())


class DataSafetyEntry(msgspec.Struct, frozen=True):
    category: str  # in Play's words: "Personal info"
    name: str  # "Email address"
    types: tuple[DataType, ...] = ()  # our data types that it covers; none for "Crash logs"
    purposes: str = ""  # "App functionality, Analytics"
    optional: bool = False

    def __post_init__(self) -> None:
        # By today's table, as an entry may have been stored before its name had a type.
        if self.name in _TYPES:
            force_setattr(self, "types", (_TYPES[self.name],))


class DataSafety(msgspec.Struct, frozen=True):
    """Empty lists are a declaration of "none". An app that declares nothing has no DataSafety."""

    fetched_at: datetime
    collected: tuple[DataSafetyEntry, ...] = ()
    shared: tuple[DataSafetyEntry, ...] = ()
    practices: tuple[str, ...] = ()  # "Data is encrypted in transit"
