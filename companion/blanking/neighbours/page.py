"""A screen's texts, with the labels and the values that have been found in them so far."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from companion.blanking.judging import can_be_value, is_caption
from companion.blanking.kinds import AMOUNTS, NUMBERS, Kind, KindSpan
from companion.blanking.letters import has_han
from companion.blanking.neighbours.layout import SAME_PARAGRAPH, TextLayout
from companion.blanking.sentences import values_in
from companion.blanking.vocabulary import (
    ACTION,
    SECRET_QUESTIONS,
    label_kind,
    labels_in,
    unknown_words,
)
from companion.core.geometry import Box
from companion.core.screen import Line

INLINE_PAIR = re.compile(r"([^:\d]{2,40}):\s*(\S.*)", re.S)


class LabelledValue(NamedTuple):
    label: int
    value: int


class TextPage:
    """Texts are referred to by their index."""

    def __init__(self, texts: Sequence[Line], fields: Sequence[Box], dp: float) -> None:
        self.boxes, self.texts = [line.box for line in texts], [line.text for line in texts]
        self.fields, self.layout = fields, TextLayout(texts, fields, dp)
        self.spans = [values_in(text) for text in self.texts]
        # OCR reads many an icon as one Chinese character, which is a label only among others.
        is_chinese = any(sum(map(has_han, text)) > 1 for text in self.texts if has_han(text))
        self.labels = {
            index: kind
            for index in self.layout.order
            if is_chinese or not self.layout.is_icon(index)
            if not self.spans[index] and (kind := label_kind(self.texts[index]))
        }
        self.pairs: list[LabelledValue] = []
        if any(map(SECRET_QUESTIONS.search, self.texts)):
            questions = [i for i in self.layout.order if self.texts[i].endswith("?")]
            self.questions = [i for i in questions if not ACTION.match(self.texts[i])]
        else:
            self.questions = []

    def fits(self, index: int, kind: Kind) -> bool:
        text = self.texts[index]
        if kind in AMOUNTS:
            return not self.is_keypad(index) and can_be_value(text, kind)
        if index in self.labels and is_caption(text):
            return _may_name_someone(text, kind) and can_be_value(text, kind)
        if self.is_keypad(index):
            return False
        has_own_label = any(
            span.start > 0 and label_kind(text[: span.start]) for span in self.spans[index]
        )
        is_pair = INLINE_PAIR.fullmatch(text) and kind is not Kind.NOTE and ": " in text
        return not has_own_label and not is_pair and can_be_value(text, kind)

    def is_keypad(self, index: int) -> bool:
        row = "".join(self.texts[each][:1] for each in self.layout.row(index))
        return row in ("123", "456", "789", "1234567890")

    def take(self, index: int, kind: Kind) -> None:
        self.spans[index].append(KindSpan(kind, 0, len(self.texts[index])))

    def wraps_into(self, index: int) -> int | None:
        """The next line, if this one is too full to have held that line's first word."""
        under = self.layout.under(index, SAME_PARAGRAPH)
        if under is None or not self.layout.is_aligned(index, under):
            return None
        box, next_box, next_text = self.boxes[index], self.boxes[under], self.texts[under]
        first_word = next_box.width * len(next_text.split()[0]) / len(next_text)
        is_full = box.width + first_word >= max(next_box.width, self.layout.px(200))
        is_one_size = 0.7 < box.height / next_box.height < 1.4
        starts_afresh = INLINE_PAIR.fullmatch(next_text) or (
            under in self.labels and next_text[0].isupper()
        )
        return under if is_full and is_one_size and not starts_afresh else None


def _may_name_someone(text: str, kind: Kind) -> bool:
    """A value may hold a label's word: "Pan Wei", "pin-head-77", "Swift Cottage"."""
    return kind not in NUMBERS and bool(unknown_words(text)) and not ends_as_a_label(text)


def ends_as_a_label(text: str) -> bool:
    last = text.split()[-1]
    is_label = (has_han(last) or (last.islower() and text[0].isupper())) and bool(labels_in(last))
    return is_label or text.endswith((":", "?", "*"))
