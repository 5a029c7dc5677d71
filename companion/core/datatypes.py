"""The types of personal data, in one table. docs/data-types.md has the steps for adding one."""

from enum import StrEnum
from typing import Self


class DataType(StrEnum):
    """`DataType("financial")` and `DataType("Payment")` are the same type, in any letter case."""

    label: str  # its name on a mark or card
    noun: str  # the words that follow "your" in a sentence
    color: str

    # The order is only the order of display. No set of colours this large is distinct to
    # everyone, so a mark always carries its label too.
    NAME = "name", "Name", "name", "#0072B2"
    BIRTHDAY = "birthday", "Birthday", "birthday", "#AA4499"
    ADDRESS = "address", "Address", "address", "#999933"
    PHONE = "phone", "Phone", "phone number", "#117733"
    EMAIL = "email", "Email", "email address", "#D55E00"
    PROFILE = "profile", "Profile", "profile", "#332288"
    CONTACTS = "contacts", "Contacts", "contacts", "#44AA99"
    LOCATION = "location", "Location", "location", "#CC6677"
    PHOTOS = "photos", "Photos", "photos or camera", "#E69F00"
    VOICES = "voices", "Voice", "voice or microphone", "#882255"
    FINANCIAL = "financial", "Payment", "payment details", "#661100"
    SOCIAL_MEDIA = "social_media", "Social", "social media accounts", "#56B4E9"
    HEALTH = "health", "Health", "health data", "#D4002A"
    MESSAGES = "messages", "Messages", "messages", "#66DD55"
    CALENDAR = "calendar", "Calendar", "calendar", "#F0E442"
    FILES = "files", "Files", "files", "#8A6540"
    GOVERNMENT_ID = "government_id", "Government ID", "government ID", "#0B4A4F"
    BIOMETRICS = "biometrics", "Biometrics", "biometric data", "#7A3CF5"
    DEMOGRAPHICS = "demographics", "Demographics", "demographic details", "#FFB8C8"
    ACTIVITY = "activity", "Activity", "activity", "#B39DFF"
    DEVICE_ID = "device_id", "Device ID", "device identifiers", "#8E9196"

    def __new__(cls, value: str, label: str = "", noun: str = "", color: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label, member.noun, member.color = label, noun, color
        return member

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        typed = str(value).strip().casefold()
        return next((each for each in cls if typed in (each.value, each.label.casefold())), None)

    @property
    def ink(self) -> str:
        """Black or white, whichever has more contrast with `color`."""
        return "#000000" if _luminance(self.color) > _EQUAL_CONTRAST else "#FFFFFF"


FIRST_TYPES = tuple(DataType)[:12]  # all that the first release looked for

_EQUAL_CONTRAST = 0.179  # the luminance on which black and white text read equally well


def _luminance(color: str) -> float:
    """WCAG's relative luminance of "#RRGGBB"."""
    channels = (byte / 255 for byte in bytes.fromhex(color[1:]))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
