"""Postal addresses, known by a street with its number or by a postcode."""

import re
from collections.abc import Iterator

from companion.blanking.kinds import Kind, KindSpan
from companion.blanking.languages import pattern_source, word_set
from companion.blanking.vocabulary import QUANTITY, UNIT_SOURCE, is_prose, labels_in, unknown_words

_CAPITALISED = r"(?:[A-Z][\w'’.-]{0,25}|\d{1,3}(?:st|nd|rd|th))"
_HOUSE = r"(?<![\w.,:/$£€-])\d{1,5}[A-Za-z]?(?:[/-]\d{1,4}){0,2}"
_JOINER = rf"(?:(?:{'|'.join(sorted(word_set('joiners')))})[ '])"
_STREET_NAME = (
    rf"(?:[a-z]{{1,5}}[ ']){{0,2}}"
    r"(?:\d\d? (?:de )?(?:[a-z]{3,9}|(?=[A-Z]))|(?=[A-Z]))"
    rf"(?:{_CAPITALISED})?(?: {_JOINER}{{0,2}}{_CAPITALISED}){{0,4}}"
)
_DOOR = r"(?:apto?\.? )?#?\d[\w°.-]{0,9}(?<!\.)"
_TOWN = rf"(?:(?:,| -)? (?:{_JOINER}{{0,2}}{_CAPITALISED}|{_DOOR})){{0,10}}"
_STREET, _STREET_FIRST = (f"(?i:{pattern_source(key)})" for key in ("streets", "streets_first"))
_STREET_ENDING = pattern_source("street_endings", opens_word=False)
_POSTCODE = (
    r"\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b"
    r"|(?<=, )[A-Z]{2,3},? \d{4,5}(?:-\d{4})?\b|(?<=[a-z] )[A-Z]{2} \d{5}(?:-\d{4})?\b"
    r"|\b(?:NSW|VIC|QLD|WA|SA|TAS|ACT|NT) \d{4}\b|〒 ?\d{3}-\d{4}"
)
_NUMERIC_POSTCODE = (
    rf"(?:\d{{5}}|\d{{4}} ?[A-Z]{{2}}|(?:\d\d|\d{{4,5}})-\d{{3}})(?! (?i:{UNIT_SOURCE}))"
)
_FORMS = [
    re.compile(pattern)
    for pattern in (
        # Flat 2, 19 Larkspur Mews
        rf"(?:(?:{_CAPITALISED},? ){{1,2}}\d{{1,4}}\w?, (?:{_CAPITALISED},? ){{0,4}})?"
        rf"{_HOUSE},? (?:{_CAPITALISED} ){{1,4}}(?=[A-Z]){_STREET}\.?{_TOWN}",
        # 12 elm street, leeds
        rf"^{_HOUSE} (?:[a-z]{{2,20}} ){{1,2}}{_STREET}(?:,(?: \w{{1,20}}){{1,4}}){{1,3}}$",
        # 14 rue des Tanneurs; Via Roma 12
        rf"{_HOUSE}(?: bis| ter)?,? {_STREET_FIRST}\.? {_STREET_NAME}{_TOWN}",
        rf"(?!via){_STREET_FIRST}\.? {_STREET_NAME},? "
        rf"(?:(?i:n\.?[o°]?)\.? ?|# ?)?{_HOUSE}\b{_TOWN}",
        # Kastanienallee 87; Berliner Straße 5
        r"(?:\b(?:Alte|Neue|Gro\w{2,3}|Kleine) )?"
        rf"\b[A-Z][\w-]{{2,25}} ?(?i:{_STREET_ENDING})\.? {_HOUSE}\b{_TOWN}",
        rf"(?i:{pattern_source('premises')})\.? #?\d{{1,5}}[A-Za-z]?(?=,| [A-Z]){_TOWN}",
        rf"(?:{_CAPITALISED},? ){{0,3}}(?:{_POSTCODE})",
        # 10435 Berlin; 1015 CJ Amsterdam
        rf"(?m:^|(?<=, )){_NUMERIC_POSTCODE}(?: {_JOINER}{{0,2}}{_CAPITALISED}){{1,3}}"
        r"(?: \(?[A-Z]{2}\)?)?(?m:$|(?=,))",
        # Am Markt 3, 28195 Bremen; Kervéguen, 29700 Plomelin
        rf"\b{_CAPITALISED}(?: {_JOINER}?{_CAPITALISED}){{0,3}}(?:,? {_HOUSE})?, "
        rf"{_NUMERIC_POSTCODE}(?= [A-Z]){_TOWN}",
    )
]
_LONGEST_LINE_WORDS = 10
_MOST_LINES = 5  # on either side of the line that gives an address away


def addresses_in(text: str) -> Iterator[KindSpan]:
    if not re.search(r"\d", text):
        return
    for form in _FORMS:
        for found in form.finditer(text):
            yield _with_lines_round_it(text, *found.span())


def is_address_line(text: str) -> bool:
    """Whether a line next to a known part of an address may be another part."""
    return (
        bool(unknown_words(text))
        and len(text.split()) <= _LONGEST_LINE_WORDS
        and not (is_prose(text) or QUANTITY.search(text) or labels_in(text) or ":" in text)
    )


def _with_lines_round_it(text: str, start: int, end: int) -> KindSpan:
    """One view often holds a whole address, of which only one line has a form that we know."""
    if "\n" in text:
        lines = list(re.finditer(r".+", text))
        for line in reversed([line for line in lines if line.start() < start][-_MOST_LINES:]):
            if not is_address_line(line[0]):
                break
            start = line.start()
        for line in [line for line in lines if line.end() > end][:_MOST_LINES]:
            if not is_address_line(line[0]):
                break
            end = line.end()
    return KindSpan(Kind.ADDRESS, start, end)
