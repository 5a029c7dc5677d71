"""Which personal data an app may reach on the phone, and when it last did."""

from datetime import UTC, datetime
from typing import Protocol

from msgspec.structs import replace

from companion.core.permission import AppPermissions, Permission, grouped
from companion.core.text import checked_package
from companion.phone.dumps.permissions import AppOp, PackageDump, parse_appops, parse_package

# Android records a permission's use under an "op", which mostly has the permission's name.
_OP_NAMES = {
    "ACCESS_FINE_LOCATION": "FINE_LOCATION",
    "ACCESS_COARSE_LOCATION": "COARSE_LOCATION",
    "PACKAGE_USAGE_STATS": "GET_USAGE_STATS",
    "POST_NOTIFICATIONS": "POST_NOTIFICATION",
}
_FURTHER_OPS = {
    "location": ("MONITOR_LOCATION", "MONITOR_HIGH_POWER_LOCATION", "GPS"),
    "Health Connect": ("READ_WRITE_HEALTH_DATA",),
}
# The user turns these on in Settings, which sets the op and leaves the permission ungranted.
_SPECIAL_ACCESS = ("MANAGE_EXTERNAL_STORAGE", "GET_USAGE_STATS")


class Shell(Protocol):
    def shell(self, args: list[str], /) -> str: ...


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
    def is_allowed(name: str) -> bool:
        op = ops.get(_op_name(name))
        if op and op.mode == "allow" and _op_name(name) in _SPECIAL_ACCESS:
            return True
        # An old app keeps its grant when the user says no, and Android turns off the op instead.
        return dump.granted(name, user) and not (op and op.mode in ("ignore", "deny"))

    def with_state(permission: Permission) -> Permission:
        names = (*map(_op_name, permission.android_names), *_FURTHER_OPS.get(permission.name, ()))
        ages = [age for name in names if name in ops and (age := ops[name].used_ago) is not None]
        return replace(
            permission,
            granted=any(map(is_allowed, permission.android_names)),
            last_used=(now - min(ages)).replace(microsecond=0) if ages else None,
        )

    requested = tuple(map(with_state, grouped(dump.requested, dump.dangerous)))
    return AppPermissions(now, dump.version_name or dump.version_code, requested)


def _op_name(permission: str) -> str:
    short = permission.rpartition(".")[2]
    return _OP_NAMES.get(short, short)
