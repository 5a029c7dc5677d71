"""Which apps a sync covers: those named, those in a list, the phone's, or the stored ones."""

import csv
import re
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from companion.core.errors import CompanionError
from companion.core.text import decode, is_package
from companion.store.policies import PolicyStore

MAX_LIST_BYTES = 1_000_000

_PM_LINE = re.compile(r"package:(?:/\S*=)?([^\s,;\"]+)")
_STORE_LINK = re.compile(r"(?:play\.google\.com/store/apps/|market://)\w+\S*?[?&]id=([\w.]+)")
_PACKAGE_COLUMN = re.compile(r"(package|pkg)(names?|ids?|s)?|(app|application|bundle)id")
_SITE_NAME = re.compile(r"[A-Z]\w*\.\w+|.*\.(com|org|net)")  # as Trips.com, which is a title


def packages_to_sync(
    db: sqlite3.Connection,
    named: Sequence[str] = (),
    listed: Path | None = None,
    *,
    stored: bool = False,
    missing: bool = False,
    serial: str | None = None,
    direct: str | None = None,
) -> list[str]:
    """With no name, no list and no `stored`, the phone's apps and the stored ones."""
    known = PolicyStore(db).packages()
    wanted = [*named, *(packages_in(listed) if listed else [])]
    if stored:
        wanted += known
    elif not wanted:
        wanted = [*_packages_on_phone(serial, direct), *known]
    return [package for package in dict.fromkeys(wanted) if not (missing and package in known)]


def _packages_on_phone(serial: str | None, direct: str | None) -> list[str]:
    from companion.phone.adb.connect import connect
    from companion.phone.apps import launchable_apps

    try:
        with connect(serial, direct) as phone:
            return launchable_apps(phone)
    except CompanionError as error:
        other = "Or name the apps, or refresh the stored ones with --stored."
        raise CompanionError(f"{error} {other}") from None


def packages_in(path: Path) -> list[str]:
    """From package names, Play links, the output of `pm list packages`, or a table."""
    with path.open("rb") as file:
        data = file.read(MAX_LIST_BYTES + 1)
    if len(data) > MAX_LIST_BYTES:
        raise CompanionError(f"{path} is over 1 MB. Give a list of package names, one a line.")
    lines = [line for line in decode(data).splitlines() if not line.lstrip().startswith("#")]
    names = [name for entry in _package_column(lines) or lines for name in _names_in(entry)]
    if not any(map(is_package, names)):
        raise CompanionError(
            f"{path} names no package. Put one, like com.example.shop, on each line."
        )
    return names


def _package_column(lines: list[str]) -> list[str]:
    """The cells under a heading such as "Package name", where the lines are a table."""
    for number, line in enumerate(lines[:20]):
        delimiter = max(",;\t|", key=line.count)
        headings = [re.sub(r"[\W_]", "", cell).lower() for cell in line.split(delimiter)]
        for column, heading in enumerate(headings):
            if len(headings) > 1 and _PACKAGE_COLUMN.fullmatch(heading):
                rows = csv.reader(lines[number + 1 :], delimiter=delimiter, skipinitialspace=True)
                try:
                    return [row[column] for row in rows if column < len(row)]
                except csv.Error:  # a quote that is never closed
                    return []
    return []


def _names_in(entry: str) -> list[str]:
    if named := _STORE_LINK.findall(entry) or _PM_LINE.findall(entry):
        return list(filter(is_package, named))
    words = re.findall(r"[^\s,;|\"'\[\]]+", re.sub(r"(?<!\S)#(?!\d).*", "", entry))
    if len(words) == 1:
        # A mistyped name is passed on, so that it is reported and not skipped in silence.
        return words if re.search(r"\w\.+\w", words[0]) else []
    names = list(filter(is_package, words))
    return [name for name in names if not _SITE_NAME.fullmatch(name)] or names
