"""Values that their form alone gives away, with no label. Every repeat in a pattern is bounded,
so that a long text cannot make a search slow."""

import re
from collections.abc import Iterator

import phonenumbers
from stdnum import iban, luhn
from stdnum.br import cpf
from stdnum.cn import ric
from stdnum.es import dni, nie
from stdnum.fi import hetu
from stdnum.fr import nir
from stdnum.ie import pps
from stdnum.in_ import pan
from stdnum.it import codicefiscale
from stdnum.mx import curp

from companion.blanking.addresses import addresses_in
from companion.blanking.chinese import chinese_values
from companion.blanking.kinds import Kind, KindSpan
from companion.blanking.languages import pattern_source
from companion.blanking.phrases import phrases_in
from companion.blanking.vocabulary import (
    TOKEN,
    UNIT_SOURCE,
    is_hint,
    is_prose,
    unknown_words,
    without_quantities,
    words,
)

_MASK = "*•●·∙"
# OCR may add a space round punctuation.
_EMAIL = re.compile(
    r"[\w.!#$%&'*+/=?^`{|}~•●-]{1,64}(?:"
    r"@(?!\d+(?![\w.]))[\w*•●.-]{1,250}[\w*•●](?: ?\. ?(?:com|org|net|edu|gov)\b)?"
    r"| ?@ ?[\w*•●-]{1,63}(?:\.[\w-]{1,63}){0,4} ?\. ?[a-z][\w-]{1,62})",
    re.I,
)
_NUTRIENTS = (
    "sodi|natri|calci|kalzi|potas|kali|ch?oleste|caff?ein|koffein|magnesi|eisen|h?i?erro|ferro"
)
_SAMPLE_HOST = re.compile(r"@(?:example|beispiel|ejemplo|exemple|exemplo|esempio)\.")
_PATTERNS = [
    (
        Kind.CARD_NUMBER,
        rf"(?:[{_MASK}…]{{2}}|[*…]|\.\.|\b[xX]{{2}})[{_MASK}.xX -]{{0,20}}\d{{4}}(?!\d)"
        rf"|(?i:{pattern_source('last_digits')}):? ?\d{{2,4}}(?!\d| ?[a-z]{{1,5}}s\b)",
    ),
    (Kind.LOCATION, r"-?\b\d{1,2}\.\d{3,12}°? ?[NS]?[,;]? {1,3}-?\d{1,3}\.\d{3,12}°?(?: ?[EW]\b)?"),
    (Kind.LOCATION, r"\b\d{1,3}° ?\d{1,2}['′] ?[\d.]{1,8}[\"″]? ?[NSEW]\b"),
    (Kind.ID, r"\b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b"),  # British National Insurance
    (Kind.ID, r"[A-Z\d<]{0,44}<<[A-Z\d<]{3,44}"),  # a passport's machine-readable lines
    # An Italian tax code, also where it is spaced or misread.
    (Kind.ID, r"\b[A-Z]{3} ?[A-Z]{3} ?[\dO]{2} ?[A-Z] ?[\dO]{2} ?[A-Z\d][\dO]{3} ?[A-Z\d]\b"),
    (
        Kind.ID,
        r"\b(?:[XYZ][ -]?\d{7}|\d\d\.?\d{3}\.?\d{3})-?[A-Z]\b|\b\d{17}[Xx]\b",
    ),  # check letters
    # French, Italian and Brazilian number plates.
    (Kind.ID, r"\b(?:[A-Z]{2}-\d{3}-[A-Z]{2}|[A-Z]{2}\d{3}[A-Z]{2}|[A-Z]{3}\d[A-Z]\d\d)\b"),
    (
        Kind.DEVICE,
        r"(?i)\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{2}(?::[\da-f]{2}){5}\b",
    ),
    (Kind.MEASURE, r"(?i)\b\d{2,3} ?/ ?\d{2,3} ?mm ?hg\b|\b\d[\d.,]{0,4} ?(?:mg/dl|mmol/l)\b"),
    (
        Kind.HEALTH,  # a medicine with its dose
        rf"(?i)\b(?!{_NUTRIENTS})[a-z]{{5,30}} \d[\d.,]{{0,5}} ?(?:mg|mcg|μg)\b(?!/dl)",
    ),
    (Kind.USERNAME, r"^@[\w.]{2,40}$|(?<= )@[a-z]{1,30}[\d_][\w.]{0,30}"),
    (Kind.SECRET, r"(?<=\w=)[\w%.~+/-]{6,400}"),  # in a link
    (Kind.SECRET, r"\b(?=[A-Za-z-]{0,60}[\d_])(?=[\w-]{0,60}[^\W_]{14})[A-Za-z\d][\w-]{19,400}"),
]
_FORMS = [(kind, re.compile(pattern)) for kind, pattern in _PATTERNS]
_DIGITS = re.compile(r"[+(]{0,2}(?:\d|\*|[•●]{2})(?:[\s().‐‑–/-]{0,3}(?:\d|\*|[•●]{2})){6,40}")
# Dates, years, times and prices can be as long as a phone number.
_NOT_NUMBERS = re.compile(
    r"(?<![\d.+/-])(?:(?:19|20)\d\d[./-][01]?\d[./-][0-3]?\d"
    r"|[0-3]?\d[./-][0-3]?\d[./-](?:19|20)\d\d|(?:19|20)\d\d ?[–-] ?(?:19|20)\d\d"
    r"|\d{1,2}:\d\d(?::\d\d)?)(?![\d/-]|\.\d)|[$€£¥₹] ?\d{1,7}(?:[.,]\d{2,3}){0,3}(?!\d)"
    r"|(?<![\d.,+/-])(?<!\d )(?:\d{1,3}(?:[. ]\d{3}){1,2}(?:,\d\d)?|\d{1,6}\.\d\d)"
    r" ?(?:[$€元]|EUR\b)"
    r"|(?:[$€]|\b(?:USD|EUR)) ?\d{1,3}(?: \d{3}){1,2}(?! ?\d)"
    rf"|(?<![\d.,+/-])\d\d?(?:\.\d{{3}}){{2}} (?=\w{{4}})(?i:{UNIT_SOURCE})"
)
_ACCOUNT = re.compile(r"\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b", re.I)
_MIXED = re.compile(r"(?<![\w/.=-])(?=[^\s/]{0,60}\d)[^\s/,]{8,120}(?<![.?)])(?![^\s.,?)])")
# National numbers with letters in them. Those without are long enough to be blanked anyway.
_LETTERED_IDS = (pan, dni, nie, codicefiscale, hetu, pps, curp)
_NUMBERED_IDS = (cpf, ric, nir)  # told from phone and card numbers only to be named rightly
_FILE_TYPES = (
    "pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|txt|csv|epub|zip|rar|7z|jpe?g|png|heic|mp[34]|m4a|mov"
)
_FILE_NAME = re.compile(
    rf"(?m:^[^\n:]{{1,120}}(?=\.(?:{_FILE_TYPES})$))|[^\s:]{{1,120}}(?=\.(?:{_FILE_TYPES})\b)", re.I
)
# A one-time code, a postcode or an ID: five or six digits, or capitals with four digits or more.
_BARE_CODE = re.compile(
    r"(?<![\w.,/:])(?:\d{5,6}|\d{3}[ -]\d{3}|(?=(?:[A-Z-]{0,9}\d){4})[A-Z][A-Z\d-]{6,30})"
    rf"(?![\w%+]|[.,:/]\d| ?[$€£¥₹]| ?(?i:{UNIT_SOURCE}))"
)
_GROUPS = re.compile(r"\b[A-Za-z\d]{4,6}(?:[ -][A-Za-z\d]{4,6}){2,15}\b")
_LONGEST_PHONE_NUMBER, _SHORTEST_CARD_NUMBER = 15, 13


