"""What one text can be: a value of some kind, a code, or only a caption."""

import re

from companion.blanking.amounts import amount_at
from companion.blanking.kinds import AMOUNTS, NUMBERS, RUNNING_TEXT, TRAITS, Kind
from companion.blanking.plain import plain
from companion.blanking.shapes import is_sample_email
from companion.blanking.vocabulary import (
    ANSWER,
    INSTRUCTION,
    MONTH_SOURCE,
    YES_OR_NO,
    is_prose,
    unknown_words,
    without_quantities,
    words,
)

MONTH = re.compile(MONTH_SOURCE, re.I)
CODE = re.compile(r"\d{3}|\d[/.-]\d|[^\W\d_]\d|\d[^\W\d_]|[A-Z]{3}-[A-Z]{3}|[*•●]{3}")
_LONGEST_CAPTION_WORDS = 9
LONGEST_VALUE_WORDS = 5
_PLATE = re.compile(r"[A-Z]{1,3}[ :-]{1,3}[A-Z]{1,2}[ -]?\d{1,4}[EH]?")  # M AB 12, in Germany


def can_be_value(text: str, kind: Kind) -> bool:
    """Whether a text that stands by a label is its value, and not more of the app's wording."""
    text = plain(text).text
    if kind in AMOUNTS:
        amount = amount_at(text, 0, kind)
        return amount is not None and len(words(text[amount.end() :])) <= 3
    if kind is Kind.GENDER or is_answer(text, kind):
        return is_answer(text, kind)
    if kind is Kind.NAME and not any(map(str.isalpha, text)):
        return False  # "nombre" is a name in Spanish, and a count in French
    if not unknown_words(text) or is_sample_email(text) or "://" in text:
        return False
    if kind in (Kind.NOTE, *RUNNING_TEXT):
        return not INSTRUCTION.match(text)
    if kind is not Kind.RECOVERY and is_prose(text) and not _is_numbered_address(text, kind):
        return False
    if kind in NUMBERS:
        digits = sum(map(str.isdigit, without_quantities(text)))
        return is_code(text) or digits >= 4 or bool(MONTH.search(text))
    if kind is Kind.EMAIL:
        return " " not in text or "@" in text
    is_any_length = kind in (Kind.ADDRESS, Kind.RECOVERY, Kind.HEALTH)
    return is_any_length or len(text.split()) <= LONGEST_VALUE_WORDS + 3


def is_answer(text: str, kind: Kind) -> bool:
    """Whether the text is a stock answer that says something of a person: "A+", "Single", "No"."""
    is_yes_or_no = kind is Kind.HEALTH and YES_OR_NO.fullmatch(text)
    return kind in TRAITS and bool(is_yes_or_no or ANSWER.fullmatch(text))


def is_code(text: str) -> bool:
    """Whether the text is digits or capitals as in a code, with no sentence round them."""
    if _PLATE.fullmatch(text):
        return True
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
    bare = without_quantities(text)
    return kind is Kind.ADDRESS and (bare[:1].isdigit() or bare[-1:].isdigit())
