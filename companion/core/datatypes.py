"""SeePrivacy's 12 kinds of personal data, with the name and colour that each is shown in."""

from enum import StrEnum


class DataType(StrEnum):
    NAME = "name"
    BIRTHDAY = "birthday"
    ADDRESS = "address"
    PHONE = "phone"
    EMAIL = "email"
    PROFILE = "profile"
    CONTACTS = "contacts"
    LOCATION = "location"
    PHOTOS = "photos"
    VOICES = "voices"
    FINANCIAL = "financial"
    SOCIAL_MEDIA = "social_media"

    @property
    def label(self) -> str:
        """The name on a mark or card."""
        return _LOOKS[self][0]

    @property
    def noun(self) -> str:
        """The words that follow "your" in a sentence."""
        return _LOOKS[self][1]

    @property
    def color(self) -> str:
        return _LOOKS[self][2]

    @property
    def ink(self) -> str:
        """The text colour that reads on `color`."""
        return _LOOKS[self][3]


# From the Okabe-Ito and Tol colour-blind-safe palettes. No twelve colours are distinct to
# everyone, so a mark always carries its label too.
_LOOKS = {
    DataType.NAME: ("Name", "name", "#0072B2", "#FFFFFF"),
    DataType.BIRTHDAY: ("Birthday", "birthday", "#AA4499", "#FFFFFF"),
    DataType.ADDRESS: ("Address", "address", "#999933", "#000000"),
    DataType.PHONE: ("Phone", "phone number", "#117733", "#FFFFFF"),
    DataType.EMAIL: ("Email", "email address", "#D55E00", "#000000"),
    DataType.PROFILE: ("Profile", "profile", "#332288", "#FFFFFF"),
    DataType.CONTACTS: ("Contacts", "contacts", "#44AA99", "#000000"),
    DataType.LOCATION: ("Location", "location", "#CC6677", "#000000"),
    DataType.PHOTOS: ("Photos", "photos or camera", "#E69F00", "#000000"),
    DataType.VOICES: ("Voice", "voice or microphone", "#882255", "#FFFFFF"),
    DataType.FINANCIAL: ("Payment", "payment details", "#661100", "#FFFFFF"),
    DataType.SOCIAL_MEDIA: ("Social", "social media accounts", "#56B4E9", "#000000"),
}
