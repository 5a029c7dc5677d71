"""The date that a policy gives for its own last change."""

import re
from collections.abc import Sequence
from datetime import date

from dateutil import parser

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d{1,2}(?: ?(?:st|nd|rd|th))?"
_YEAR = r"(?:19|20)\d\d"
_DATE = (
    rf"{_MONTH} {_DAY} ?,? ?{_YEAR}|{_DAY}\.?(?: day)?(?: of)?[ -]{_MONTH},?[ -]{_YEAR}"
    rf"|{_YEAR}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]{_YEAR}"
)
_DATED = re.compile(
    r"\b(?:(?P<changed>updated?|modified|revised|revision|amended|changed|edited|reviewed)"
    r"|effective|in effect|takes effect|in force|valid|published|posted|dated?|version|as of)"
    r"(?:[\s:,(–—-]+(?:date|on|as|of|at|from|since|and|effective|starting|the|is|\w{3,6}day)\b){0,5}"
    rf"[\s:,(\[–—-]*(?P<date>{_DATE})(?!\d)",
    re.IGNORECASE,
)
_BARE_DATE = re.compile(rf"(?:\w{{3,6}}day,? )?(?:{_DATE})", re.IGNORECASE)
_THE_POLICY = re.compile(r"\b(?:policy|notice|statement|document|page|it was)\b", re.IGNORECASE)
_SOMETHING_ELSE = re.compile(
    r"\b(?:previous|prior|earlier|archived?|former|old|terms|regulation|gdpr|ccpa|act|law|directive"
    r"|framework|clauses|decision)\b",
    re.IGNORECASE,
)
_LABEL_WORDS = 4


def updated_on(texts: Sequence[str]) -> date | None:
    """None where the day is not given, or could be read two ways (01/02/2024)."""
    text = "\n".join(texts)
    changed: list[date] = []
    effective: list[date] = []
    for found in _DATED.finditer(text):
        before = re.split(r"\n|[.!?|] |\d{4}", text[max(0, found.start() - 120) : found.start()])[
            -1
        ]
        is_own = len(before.split()) <= _LABEL_WORDS or _THE_POLICY.search(before)
        if is_own and not _SOMETHING_ELSE.search(before) and (day := _day(found["date"])):
            (changed if found["changed"] else effective).append(day)
    bare = [_day(line) for line in texts[:4] if _BARE_DATE.fullmatch(line)]  # under the title
    # A history of changes has several dates.
    return max(changed or effective or filter(None, bare), default=None)


def _day(text: str) -> date | None:
    text = re.sub(r"(?i)(?<=\d) ?(?:st|nd|rd|th)\b| day\b", "", text).replace(",", " ")
    # A year that comes first is followed by the month, and dotted dates begin with the day.
    orders = [False] if text[:4].isdigit() else [True] if "." in text else [False, True]
    try:
        days = {parser.parse(text, dayfirst=first).date() for first in orders}
    except ValueError:
        return None
    return days.pop() if len(days) == 1 else None
