"""The text of `dumpsys package NAME` and `appops get NAME`, as records."""

import re
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple

_OWNER = re.compile(r"(?:Package|SharedUser) \[([^\]]*)\]")
_SHARED_USER = re.compile(r"sharedUser=SharedUserSetting\{\w+ ([^/ ]+)/")
_USER = re.compile(r"User ([0-9]{1,9}):")
_GRANT = re.compile(r"([\w.]+): granted=(true|false)")
_GRANT_USER = re.compile(r"userId=([0-9]{1,9})")
_NAME = re.compile(r"[\w.]+")

_OP = re.compile(r"(?:Uid mode: )?([A-Z][A-Z0-9_]*): (allow|ignore|deny|default|foreground)\b")
_UNITS = {"days": "d", "hours": "h", "minutes": "m(?!s)", "seconds": "s", "milliseconds": "ms"}
_AGO = re.compile(
    "; time=[+]?"
    + "".join(f"(?:(?P<{unit}>[0-9]{{1,5}}){mark})?" for unit, mark in _UNITS.items())
    + "0? ago"
)


@dataclass
class PackageDump:
    version_name: str | None = None
    version_code: str | None = None
    requested: list[str] = field(default_factory=list)
    dangerous: set[str] = field(default_factory=set)  # those that the user is asked for
    users: set[int] = field(default_factory=set)
    # By permission and user. An install-time grant holds for every user, and has None.
    grants: dict[tuple[str, int | None], bool] = field(default_factory=dict)

    def granted(self, permission: str, user: int) -> bool:
        return self.grants.get((permission, user), self.grants.get((permission, None), False))


class AppOp(NamedTuple):
    mode: str
    used_ago: timedelta | None


def parse_package(text: str, package: str) -> PackageDump | None:
    """None where the phone does not know the package."""
    records = _records(text)
    lines = records.get(("Packages:", package))
    if lines is None:
        return None
    dump = PackageDump()
    _read_permissions(lines, dump)
    for line in map(str.strip, lines):
        if line.startswith("versionName=") and line != "versionName=null":
            dump.version_name = line.removeprefix("versionName=")
        elif line.startswith("versionCode="):
            dump.version_code = line.removeprefix("versionCode=").partition(" ")[0]
        elif shared := _SHARED_USER.match(line):
            _read_permissions(records.get(("Shared users:", shared[1]), []), dump)
    return dump


def _records(text: str) -> dict[tuple[str, str], list[str]]:
    """The lines of each package and shared user, by section: a system app is listed twice."""
    records: dict[tuple[str, str], list[str]] = {}
    section = ""
    lines: list[str] = []
    for line in map(str.rstrip, text.splitlines()):
        if line.endswith(":") and not line[0].isspace():
            section, lines = line, []
        elif owner := _OWNER.match(line.lstrip()):
            lines = records.setdefault((section, owner[1]), [])
        elif line:
            lines.append(line)
    return records


def _read_permissions(lines: list[str], dump: PackageDump) -> None:
    heading, heading_depth, user = "", 0, 0
    for indented in lines:
        line = indented.lstrip()
        depth = len(indented) - len(line)
        if depth <= heading_depth:
            heading = ""
        if found := _USER.match(line):
            user = int(found[1])
            dump.users.add(user)
        elif line.endswith(" permissions:"):
            heading, heading_depth = line.split()[0], depth
        elif heading == "requested" and (name := _NAME.match(line)):
            dump.requested.append(name[0])
        elif heading in ("install", "runtime") and (grant := _GRANT.match(line)):
            exception = _GRANT_USER.search(line)
            holder = user if heading == "runtime" else int(exception[1]) if exception else None
            dump.grants[grant[1], holder] = grant[2] == "true"
            if heading == "runtime":
                dump.dangerous.add(grant[1])


def parse_appops(text: str) -> dict[str, AppOp]:
    """An op can be listed twice. The first entry, the uid's, sets the mode; either has the time."""
    ops: dict[str, AppOp] = {}
    for line in map(str.strip, text.splitlines()):
        if found := _OP.match(line):
            earlier = ops.get(found[1], AppOp(found[2], None))
            ages = [age for age in (earlier.used_ago, _used_ago(line)) if age is not None]
            ops[found[1]] = AppOp(earlier.mode, min(ages, default=None))
    return ops


def _used_ago(line: str) -> timedelta | None:
    if line.endswith("(running)"):
        return timedelta()
    if found := _AGO.search(line):
        return timedelta(**{unit: int(count) for unit, count in found.groupdict("0").items()})
    return None
