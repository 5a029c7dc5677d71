"""The rows under a heading such as "Recent searches" or "Medications"."""

import re
from collections.abc import Iterator

from companion.blanking.kinds import Kind
from companion.blanking.languages import pattern, patterns_by_kind
from companion.blanking.neighbours.layout import NEXT_ROW
from companion.blanking.neighbours.page import TextPage
from companion.blanking.vocabulary import (
    ACTION,
    PLACEHOLDER,
    YOURS,
    is_prose,
    unknown_words,
    without_quantities,
    words,
)

_HEADINGS, _PUBLIC = patterns_by_kind("list_headings"), pattern("public_lists")


def read_lists(page: TextPage) -> None:
    """A menu has such a heading too, over rows that are mostly everyday words."""
    for heading in page.layout.order:
        if kind := _heading_kind(page.texts[heading]):
            rows = list(_rows(page, heading))
            own = [
                row for row in rows if page.texts[row].islower() or unknown_words(page.texts[row])
            ]
            for row in rows if len(own) >= len(rows) / 2 else ():
                page.take(row, kind)


def _heading_kind(text: str) -> Kind | None:
    core = re.sub(r"\(\d{1,3}\)|^\W+|\W+$", "", text).strip()
    possessive = YOURS.match(core)
    wordings = [core, core[possessive.end() :].lstrip()] if possessive else [core]
    return next((kind for kind, form in _HEADINGS if any(map(form.fullmatch, wordings))), None)


def _rows(page: TextPage, heading: int) -> Iterator[int]:
    last = heading
    for index in page.layout.after(heading):
        text = page.texts[index]
        is_wording = not text.islower() and not unknown_words(text)
        is_heading = not text.islower() and (_PUBLIC.match(text) or _heading_kind(text))
        if is_heading or page.layout.gap(last, index) > NEXT_ROW:
            return
        if is_wording and (index in page.labels or (last == heading and is_prose(text))):
            return
        last = index
        is_button = is_wording and (ACTION.match(text) or PLACEHOLDER.fullmatch(text))
        if words(without_quantities(text)) and not is_button and not page.layout.is_icon(index):
            yield index
