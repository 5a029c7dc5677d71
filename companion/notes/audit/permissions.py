"""An app's permissions in words, for cards and the audit."""

from datetime import datetime

from companion.core.datatypes import DataType
from companion.core.note import PermissionLine
from companion.core.permission import AppPermissions, Permission
from companion.core.text import counted

_STATES = {True: "allowed", False: "requested, not allowed", None: "requested"}
_SECONDS_IN = {"day": 86_400, "hour": 3_600, "minute": 60}


def permission_lines(permissions: AppPermissions | None) -> dict[DataType, PermissionLine]:
    """A card's line for each type that the app requests a permission for."""
    if permissions is None:
        return {}
    return {
        data_type: PermissionLine(
            " ".join(describe(permission, permissions.read_at) for permission in found),
            any(permission.granted for permission in found),
        )
        for data_type in DataType
        if (found := permissions_for(data_type, permissions))
    }


def permissions_for(
    data_type: DataType | None, permissions: AppPermissions | None
) -> list[Permission]:
    """The strongest evidence first: specific before broad, used before granted before requested."""
    found = [p for p in (permissions.requested if permissions else ()) if p.type == data_type]
    return sorted(found, key=lambda p: (p.broad, p.last_used is None, not p.granted))


def describe(permission: Permission, now: datetime) -> str:
    state = _STATES[permission.granted]
    use = f"; last used {ago(permission.last_used, now)}" if permission.last_used else ""
    name = permission.name
    label = name if name in permission.android_names else name[0].upper() + name[1:]
    return f"{label}: {state}{use}."


def ago(then: datetime, now: datetime) -> str:
    seconds = (now - then).total_seconds()
    for unit, length in _SECONDS_IN.items():
        if (count := int(seconds // length)) > 0:
            return f"{counted(count, unit)} ago"
    return "moments ago"
