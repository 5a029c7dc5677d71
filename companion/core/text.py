"""Text: decoding it, wording counts and days, and keeping other people's text inert."""

import re
from datetime import date
from typing import TYPE_CHECKING

from companion.core.errors import CompanionError

if TYPE_CHECKING:
    from bs4 import UnicodeDammit

# C0 and C1 controls but tab and newline, and the marks that reorder a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PACKAGE = re.compile(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", re.ASCII)


def decode(data: bytes, *, html: bool = False, charset: str | None = None) -> str:
    """Text from bytes as editors and servers give them. `charset` is the one a server named."""
    return _decoded(data, html, charset).unicode_markup or ""


def encoding_of(sample: bytes) -> str:
    """The encoding that `decode` would choose, for a file too large to decode at once."""
    return _decoded(sample, False, None).original_encoding or "utf-8"


def _decoded(data: bytes, html: bool, charset: str | None) -> "UnicodeDammit":
    """The first that fits: a byte-order mark, UTF-8, the declared charset, Windows-1252."""
    import webencodings
    from bs4.dammit import EncodingDetector, UnicodeDammit

    labels = (
        "utf-8",
        charset,
        html and EncodingDetector.find_declared_encoding(data, True, search_entire_document=True),
        "cp1252",
    )
    known = filter(None, (webencodings.lookup(label) for label in labels if label))
    return UnicodeDammit(data, user_encodings=[one.codec_info.name for one in known])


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
