"""Text: decoding it, wording counts and days, and keeping other people's text inert."""

import re
from datetime import date

from companion.core.errors import CompanionError

# C0 and C1 controls but tab and newline, and the marks that reorder a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PACKAGE = re.compile(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", re.ASCII)


def decode(data: bytes, *, html: bool = False) -> str:
    """Text from bytes as editors and browsers save them: any byte-order mark, UTF-8, or 1252."""
    from bs4 import UnicodeDammit

    guess = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"], is_html=html)
    return guess.unicode_markup or ""


def printable(text: str) -> str:
    """The text with nothing that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text)


def spreadsheet_cell(text: str) -> str:
    """The text in a form that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def likeness(words: set[str], others: set[str]) -> float:
    """The share of their words that two texts have in common."""
    return len(words & others) / (len(words | others) or 1)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def day_name(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def is_package(name: str) -> bool:
    return len(name) <= 255 and _PACKAGE.fullmatch(name) is not None


def checked_package(name: str) -> str:
    if not is_package(name):
        raise CompanionError(
            f"{name!r} is not an Android package name. Give one like com.example.shop: "
            "it follows id= in the address of the app's Play page."
        )
    return name
