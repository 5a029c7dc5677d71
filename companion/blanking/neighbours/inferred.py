"""Values with no known label, given away by a value that is near them or like them."""

import re

from companion.blanking.chinese import is_chinese_name
from companion.blanking.judging import can_be_value
from companion.blanking.kinds import NUMBERS, SECRETS, Kind, KindSpan
from companion.blanking.neighbours.layout import ALIGNED, UNDER_LABEL
from companion.blanking.neighbours.page import INLINE_PAIR, LabelledValue, TextPage
from companion.blanking.vocabulary import PUBLIC_CAPTION, unknown_words, words

_SHORTEST_LISTED_CODE = 7
_PERSON = re.compile(r"[^\W\d_a-z][^\W\d_]*(?:[ '’.-]{1,2}[^\W\d_]+){0,4}")
_EXPIRY_OR_CVV = re.compile(r"\d\d ?/ ?\d{2,4}|\d{3,4}")


def read_unknown_labels(page: TextPage) -> None:
    """In a list of personal details, a row whose label we lack is one too."""
    inline = {i: pair for i in page.layout.order if (pair := INLINE_PAIR.fullmatch(page.texts[i]))}
    if sum(bool(page.spans[index]) for index in inline) + len(page.pairs) < 2:
        return
    for index, pair in inline.items():
        if not page.spans[index] and _is_private_pair(pair[1], pair[2]):
            page.spans[index].append(KindSpan(Kind.DETAIL, *pair.span(2)))
    for label in page.layout.order:
        if page.spans[label]:
            continue
        for value in (*page.layout.right_of(label)[:1], page.layout.under(label, UNDER_LABEL)):
            if (
                value is not None
                and value not in page.labels
                and value not in inline
                and any(_is_laid_out_like(page, LabelledValue(label, value), p) for p in page.pairs)
                and _is_private_pair(page.texts[label], page.texts[value])
            ):
                page.take(value, Kind.DETAIL)


def _is_laid_out_like(page: TextPage, pair: LabelledValue, model: LabelledValue) -> bool:
    label, value, model_label, model_value = (page.boxes[i] for i in (*pair, *model))
    drop, model_drop = (
        value.center[1] - label.center[1],
        (model_value.center[1] - model_label.center[1]),
    )
    model_top = model_value.top - model_label.top
    offsets = (
        min(abs(label.left - model_label.left), abs(label.right - model_label.right)),
        min(abs(value.left - model_value.left), abs(value.right - model_value.right)),
        2 * min(abs(drop - model_drop), abs(value.top - label.top - model_top)),
    )
    return all(abs(offset) <= page.layout.px(ALIGNED) for offset in offsets)


def read_name_by(page: TextPage, index: int) -> None:
    """A profile, an address and a card give their owner's name with no label."""
    length = len(page.texts[index])
    kinds = {kind for kind, start, end in page.spans[index] if end - start >= length - 1}
    beside: list[int | None] = []
    if kinds & {Kind.EMAIL, Kind.USERNAME, Kind.PHONE, Kind.ADDRESS}:
        beside.append(page.layout.over(index, UNDER_LABEL))
    if Kind.PHONE in kinds:
        beside += [other for other in page.layout.row(index) if is_chinese_name(page.texts[other])]
    if Kind.CARD_NUMBER in kinds:
        bottom = page.boxes[index].bottom + page.layout.px(80)
        on_card = [i for i in page.layout.after(index) if page.boxes[i].top < bottom]
        beside += on_card
        for part in on_card:
            if _EXPIRY_OR_CVV.fullmatch(page.texts[part]):
                page.take(part, Kind.CARD)
    is_a_label = {pair.label for pair in page.pairs} | page.labels.keys()
    for other in beside:
        if other is not None and other not in is_a_label and _is_person(page.texts[other]):
            page.take(other, Kind.NAME)


def read_alike(page: TextPage) -> None:
    """The codes of one grid, and the boxes of one code, have one shape. All go if one does."""
    shapes = {index: _shape(page.texts[index]) for index in page.layout.order}
    for index, shape in shapes.items():
        kinds = [kind for kind, start, end in page.spans[index] if end - start >= len(shape)]
        if not kinds or kinds[0] not in (*SECRETS, *NUMBERS):
            continue
        if shape == "x" and kinds[0] in SECRETS:
            alike = [other for other in page.layout.row(index) if shapes.get(other) == shape]
        elif len(shape) >= _SHORTEST_LISTED_CODE:
            same = (other for other in shapes if shapes[other] == shape)
            alike = [other for other in same if _is_code_like(page, other, index)]
        else:
            continue
        for other in alike:
            if not page.spans[other]:
                page.take(other, kinds[0])


def _is_code_like(page: TextPage, index: int, model: int) -> bool:
    text = page.texts[index]
    is_near = abs(page.boxes[index].top - page.boxes[model].top) < page.layout.px(150)
    return is_near and not text.istitle() and bool(unknown_words(text))


def _shape(text: str) -> str:
    """ "xxxx-xxxx" for "2. k3vd-9ssq"."""
    return re.sub(r"[^\W_]", "x", re.sub(r"^\d{1,2}[.)] ", "", text))


def _is_person(text: str) -> bool:
    return is_chinese_name(text) or (
        bool(_PERSON.fullmatch(text))
        and len(unknown_words(text)) >= len(words(text)) / 2
        and text.split()[-1][0].isupper()
    )


def _is_private_pair(label: str, value: str) -> bool:
    is_label = len(words(label)) <= 4 and not re.search(r"\d", label)
    return is_label and not PUBLIC_CAPTION.search(label) and can_be_value(value, Kind.DETAIL)
