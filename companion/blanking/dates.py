"""Dates as each language writes them, so that a birth date is known again in another form."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from companion.blanking.languages import month_sources
from companion.blanking.vocabulary import MONTH_SOURCE

_MONTHS = [re.compile(source, re.I) for source in month_sources()]
_DAY = r"\d{1,2}(?:st|nd|rd|th|er|[o°.])?"
DATE = re.compile(
    r"\b\d{1,4} ?[./-] ?\d{1,2} ?[./-] ?\d{2,4}\b|\b\d{4} 年 \d{1,2} 月 \d{1,2}(?: [日号])?"
    rf"|\b{_DAY}[ -](?:of |de )?{MONTH_SOURCE}[.,]?[ -](?:del? )?\d{{4}}\b"
    rf"|{MONTH_SOURCE}\.? {_DAY},? \d{{4}}\b",
    re.I,
)


def days_meant(text: str) -> Iterator[date]:
    """For a match of DATE. 05/06 is in May or in June, and 75 is 1975 or 2075."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    named = [number for number, month in enumerate(_MONTHS, 1) if month.search(text)]
    if len(numbers) == 2:
        orders = [(numbers[1], month, numbers[0]) for month in named]
    else:
        first, second, last = numbers[:3]
        orders = [(first, second, last), (last, second, first), (last, first, second)]
    for year, month, day in orders:
        for century in (0,) if year >= 100 else (1900, 2000):
            with suppress(ValueError):
                yield date(century + year, month, day)
