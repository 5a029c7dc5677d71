"""Values that stand beside, under or over a label or a heading."""

import re
from collections.abc import Iterable

from companion.blanking.addresses import is_address_line
from companion.blanking.judging import is_answer, is_caption, is_code
from companion.blanking.kinds import NUMBERS, SECRETS, TRAITS, Kind
from companion.blanking.letters import has_han
from companion.blanking.neighbours.layout import (
    NEXT_ADDRESS_LINE,
    NEXT_LINE,
    NEXT_ROW,
    UNDER_HEADING,
    UNDER_LABEL,
)
from companion.blanking.neighbours.page import LabelledValue, TextPage, ends_as_a_label
from companion.blanking.phrases import is_wallet_word, phrase_among
from companion.blanking.shapes import is_grouped_key
from companion.blanking.vocabulary import (
    ACTION,
    ADDRESS_LIST,
    INSTRUCTION,
    LINK,
    PLACEHOLDER,
    QUANTITY,
    TAG,
    is_hint,
    is_prose,
    labels_in,
    unknown_words,
    words,
)

_ANY_WORDS = (Kind.SECRET, Kind.NAME, Kind.USERNAME, Kind.DETAIL, Kind.HEALTH)
_LETTER_CODE = re.compile(r"[a-z]{4,6}(?:-[a-z]{4,6}){1,7}", re.I)


def read_label(page: TextPage, label: int, kind: Kind) -> None:
    text = page.texts[label]
    announces = text.rstrip().endswith(":") or LINK.fullmatch("".join(words(text)[-1:]))
    plain = announces or (is_caption(text) and not ACTION.match(text.lstrip("0123456789. ")))
    if plain and not read_beside(page, label, kind):
        read_under(page, label, kind)
        _read_over(page, label, kind)
    if plain:
        _read_column(page, label, kind)
    if kind in SECRETS or (kind in NUMBERS and not plain):
        _read_codes_under(page, label, kind)


def read_announced(page: TextPage, index: int) -> None:
    """A sentence may announce a secret and hold another value: "Code sent to 555-0143"."""
    kinds = {label.kind for label in labels_in(page.texts[index])} & SECRETS
    if kinds and index not in page.labels:
        _read_codes_under(page, index, Kind.SECRET)
    if Kind.RECOVERY in (*kinds, page.labels.get(index)):
        read_phrase(page, page.layout.after(index), labelled=True)


def _read_column(page: TextPage, label: int, kind: Kind) -> None:
    """In a table, the header is the label of every row."""
    if any(page.spans[other] for other in page.layout.row(label)):
        return
    for cell in page.layout.column(label, NEXT_ROW):
        if cell in page.labels and not unknown_words(page.texts[cell]):
            return
        if page.fits(cell, kind):
            page.take(cell, kind)


def read_beside(page: TextPage, label: int, kind: Kind) -> bool:
    row = [index for index in page.layout.right_of(label) if words(page.texts[index])]
    if row and page.layout.is_icon(row[0]) and not _is_one_sign_value(page.texts[row[0]], kind):
        del row[0]
    if not row or not (page.fits(row[0], kind) or _is_plain_value(page, label, row[0], kind)):
        return False
    _take_row(page, row[0], kind)
    page.pairs.append(LabelledValue(label, row[0]))
    return True


def _is_one_sign_value(sign: str, kind: Kind) -> bool:
    """A digit, the 女 or F of a gender, or a Chinese surname."""
    return sign.isdigit() or is_answer(sign, kind) or (kind is Kind.NAME and has_han(sign))


def read_under(page: TextPage, label: int, kind: Kind) -> None:
    under = page.layout.under(label, UNDER_LABEL)
    # A tag or a note may come first: "Default", "As it is on your passport".
    if under is not None and _is_aside(page, under):
        under = page.layout.under(under, NEXT_ADDRESS_LINE)
    if under is None:
        return
    is_tight = page.layout.gap(label, under) <= NEXT_LINE and page.boxes[
        label
    ].height < page.layout.px(30)
    if page.fits(under, kind) or (is_tight and _is_plain_value(page, label, under, kind)):
        _take_row(page, under, kind, whole=page.layout.row(label) == [label])
        page.pairs.append(LabelledValue(label, under))


