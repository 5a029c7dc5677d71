"""Weights, heights and incomes. They are written as any quantity is, so only a label tells."""

import re

from companion.blanking.kinds import Kind
from companion.blanking.languages import pattern_source
from companion.blanking.vocabulary import PRICE_SOURCE

_UNIT = rf"""(?: ?(?:{pattern_source("measure_units", opens_word=False)}|[%'"′″”]|°[CF]?))"""
_NUMBER = r"\d{1,6}(?:[.,:]\d{1,3}| \d{3}(?!\d))?"
_ENDS_CLAUSE = r"(?=[.,;!?)]?(?:$|\n)|[.,;!?] | ?[·•|(]| {2})"
_FORMS = {
    Kind.MEASURE: rf"{_NUMBER}(?: ?/ ?{_NUMBER})?"
    rf"(?:{_UNIT}(?: ?{_NUMBER}{_UNIT}?)?|{_ENDS_CLAUSE})",
    # The word for height is "size" too in several languages, so it must be a person's.
    Kind.HEIGHT: rf"(?:(?:[12]\d\d(?:[.,]\d)?|[12][.,]\d\d?)(?:{_UNIT}|{_ENDS_CLAUSE})"
    rf"|[4-9]\d(?:[.,]\d)? ?(?:cm|in)\b|[12] ?(?:m|米) ?\d\d"
    rf"|[3-7] ?(?:['′]|ft|feet)(?: ?\d\d?{_UNIT}?)?)",
    Kind.INCOME: rf"(?:{PRICE_SOURCE}|\d[\d.,]{{0,12}}(?: ?[k万]\b|{_ENDS_CLAUSE}))k?"
    rf"(?: ?[–~-] ?\W?\d[\d.,]{{0,12}}(?: ?[k万€$元])?)?|\d[\d.,]{{0,12}} ?[–~-] ?\d[\d.,]{{0,12}}"
    r"(?: ?[k万€$元])?",
}
_AMOUNTS = {kind: re.compile(form, re.I) for kind, form in _FORMS.items()}


def amount_at(text: str, start: int, kind: Kind) -> re.Match[str] | None:
    return _AMOUNTS[kind].match(text, start)