def shaped_values(text: str) -> list[KindSpan]:
    found = [*_emails(text), *_accounts(text), *_numbers(text), *addresses_in(text)]
    found += [*phrases_in(text), *chinese_values(text), *_file_names(text)]
    for kind, pattern in _FORMS:
        found += [KindSpan(kind, *value.span()) for value in pattern.finditer(text)]
    for token in _MIXED.finditer(text):
        if any(number.is_valid(token[0]) for number in _LETTERED_IDS):
            found.append(KindSpan(Kind.ID, *token.span()))
        elif "@" not in token[0] and _looks_generated(token[0]):
            found.append(KindSpan(Kind.SECRET, *token.span()))
    for key in _GROUPS.finditer(text):
        if re.search(r"[A-Za-z]\d+[A-Za-z]", key[0]) and is_grouped_key(key[0]):
            found.append(KindSpan(Kind.SECRET, *key.span()))
    codes = _BARE_CODE.finditer(without_quantities(text)) if re.search(r"\d", text) else ()
    return found + [KindSpan(Kind.ID, *code.span()) for code in codes]


def is_grouped_key(text: str) -> bool:
    """Groups of one length that spell nothing, as in "hxdm vjec jjws"."""
    groups = words(text)
    return (
        len(groups) >= 2
        and len(groups[0]) >= 4
        and {len(group) for group in groups[:-1]} == {len(groups[0])}
        and len(groups[-1]) <= len(groups[0])
        and (text.islower() or text.isupper())
        and len(unknown_words(text)) > 0.7 * len(groups)
    )


