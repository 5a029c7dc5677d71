"""Dates as exports write them. 03/04/2024 is read only once its order is known."""

import re
import warnings
from collections.abc import Iterable
from datetime import UTC, datetime

from dateutil import parser

from companion.core.review import DateOrder

_NUMERIC = re.compile(
    r"(\d{1,2})[-/. ] ?(\d{1,2})[-/. ] ?(\d{4}|\d{2})(?![\d:])[ ,T]*(.*)", re.ASCII
)
_EPOCH = re.compile(r"(\d{10})(\d{3})?(\.\d*)?", re.ASCII)
_SPREADSHEET_DAYS = re.compile(r"[345]\d{4}([.,]\d+)?", re.ASCII)
_UNIX_EPOCH_IN_SPREADSHEET_DAYS = 25569
_YEARS = range(2008, 2100)  # app stores opened in 2008
_MAX_LENGTH = 80


def needs_order(value: str) -> bool:
    found = _NUMERIC.match(value)
    return found is not None and int(found[1]) != int(found[2])


def evident_order(value: str) -> DateOrder | None:
    """The only order in which the value can be a date, if there is just one."""
    if found := _NUMERIC.match(value):
        first, second = int(found[1]), int(found[2])
        if 1 <= second <= 12 < first <= 31:
            return DateOrder.DAY_FIRST
        if 1 <= first <= 12 < second <= 31:
            return DateOrder.MONTH_FIRST
    return None


def first_evident_order(values: Iterable[str]) -> DateOrder | None:
    return next(filter(None, map(evident_order, values)), None)


def parse_date(value: str, order: DateOrder | None) -> datetime | None:
    """A time with no zone: UTC where the value names its zone, and otherwise as written."""
    try:
        moment = _parse(value[:_MAX_LENGTH], order)
        if moment.tzinfo:
            moment = moment.astimezone(UTC).replace(tzinfo=None)
    except (ValueError, ArithmeticError):
        return None
    return moment if moment.year in _YEARS else None


def _parse(value: str, order: DateOrder | None) -> datetime:
    if found := _EPOCH.fullmatch(value):
        return datetime.fromtimestamp(int(found[1]), UTC)
    if _SPREADSHEET_DAYS.fullmatch(value):
        days = float(value.replace(",", ".")) - _UNIX_EPOCH_IN_SPREADSHEET_DAYS
        return datetime.fromtimestamp(round(days * 86_400), UTC)
    if found := _NUMERIC.match(value):
        first, second, year, time = found.groups()
        day, month = (first, second) if order is DateOrder.DAY_FIRST else (second, first)
        time = f"0{time}" if time[1:2] == ":" else time
        value = f"{'20' * (len(year) == 2)}{year}-{month:0>2}-{day:0>2} {time}".strip()
    try:
        return datetime.fromisoformat(value)
    except ValueError:
        # Thirty times slower, so it comes last. Year 1 marks a value that names no year.
        with warnings.catch_warnings(action="ignore"):
            return parser.parse(value, default=datetime(1, 1, 1))