def _read_over(page: TextPage, label: int, kind: Kind) -> None:
    """Android's contact cards put a small label under each value."""
    over, under = page.layout.over(label, NEXT_LINE), page.layout.under(label, UNDER_LABEL)
    if over is None or unknown_words(page.texts[label]) or not page.fits(over, kind):
        return
    if under is not None and page.layout.gap(label, under) < page.layout.gap(over, label) + 4:
        return
    if not any(page.boxes[label].grown(page.layout.px(16)).intersect(f).area for f in page.fields):
        page.take(over, kind)


def _read_codes_under(page: TextPage, label: int, kind: Kind) -> None:
    """Codes under a heading or a sentence, in any number of rows and columns."""
    reach = page.boxes[label].bottom + page.layout.px(UNDER_HEADING)
    for index in page.layout.after(label):
        box, text = page.boxes[index], page.texts[index]
        if box.top > reach or _starts_another_entry(page, index, kind):
            return
        if index in page.labels and not is_prose(text) and ends_as_a_label(text):
            continue
        is_lettered = bool(_LETTER_CODE.fullmatch(text) and unknown_words(text))
        is_lettered = is_lettered or (kind in SECRETS and _is_lettered_secret(text))
        if (is_code(text) or is_lettered) and not page.is_keypad(index):
            if len("".join(words(text))) >= 4 or len(page.layout.row(index)) >= 3:
                page.take(index, kind)
                reach = box.bottom + page.layout.px(UNDER_LABEL)
        elif is_prose(text):
            reach = max(reach, box.bottom + page.layout.px(UNDER_LABEL))


def read_phrase(page: TextPage, among: Iterable[int], *, labelled: bool) -> None:
    for cell in phrase_among({i: page.texts[i] for i in among}, labelled=labelled):
        for index in page.layout.row(cell):
            if index == cell or is_wallet_word(page.texts[index]):
                page.take(index, Kind.RECOVERY)


def read_address_list(page: TextPage) -> None:
    """Saved addresses share one heading, and may be from any country."""
    for heading in page.layout.order:
        if ADDRESS_LIST.search(page.texts[heading]) and is_caption(page.texts[heading]):
            for index in page.layout.after(heading):
                text = page.texts[index]
                if re.search(r"[\d,]", text) and all(map(is_address_line, text.split("\n"))):
                    page.take(index, Kind.ADDRESS)
            return


def _is_plain_value(page: TextPage, label: int, index: int, kind: Kind) -> bool:
    """A password or a name may be made of everyday words."""
    text = page.texts[index]
    is_wording = (
        index in page.labels
        or any(pattern.match(text) for pattern in (ACTION, INSTRUCTION, PLACEHOLDER))
        or TAG.fullmatch(text)
        or is_hint(text)
        or QUANTITY.search(text)
        or page.is_keypad(index)
    )
    is_bare_label = len(words(page.texts[label])) <= 3 and kind in _ANY_WORDS
    return is_bare_label and 0 < len(words(text)) <= 3 and not is_wording


def _is_aside(page: TextPage, index: int) -> bool:
    text = page.texts[index]
    return index not in page.labels and (is_prose(text) or bool(TAG.fullmatch(text)))


def _starts_another_entry(page: TextPage, index: int, kind: Kind) -> bool:
    other = page.labels.get(index)
    return other not in (None, kind) and not is_prose(page.texts[index])


def _take_row(page: TextPage, first: int, kind: Kind, *, whole: bool = False) -> None:
    """A value's parts. With `whole`, one label heads the row, so they may be far apart."""
    page.take(first, kind)
    last = first
    for index in page.layout.right_of(first):
        text = page.texts[index]
        if not words(text):  # a dash or a slash between two parts
            last = index
            continue
        is_part = kind in NUMBERS | SECRETS and is_code(text) and len(text) <= 6
        is_part |= (whole or kind in (Kind.BIRTH, *TRAITS)) and page.fits(index, kind)
        if not (is_part or (page.layout.is_close_beside(last, index) and unknown_words(text))):
            return
        page.take(index, kind)
        last = index


def _is_lettered_secret(text: str) -> bool:
    """A key in groups, or one word that is not written as a button or a heading is."""
    is_word = (
        " " not in text
        and text.isascii()
        and len(text) >= 6
        and not text.istitle()
        and "://" not in text
    )
    return is_grouped_key(text) or (is_word and bool(unknown_words(text)))