def _emails(text: str) -> Iterator[KindSpan]:
    for found in _EMAIL.finditer(text) if "@" in text else ():
        if not is_sample_email(found[0]):
            yield KindSpan(Kind.EMAIL, *found.span())


def _file_names(text: str) -> Iterator[KindSpan]:
    """A name may have spaces, so one that ends its line starts at its first unknown word."""
    for name in _FILE_NAME.finditer(text) if "." in text else ():
        tokens = list(TOKEN.finditer(text, *name.span()))
        own = [token for token in tokens if unknown_words(token[0])] or tokens[-1:]
        if own and name[0][-1] not in " *(":  # "Upload a .pdf"
            yield KindSpan(
                Kind.FILE, own[0].start() if is_prose(name[0]) else name.start(), name.end()
            )


def is_sample_email(text: str) -> bool:
    """A hint such as you@example.com."""
    return bool(_SAMPLE_HOST.search(text)) and is_hint(text.partition("@")[0])


def _accounts(text: str) -> Iterator[KindSpan]:
    """IBANs. One that OCR misread fails its checksum, but is still mostly digits."""
    for found in _ACCOUNT.finditer(text):
        if iban.is_valid(found[0]) or sum(map(str.isdigit, found[0])) >= 10:
            yield KindSpan(Kind.CARD_NUMBER, *found.span())


def _numbers(text: str) -> Iterator[KindSpan]:
    """Any seven digits in a row go, valid or not: a misread number still gives most of it away."""
    undated = _NOT_NUMBERS.sub(lambda found: "_" * len(found[0]), text)
    if "+" in undated:
        for phone in phonenumbers.PhoneNumberMatcher(undated, None, phonenumbers.Leniency.POSSIBLE):
            yield KindSpan(Kind.PHONE, phone.start, phone.end)
    for found in _DIGITS.finditer(undated):
        if digits := re.sub(r"\D", "", found[0]):
            is_card = len(digits) > _LONGEST_PHONE_NUMBER or (
                len(digits) >= _SHORTEST_CARD_NUMBER and luhn.is_valid(digits)
            )
            kind = Kind.CARD_NUMBER if is_card else Kind.PHONE
            is_id = "+" not in found[0] and any(each.is_valid(digits) for each in _NUMBERED_IDS)
            yield KindSpan(Kind.ID if is_id else kind, *found.span())


def _looks_generated(token: str) -> bool:
    """Capitals, small letters and digits, mixed as in a password or a key."""
    has_both_cases = token != token.lower() and token != token.upper()
    has_inner_digit = re.search(r"[A-Za-z]\d{1,4}[A-Za-z]{2}|[a-z]{3}\d{1,4}[!#$%&*]", token)
    is_lettered = sum(map(str.isalpha, token)) >= 5
    return bool(has_both_cases and has_inner_digit and is_lettered and unknown_words(token))
