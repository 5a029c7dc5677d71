"""What one text can be: a value of some kind, a code, or only a caption."""

import re

from companion.blanking.shapes import is_sample_email
from companion.blanking.vocabulary import (
    INSTRUCTION,
    NUMBERS,
    Kind,
    is_prose,
    pattern_source,
    unknown_words,
    without_quantities,
    words,
)

MONTH = re.compile(pattern_source("months"), re.I)
CODE = re.compile(r"\d{3}|\d[/.-]\d|[^\W\d_]\d|\d[^\W\d_]|[A-Z]{3}-[A-Z]{3}|[*•●]{3}")
_LONGEST_CAPTION_WORDS = 9
LONGEST_VALUE_WORDS = 5


def can_be_value(text: str, kind: Kind) -> bool:
    """Whether a text that stands by a label is its value, and not more of the app's wording."""
    if not unknown_words(text) or is_sample_email(text) or "://" in text:
        return False
    if kind is Kind.NOTE:
        return not INSTRUCTION.match(text)
    if kind is not Kind.RECOVERY and is_prose(text) and not _is_numbered_address(text, kind):
        return False
    if kind in NUMBERS:
        digits = sum(map(str.isdigit, without_quantities(text)))
        return is_code(text) or digits >= 4 or bool(MONTH.search(text))
    if kind is Kind.EMAIL:
        return " " not in text or "@" in text
    return kind in (Kind.ADDRESS, Kind.RECOVERY) or len(text.split()) <= LONGEST_VALUE_WORDS + 3


def is_code(text: str) -> bool:
    """Whether the text is digits or capitals as in a code, with no sentence round them."""
    tokens = without_quantities(text).split()
    coded = [token for token in tokens if CODE.search(token) or token.isdigit()]
    if "://" in text or (len("".join(coded)) == 1 and tokens[1:]):
        return False
    if not coded and text.isupper():
        coded = [token for token in tokens if len(tokens) == 1 and unknown_words(token)]
    return bool(coded) and len(coded) >= len(tokens) / 2


def is_caption(text: str) -> bool:
    """Whether a text with a label in it is short and plain enough to be only a label."""
    return len(words(text)) <= _LONGEST_CAPTION_WORDS and len(unknown_words(text)) <= 2


def _is_numbered_address(text: str, kind: Kind) -> bool:
    return kind is Kind.ADDRESS and without_quantities(text)[:1].isdigit()
