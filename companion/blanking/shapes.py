"""Values that their form alone gives away, with no label. Every repeat in a pattern is bounded,
so that a long text cannot make a search slow."""

import re
from collections.abc import Iterator

import phonenumbers
from stdnum import iban, luhn
from stdnum.es import dni, nie
from stdnum.fi import hetu
from stdnum.ie import pps
from stdnum.in_ import pan
from stdnum.it import codicefiscale
from stdnum.mx import curp

from companion.blanking.vocabulary import Kind, Span, is_hint, pattern_source, unknown_words

_MASK = "*•●·∙"
# OCR may add a space round punctuation.
_EMAIL = re.compile(
    r"[\w.!#$%&'*+/=?^`{|}~•●-]{1,64}(?:"
    r"@(?!\d+(?![\w.]))[\w*•●.-]{1,250}[\w*•●](?: ?\. ?(?:com|org|net|edu|gov)\b)?"
    r"| ?@ ?[\w*•●-]{1,63}(?:\.[\w-]{1,63}){0,4} ?\. ?[a-z][\w-]{1,62})",
    re.I,
)
_CAPITALISED = r"(?:[A-ZÀ-Þ][\w'’.-]{0,25}|\d{1,3}(?:st|nd|rd|th))"
_POSTCODE = (
    r"\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b"
    r"|(?<=, )[A-Z]{2,3},? \d{4,5}(?:-\d{4})?\b"
)
_PATTERNS = [
    (
        Kind.CARD_NUMBER,
        rf"(?:[{_MASK}…]{{2}}|[*…]|\.\.|\b[xX]{{2}})[{_MASK}.xX -]{{0,20}}\d{{4}}(?!\d)"
        rf"|(?i:{pattern_source('last_digits')}):? ?\d{{2,4}}(?!\d| ?[a-z]{{1,5}}s\b)",
    ),
    (Kind.LOCATION, r"-?\b\d{1,2}\.\d{3,12}°? ?[NS]?[,;]? {1,3}-?\d{1,3}\.\d{3,12}°?(?: ?[EW]\b)?"),
    (Kind.LOCATION, r"\b\d{1,3}° ?\d{1,2}['′] ?[\d.]{1,8}[\"″]? ?[NSEW]\b"),
    (
        Kind.ADDRESS,
        rf"(?:(?:{_CAPITALISED},? ){{1,2}}\d{{1,4}}\w?, (?:{_CAPITALISED},? ){{0,4}})?"
        rf"(?<![\w.,:/$£€-])\d{{1,5}}[A-Za-z]?(?:[/-]\d{{1,4}})?,? (?:{_CAPITALISED} ){{1,4}}"
        rf"(?=[A-Z])(?i:{pattern_source('streets')})\.?"
        rf"(?:,? (?:{_CAPITALISED}|#?\d\w{{0,9}})){{0,8}}",
    ),
    (Kind.ADDRESS, rf"(?:{_CAPITALISED},? ){{0,3}}(?:{_POSTCODE})"),
    (Kind.ID, r"\b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b"),  # British National Insurance
    (Kind.USERNAME, r"^@[\w.]{2,40}$"),
]
_FORMS = [(kind, re.compile(pattern)) for kind, pattern in _PATTERNS]
_DIGITS = re.compile(r"[+(]{0,2}(?:\d|\*|[•●]{2})(?:[\s().‐‑–/-]{0,3}(?:\d|\*|[•●]{2})){6,40}")
# Dates, years, times and prices can be as long as a phone number.
_NOT_NUMBERS = re.compile(
    r"(?<![\d.+/-])(?:(?:19|20)\d\d[./-][01]?\d[./-][0-3]?\d"
    r"|[0-3]?\d[./-][0-3]?\d[./-](?:19|20)\d\d|(?:19|20)\d\d ?[–-] ?(?:19|20)\d\d"
    r"|\d{1,2}:\d\d(?::\d\d)?)(?![\d/-]|\.\d)|[$€£¥₹] ?\d{1,6}(?:[.,]\d{2,3}){0,3}(?!\d)"
)
_ACCOUNT = re.compile(r"\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b", re.I)
_MIXED = re.compile(r"(?<![\w/.=-])(?=[^\s/]{0,60}\d)[^\s/,]{8,120}(?<![.?)])(?![^\s.,?)])")
# National numbers with letters in them. Those without are long enough to be blanked anyway.
_LETTERED_IDS = (pan, dni, nie, codicefiscale, hetu, pps, curp)
_LONGEST_PHONE_NUMBER, _SHORTEST_CARD_NUMBER = 15, 13


def shaped_values(text: str) -> list[Span]:
    found = [*_emails(text), *_accounts(text), *_numbers(text)]
    for kind, pattern in _FORMS:
        found += [Span(kind, *value.span()) for value in pattern.finditer(text)]
    for token in _MIXED.finditer(text):
        if any(number.is_valid(token[0]) for number in _LETTERED_IDS):
            found.append(Span(Kind.ID, *token.span()))
        elif "@" not in token[0] and _looks_generated(token[0]):
            found.append(Span(Kind.SECRET, *token.span()))
    return found


def _emails(text: str) -> Iterator[Span]:
    for found in _EMAIL.finditer(text) if "@" in text else ():
        if not is_sample_email(found[0]):
            yield Span(Kind.EMAIL, *found.span())


def is_sample_email(text: str) -> bool:
    """A hint such as you@example.com."""
    return "@example." in text and is_hint(text.partition("@")[0])


def _accounts(text: str) -> Iterator[Span]:
    """IBANs. One that OCR misread fails its checksum, but is still mostly digits."""
    for found in _ACCOUNT.finditer(text):
        if iban.is_valid(found[0]) or sum(map(str.isdigit, found[0])) >= 10:
            yield Span(Kind.CARD_NUMBER, *found.span())


def _numbers(text: str) -> Iterator[Span]:
    """Any seven digits in a row go, valid or not: a misread number still gives most of it away."""
    undated = _NOT_NUMBERS.sub(lambda found: "_" * len(found[0]), text)
    if "+" in undated:
        for phone in phonenumbers.PhoneNumberMatcher(undated, None, phonenumbers.Leniency.POSSIBLE):
            yield Span(Kind.PHONE, phone.start, phone.end)
    for found in _DIGITS.finditer(undated):
        if digits := re.sub(r"\D", "", found[0]):
            is_card = len(digits) > _LONGEST_PHONE_NUMBER or (
                len(digits) >= _SHORTEST_CARD_NUMBER and luhn.is_valid(digits)
            )
            yield Span(Kind.CARD_NUMBER if is_card else Kind.PHONE, *found.span())


def _looks_generated(token: str) -> bool:
    """Capitals, small letters and digits, mixed as in a password or a key."""
    has_both_cases = token != token.lower() and token != token.upper()
    has_inner_digit = re.search(r"[A-Za-z]\d{1,4}[A-Za-z]{2}|[a-z]{3}\d{1,4}[!#$%&*]", token)
    is_lettered = sum(map(str.isalpha, token)) >= 5
    return bool(has_both_cases and has_inner_digit and is_lettered and unknown_words(token))
