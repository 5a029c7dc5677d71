"""What Android lets an app reach: every dangerous permission, and a few others as telling."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple

import msgspec

from companion.core.datatypes import DataType

ANDROID = "android.permission."
BACKGROUND_LOCATION = "background location"


class Permission(msgspec.Struct, frozen=True):
    """A group of permissions that the app requests, such as both kinds of location."""

    type: DataType | None  # None where it guards none of our types, as with notifications
    name: str  # as in "the microphone permission"
    android_names: tuple[str, ...]
    granted: bool | None  # None where only the app's manifest was read
    last_used: datetime | None = None  # None where Android has no record, which proves nothing
    broad: bool = False  # an app may need it without reading data of this type


class AppPermissions(msgspec.Struct, frozen=True):
    read_at: datetime
    app_version: str | None = None
    requested: tuple[Permission, ...] = ()
    from_manifest: bool = False  # so neither grants nor uses are known


class PermissionGroup(NamedTuple):
    type: DataType | None
    name: str
    members: str  # separated by spaces, and without ANDROID. One that ends in "." is a family
    broad: bool = False

    def among(self, requested: Collection[str]) -> tuple[str, ...]:
        """The requested permissions that belong to the group."""
        members = [m if m.startswith("com.") else ANDROID + m for m in self.members.split()]
        families = tuple(member for member in members if member.endswith("."))
        return (
            *(member for member in members if member in requested),
            *sorted(name for name in requested if name.startswith(families)),
        )


GROUPS = (
    PermissionGroup(DataType.PHONE, "phone number", "READ_PHONE_NUMBERS"),
    PermissionGroup(DataType.PROFILE, "accounts", "GET_ACCOUNTS", broad=True),
    PermissionGroup(DataType.CONTACTS, "contacts", "READ_CONTACTS"),
    PermissionGroup(DataType.CONTACTS, "contact editing", "WRITE_CONTACTS", broad=True),
    PermissionGroup(DataType.LOCATION, "location", "ACCESS_FINE_LOCATION ACCESS_COARSE_LOCATION"),
    PermissionGroup(DataType.LOCATION, BACKGROUND_LOCATION, "ACCESS_BACKGROUND_LOCATION"),
    PermissionGroup(DataType.LOCATION, "photo location", "ACCESS_MEDIA_LOCATION", broad=True),
    PermissionGroup(DataType.PHOTOS, "camera", "CAMERA"),
    PermissionGroup(
        DataType.PHOTOS,
        "photos",
        "READ_MEDIA_IMAGES READ_MEDIA_VIDEO READ_MEDIA_VISUAL_USER_SELECTED",
    ),
    PermissionGroup(DataType.PHOTOS, "storage", "READ_EXTERNAL_STORAGE", broad=True),
    PermissionGroup(DataType.VOICES, "microphone", "RECORD_AUDIO"),
    PermissionGroup(DataType.HEALTH, "body sensors", "BODY_SENSORS BODY_SENSORS_BACKGROUND"),
    PermissionGroup(
        DataType.HEALTH,
        "physical activity",
        "ACTIVITY_RECOGNITION com.google.android.gms.permission.ACTIVITY_RECOGNITION",
    ),
    PermissionGroup(DataType.HEALTH, "Health Connect", "health."),
    PermissionGroup(DataType.MESSAGES, "SMS", "READ_SMS RECEIVE_SMS RECEIVE_MMS RECEIVE_WAP_PUSH"),
    PermissionGroup(DataType.MESSAGES, "call log", "READ_CALL_LOG PROCESS_OUTGOING_CALLS"),
    PermissionGroup(DataType.MESSAGES, "SMS sending", "SEND_SMS", broad=True),
    PermissionGroup(DataType.MESSAGES, "call log editing", "WRITE_CALL_LOG", broad=True),
    PermissionGroup(DataType.CALENDAR, "calendar", "READ_CALENDAR"),
    PermissionGroup(DataType.CALENDAR, "calendar editing", "WRITE_CALENDAR", broad=True),
    PermissionGroup(DataType.FILES, "all files", "MANAGE_EXTERNAL_STORAGE"),
    PermissionGroup(DataType.FILES, "music and audio", "READ_MEDIA_AUDIO"),
    PermissionGroup(
        DataType.FILES, "storage", "READ_EXTERNAL_STORAGE WRITE_EXTERNAL_STORAGE", broad=True
    ),
    PermissionGroup(DataType.ACTIVITY, "app usage", "PACKAGE_USAGE_STATS"),
    PermissionGroup(
        DataType.DEVICE_ID,
        "advertising ID",
        "com.google.android.gms.permission.AD_ID ACCESS_ADSERVICES_AD_ID",
    ),
    PermissionGroup(DataType.DEVICE_ID, "phone state", "READ_PHONE_STATE", broad=True),
    PermissionGroup(
        None,
        "phone calls",
        "CALL_PHONE ANSWER_PHONE_CALLS ACCEPT_HANDOVER USE_SIP "
        "com.android.voicemail.permission.ADD_VOICEMAIL",
    ),
    PermissionGroup(
        None,
        "nearby devices",
        "BLUETOOTH_SCAN BLUETOOTH_CONNECT BLUETOOTH_ADVERTISE NEARBY_WIFI_DEVICES UWB_RANGING "
        "RANGING ACCESS_LOCAL_NETWORK",
    ),
    PermissionGroup(None, "emergency broadcasts", "READ_CELL_BROADCASTS"),
    PermissionGroup(None, "notifications", "POST_NOTIFICATIONS"),
    PermissionGroup(None, "installed apps", "QUERY_ALL_PACKAGES"),
    PermissionGroup(
        None,
        "headset sensors",
        "EYE_TRACKING_COARSE EYE_TRACKING_FINE FACE_TRACKING HAND_TRACKING HEAD_TRACKING "
        "SCENE_UNDERSTANDING_COARSE SCENE_UNDERSTANDING_FINE",
    ),
)
GUARDED_TYPES = frozenset(group.type for group in GROUPS if group.type and not group.broad)


def grouped(requested: Collection[str], dangerous: Collection[str] = ()) -> Iterator[Permission]:
    """The sensitive ones among an app's permissions, with nothing known of their grants.

    `dangerous` are those that the phone asks the user for. A maker's own, or one newer than our
    table, is then listed too.
    """
    unknown = set(requested) & set(dangerous)
    for group in GROUPS:
        if names := group.among(requested):
            unknown -= set(names)
            yield Permission(group.type, group.name, names, None, broad=group.broad)
    yield from (Permission(None, name, (name,), None) for name in sorted(unknown))
