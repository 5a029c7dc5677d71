"""Other companies' kits inside an app, for advertising, analytics and the like."""

from enum import StrEnum

import msgspec


class KitKind(StrEnum):
    ADVERTISING = "advertising"
    ANALYTICS = "analytics"
    ATTRIBUTION = "attribution"  # which advert led to an install
    MARKETING = "marketing"  # messages chosen by what the user does
    CRASH_REPORTING = "crash reporting"
    SESSION_REPLAY = "session replay"
    LOCATION = "location"


class Kit(msgspec.Struct, frozen=True):
    name: str
    maker: str
    kinds: tuple[KitKind, ...]
    known_as: tuple[str, ...] = ()  # other names that policies give it


class ScanReach(StrEnum):
    """How much a scan could see. Under none of these does "no match" mean "no trackers"."""

    PLAIN_CODE = "plain_code"
    RENAMED_CODE = "renamed_code"  # shrunk or obfuscated, as most released apps are
    PART_OF_CODE = "part_of_code"  # the rest is packed, or in a split that was not given
    MANIFEST = "manifest"


class KitScan(msgspec.Struct, frozen=True):
    """The kits that are present in one version of an app. Present is not active."""

    kits: tuple[Kit, ...]
    kits_sought: int
    reach: ScanReach
    app_version: str | None = None
