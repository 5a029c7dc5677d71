"""Which personal data an app may reach on the phone, and when it last did."""

from datetime import UTC, datetime
from typing import NamedTuple, Protocol

from companion.core.datatypes import DataType
from companion.core.permission import AppPermissions, Permission
from companion.core.text import checked_package
from companion.phone.dumps.permissions import AppOp, PackageDump, parse_appops, parse_package

_PREFIX = "android.permission."


class Shell(Protocol):
    def shell(self, args: list[str], /) -> str: ...


class _Group(NamedTuple):
    type: DataType
    name: str
    permissions: tuple[str, ...]
    other_ops: tuple[str, ...] = ()  # which also record use, beside each permission's own op
    broad: bool = False


_GROUPS = (
    _Group(
        DataType.LOCATION,
        "location",
        ("ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION"),
        ("MONITOR_LOCATION", "MONITOR_HIGH_POWER_LOCATION", "GPS"),
    ),
    _Group(DataType.PHOTOS, "camera", ("CAMERA",)),
    _Group(
        DataType.PHOTOS,
        "photos",
        ("READ_MEDIA_IMAGES", "READ_MEDIA_VIDEO", "READ_MEDIA_VISUAL_USER_SELECTED"),
    ),
    _Group(DataType.PHOTOS, "storage", ("READ_EXTERNAL_STORAGE",), broad=True),
    _Group(DataType.VOICES, "microphone", ("RECORD_AUDIO",)),
    _Group(DataType.CONTACTS, "contacts", ("READ_CONTACTS",)),
    _Group(DataType.PHONE, "phone number", ("READ_PHONE_NUMBERS",)),
)


def read_permissions(phone: Shell, package: str) -> AppPermissions | None:
    """None where the app is not installed. Two shell calls; three with several profiles."""
    dump = parse_package(phone.shell(["dumpsys", "package", checked_package(package)]), package)
    if dump is None:
        return None
    user = min(dump.users, default=0)
    if len(dump.users) > 1:
        current = phone.shell(["am", "get-current-user"]).strip()
        user = next((known for known in dump.users if str(known) == current), user)
    ops = parse_appops(phone.shell(["appops", "get", package]))
    return join_permissions(dump, ops, user, datetime.now(UTC).replace(microsecond=0))


def join_permissions(
    dump: PackageDump, ops: dict[str, AppOp], user: int, now: datetime
) -> AppPermissions:
    requested = []
    for group in _GROUPS:
        names = [name for name in group.permissions if _PREFIX + name in dump.requested]
        if not names:
            continue
        ages = [
            age
            for op in (*map(_op_name, group.permissions), *group.other_ops)
            if op in ops and (age := ops[op].used_ago) is not None
        ]
        requested.append(
            Permission(
                group.type,
                group.name,
                tuple(_PREFIX + name for name in names),
                any(dump.granted(_PREFIX + n, user) and not _blocked(n, ops) for n in names),
                (now - min(ages)).replace(microsecond=0) if ages else None,
                group.broad,
            )
        )
    return AppPermissions(now, dump.version_name or dump.version_code, tuple(requested))


def _op_name(permission: str) -> str:
    return permission.removeprefix("ACCESS_")


def _blocked(permission: str, ops: dict[str, AppOp]) -> bool:
    """An old app keeps its grant when the user says no, and Android turns off the op instead."""
    op = ops.get(_op_name(permission))
    return op is not None and op.mode in ("ignore", "deny")
