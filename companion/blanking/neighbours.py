"""Values that only their place gives away: beside, under or over a label, or split into parts."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.blanking.addresses import is_address_line
from companion.blanking.layout import ALIGNED, Layout
from companion.blanking.phrases import is_wallet_word, phrase_among
from companion.blanking.sentences import can_be_value, is_caption, is_code, values_in
from companion.blanking.shapes import is_grouped_key, shaped_values
from companion.blanking.vocabulary import (
    ACTION,
    ADDRESS_LIST,
    INSTRUCTION,
    LINK,
    NUMBERS,
    PLACEHOLDER,
    PUBLIC_CAPTION,
    QUANTITY,
    SECRET_QUESTIONS,
    SECRETS,
    TAG,
    Kind,
    Span,
    is_hint,
    is_prose,
    label_kind,
    labels_in,
    unknown_words,
    words,
)
from companion.core.geometry import Box
from companion.core.screen import Line

# Distances in dp.
_UNDER_LABEL = 40
_UNDER_HEADING = 110  # a code may be set well apart from the sentence that announces it
_SAME_PARAGRAPH = 4
_NEXT_LINE = 9
_NEXT_ADDRESS_LINE = 22
_NEXT_ROW = 48

_ADDRESS_LINES = 5
_SHORTEST_LISTED_CODE = 7
_ANY_WORDS = (Kind.SECRET, Kind.NAME, Kind.USERNAME, Kind.DETAIL)
_LETTER_CODE = re.compile(r"[a-z]{4,6}(?:-[a-z]{4,6}){1,7}", re.I)
_PERSON = re.compile(r"[^\W\d_a-z][^\W\d_]*(?:[ '’.-]{1,2}[^\W\d_]+){0,4}")
_EXPIRY_OR_CVV = re.compile(r"\d\d ?/ ?\d{2,4}|\d{3,4}")
_PAIR = re.compile(r"([^:\d]{2,40}):\s*(\S.*)", re.S)


class _Pair(NamedTuple):
    label: int
    value: int


def values_among(texts: Sequence[Line], fields: Sequence[Box], dp: float) -> list[list[Span]]:
    """For each text, the values in it. `fields` are the screen's input fields."""
    return _Page(texts, fields, dp).read()


class _Page:
    """Texts are referred to by their index."""

    def __init__(self, texts: Sequence[Line], fields: Sequence[Box], dp: float) -> None:
        self._boxes, self._texts = [line.box for line in texts], [line.text for line in texts]
        self._fields, self._layout = fields, Layout(texts, fields, dp)
        self._spans = [values_in(text) for text in self._texts]
        self._labels = {
            index: kind
            for index in self._layout.order
            if not self._spans[index] and (kind := label_kind(self._texts[index]))
        }
        self._pairs: list[_Pair] = []
        if any(map(SECRET_QUESTIONS.search, self._texts)):
            questions = [i for i in self._layout.order if self._texts[i].endswith("?")]
            self._questions = [i for i in questions if not ACTION.match(self._texts[i])]
        else:
            self._questions = []

    def read(self) -> list[list[Span]]:
        order = self._layout.order
        for index in order:
            self._read_wrapped(index)
            self._read_split(index)
        for label, kind in self._labels.items():
            self._read_label(label, kind)
        for index in order:
            self._read_announced(index)
        for question in self._questions:
            if not self._read_beside(question, Kind.SECRET):
                self._read_under(question, Kind.SECRET)
        self._read_phrase(order, labelled=False)
        self._read_address_list()
        self._read_unknown_labels()
        for index in reversed(order):
            self._read_start_of_address(index)
        for index in order:
            self._read_rest_of_value(index)
            self._read_name_by(index)
        self._read_alike()
        return self._spans

    # Labels

    def _read_label(self, label: int, kind: Kind) -> None:
        text = self._texts[label]
        announces = text.rstrip().endswith(":") or LINK.fullmatch("".join(words(text)[-1:]))
        plain = announces or (is_caption(text) and not ACTION.match(text.lstrip("0123456789. ")))
        if plain and not self._read_beside(label, kind):
            self._read_under(label, kind)
            self._read_over(label, kind)
        if plain:
            self._read_column(label, kind)
        if kind in SECRETS or (kind in NUMBERS and not plain):
            self._read_codes_under(label, kind)

    def _read_announced(self, index: int) -> None:
        """A sentence may announce a secret and hold another value: "Code sent to 555-0143"."""
        kinds = {label.kind for label in labels_in(self._texts[index])} & SECRETS
        if kinds and index not in self._labels:
            self._read_codes_under(index, Kind.SECRET)
        if Kind.RECOVERY in (*kinds, self._labels.get(index)):
            self._read_phrase(self._layout.after(index), labelled=True)

    def _read_column(self, label: int, kind: Kind) -> None:
        """In a table, the header is the label of every row."""
        if any(self._spans[other] for other in self._layout.row(label)):
            return
        for cell in self._layout.column(label, _NEXT_ROW):
            if cell in self._labels and not unknown_words(self._texts[cell]):
                return
            if self._fits(cell, kind):
                self._take(cell, kind)

    def _read_beside(self, label: int, kind: Kind) -> bool:
        row = [index for index in self._layout.right_of(label) if words(self._texts[index])]
        if row and self._layout.is_icon(row[0]) and not self._texts[row[0]].isdigit():
            del row[0]
        if not row or not (self._fits(row[0], kind) or self._is_plain_value(label, row[0], kind)):
            return False
        self._take_row(row[0], kind)
        self._pairs.append(_Pair(label, row[0]))
        return True

    def _read_under(self, label: int, kind: Kind) -> None:
        under = self._layout.under(label, _UNDER_LABEL)
        # A tag or a note may come first: "Default", "As it is on your passport".
        if under is not None and self._is_aside(under):
            under = self._layout.under(under, _NEXT_ADDRESS_LINE)
        if under is None:
            return
        is_tight = self._layout.gap(label, under) <= _NEXT_LINE and self._boxes[
            label
        ].height < self._layout.px(30)
        if self._fits(under, kind) or (is_tight and self._is_plain_value(label, under, kind)):
            self._take_row(under, kind, whole=self._layout.row(label) == [label])
            self._pairs.append(_Pair(label, under))

    def _read_over(self, label: int, kind: Kind) -> None:
        """Android's contact cards put a small label under each value."""
        over, under = self._layout.over(label, _NEXT_LINE), self._layout.under(label, _UNDER_LABEL)
        if over is None or unknown_words(self._texts[label]) or not self._fits(over, kind):
            return
        if under is not None and self._layout.gap(label, under) < self._layout.gap(over, label) + 4:
            return
        if not any(
            self._boxes[label].grown(self._layout.px(16)).intersect(f).area for f in self._fields
        ):
            self._take(over, kind)

    def _read_codes_under(self, label: int, kind: Kind) -> None:
        """Codes under a heading or a sentence, in any number of rows and columns."""
        reach = self._boxes[label].bottom + self._layout.px(_UNDER_HEADING)
        for index in self._layout.after(label):
            box, text = self._boxes[index], self._texts[index]
            if box.top > reach or self._starts_another_entry(index, kind):
                return
            if index in self._labels and not is_prose(text) and _ends_as_a_label(text):
                continue
            is_lettered = bool(_LETTER_CODE.fullmatch(text) and unknown_words(text))
            is_lettered = is_lettered or (kind in SECRETS and _is_lettered_secret(text))
            if (is_code(text) or is_lettered) and not self._is_keypad(index):
                if len("".join(words(text))) >= 4 or len(self._layout.row(index)) >= 3:
                    self._take(index, kind)
                    reach = box.bottom + self._layout.px(_UNDER_LABEL)
            elif is_prose(text):
                reach = max(reach, box.bottom + self._layout.px(_UNDER_LABEL))

    def _read_phrase(self, among: Iterable[int], *, labelled: bool) -> None:
        for cell in phrase_among({i: self._texts[i] for i in among}, labelled=labelled):
            for index in self._layout.row(cell):
                if index == cell or is_wallet_word(self._texts[index]):
                    self._take(index, Kind.RECOVERY)

    def _read_address_list(self) -> None:
        """Saved addresses share one heading, and may be from any country."""
        for heading in self._layout.order:
            if ADDRESS_LIST.search(self._texts[heading]) and is_caption(self._texts[heading]):
                for index in self._layout.after(heading):
                    text = self._texts[index]
                    if re.search(r"[\d,]", text) and all(map(is_address_line, text.split("\n"))):
                        self._take(index, Kind.ADDRESS)
                return

    def _read_unknown_labels(self) -> None:
        """In a list of personal details, a row whose label we lack is one too."""
        inline = {i: pair for i in self._layout.order if (pair := _PAIR.fullmatch(self._texts[i]))}
        if sum(bool(self._spans[index]) for index in inline) + len(self._pairs) < 2:
            return
        for index, pair in inline.items():
            if not self._spans[index] and _is_private_pair(pair[1], pair[2]):
                self._spans[index].append(Span(Kind.DETAIL, *pair.span(2)))
        for label in self._layout.order:
            if self._spans[label]:
                continue
            for value in (
                *self._layout.right_of(label)[:1],
                self._layout.under(label, _UNDER_LABEL),
            ):
                if (
                    value is not None
                    and value not in self._labels
                    and any(self._is_laid_out_like(_Pair(label, value), p) for p in self._pairs)
                    and _is_private_pair(self._texts[label], self._texts[value])
                ):
                    self._take(value, Kind.DETAIL)

    def _is_laid_out_like(self, pair: _Pair, model: _Pair) -> bool:
        label, value, model_label, model_value = (self._boxes[i] for i in (*pair, *model))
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
        return all(abs(offset) <= self._layout.px(ALIGNED) for offset in offsets)

    # Values in several parts

    def _read_wrapped(self, index: int) -> None:
        """A sentence or a value that runs on into the next lines."""
        lines = [index]
        while len(lines) < 4 and (under := self._wraps_into(lines[-1])) is not None:
            lines.append(under)
        if lines[1:]:
            self._read_joined(lines, " ", values_in)
        if (under := self._layout.under(index, _NEXT_LINE)) is not None:
            self._read_broken(index, under)

    def _read_broken(self, first: int, second: int) -> None:
        """An address or a number that is cut in mid-word."""
        end, start = self._texts[first].rpartition(" ")[2], self._texts[second].partition(" ")[0]
        wrapped_email = "@" in start and self._wraps_into(first) == second and unknown_words(end)
        cut_email = "@" in end and not re.search(r"\.(?:com|org|net)\W?$", end) and "." in start
        cut_number = re.search(r"[\d)-]$", end) and re.fullmatch(r"\d{2,}[\d.-]*", start)
        if start.startswith(("@", ".")) or wrapped_email or cut_email or end.endswith("@"):
            self._read_joined([first, second], "", shaped_values)
        elif cut_number and self._wraps_into(first) == second:
            self._read_joined([first, second], " ", shaped_values)

    def _read_split(self, index: int) -> None:
        """A number with a view for each group or digit, or a sentence with one for each part."""
        row = self._layout.row(index)
        if len(row) < 2 or row[0] != index:
            return
        texts = [self._texts[each].replace(" ", "") for each in row]
        if len(row) >= 4 and all(len(text) == 1 for text in texts):
            if _is_a_code("".join(texts)):
                for each in row:
                    self._take(each, Kind.SECRET)
            return
        groups = [
            i for i, text in zip(row, texts, strict=True) if re.fullmatch(r"[\d*•●]{4,8}", text)
        ]
        if len(groups) >= 3:
            self._read_joined(groups, " ", shaped_values)
        run = [index]
        for before, after in pairwise(row):
            if not self._layout.is_close_beside(before, after):
                self._read_run(run)
                run = []
            run.append(after)
        self._read_run(run)

    def _read_run(self, run: list[int]) -> None:
        if run[1:] and not all(len(self._texts[index]) <= 2 for index in run):
            self._read_joined(run, " ", values_in)

    def _read_joined(self, parts: list[int], joint: str, find: Callable[[str], list[Span]]) -> None:
        found = find(joint.join(self._texts[index] for index in parts))
        offset = 0
        for index in parts:
            length = len(self._texts[index])
            for kind, start, end in found:
                if start < offset + length and end > offset:
                    span = Span(kind, max(0, start - offset), min(length, end - offset))
                    self._spans[index].append(span)
            offset += length + len(joint)

    def _read_start_of_address(self, index: int) -> None:
        """The line over one that is all address. Each is looked at again in its turn."""
        length = len(self._texts[index])
        spans = self._spans[index]
        if any(kind is Kind.ADDRESS and end - start >= length - 1 for kind, start, end in spans):
            over = self._layout.over(index, _NEXT_LINE)
            if over is not None and over not in self._labels and is_address_line(self._texts[over]):
                self._take(over, Kind.ADDRESS)

    def _read_rest_of_value(self, index: int) -> None:
        """The lines under a value that ends its own line. Each is looked at again in its turn."""
        length = len(self._texts[index].rstrip(".,"))
        kinds = [span.kind for span in self._spans[index] if span.end >= length]
        if Kind.ADDRESS in kinds:
            lines_above = sum(
                any(span.kind is Kind.ADDRESS for span in self._spans[other])
                and 0 < self._boxes[index].top - self._boxes[other].top < self._layout.px(130)
                for other in self._layout.order
            )
            under = (
                self._layout.under(index, _NEXT_ADDRESS_LINE)
                if lines_above < _ADDRESS_LINES
                else None
            )
            kind = Kind.ADDRESS
        elif running := [kind for kind in kinds if kind in (*SECRETS, Kind.NOTE, Kind.NAME)]:
            under, kind = self._wraps_into(index), running[0]
        elif Kind.DETAIL in kinds:
            under, kind = self._layout.under(index, _SAME_PARAGRAPH), Kind.DETAIL
        else:
            return
        if (
            under is None
            or not self._layout.is_aligned(index, under)
            or not self._fits(under, kind)
        ):
            return
        if not any(QUANTITY.search(self._texts[each]) for each in self._layout.row(under)):
            self._take(under, kind)

    def _read_name_by(self, index: int) -> None:
        """A profile, an address and a card give their owner's name with no label."""
        length = len(self._texts[index])
        kinds = {kind for kind, start, end in self._spans[index] if end - start >= length - 1}
        beside: list[int | None] = []
        if kinds & {Kind.EMAIL, Kind.USERNAME, Kind.PHONE, Kind.ADDRESS}:
            beside.append(self._layout.over(index, _UNDER_LABEL))
        if Kind.CARD_NUMBER in kinds:
            bottom = self._boxes[index].bottom + self._layout.px(80)
            on_card = [i for i in self._layout.after(index) if self._boxes[i].top < bottom]
            beside += on_card
            for part in on_card:
                if _EXPIRY_OR_CVV.fullmatch(self._texts[part]):
                    self._take(part, Kind.CARD)
        is_a_label = {pair.label for pair in self._pairs} | self._labels.keys()
        for other in beside:
            if other is not None and other not in is_a_label and _is_person(self._texts[other]):
                self._take(other, Kind.NAME)

    def _read_alike(self) -> None:
        """The codes of one grid, and the boxes of one code, have one shape. All go if one does."""
        shapes = {index: _shape(self._texts[index]) for index in self._layout.order}
        for index, shape in shapes.items():
            kinds = [kind for kind, start, end in self._spans[index] if end - start >= len(shape)]
            if not kinds or kinds[0] not in (*SECRETS, *NUMBERS):
                continue
            if shape == "x" and kinds[0] in SECRETS:
                alike = [other for other in self._layout.row(index) if shapes.get(other) == shape]
            elif len(shape) >= _SHORTEST_LISTED_CODE:
                same = (other for other in shapes if shapes[other] == shape)
                alike = [other for other in same if self._is_code_like(other, index)]
            else:
                continue
            for other in alike:
                if not self._spans[other]:
                    self._take(other, kinds[0])

    def _is_code_like(self, index: int, model: int) -> bool:
        text = self._texts[index]
        is_near = abs(self._boxes[index].top - self._boxes[model].top) < self._layout.px(150)
        return is_near and not text.istitle() and bool(unknown_words(text))

    # Judging and taking one text

    def _fits(self, index: int, kind: Kind) -> bool:
        text = self._texts[index]
        if index in self._labels and is_caption(text):
            return _may_name_someone(text, kind) and can_be_value(text, kind)
        if self._is_keypad(index):
            return False
        has_own_label = any(
            span.start > 0 and label_kind(text[: span.start]) for span in self._spans[index]
        )
        is_pair = _PAIR.fullmatch(text) and kind is not Kind.NOTE and ": " in text
        return not has_own_label and not is_pair and can_be_value(text, kind)

    def _is_plain_value(self, label: int, index: int, kind: Kind) -> bool:
        """A password or a name may be made of everyday words."""
        text = self._texts[index]
        is_wording = (
            index in self._labels
            or any(pattern.match(text) for pattern in (ACTION, INSTRUCTION, PLACEHOLDER))
            or TAG.fullmatch(text)
            or is_hint(text)
            or QUANTITY.search(text)
            or self._is_keypad(index)
        )
        is_bare_label = len(words(self._texts[label])) <= 3 and kind in _ANY_WORDS
        return is_bare_label and 0 < len(words(text)) <= 3 and not is_wording

    def _is_aside(self, index: int) -> bool:
        text = self._texts[index]
        return index not in self._labels and (is_prose(text) or bool(TAG.fullmatch(text)))

    def _is_keypad(self, index: int) -> bool:
        row = "".join(self._texts[each][:1] for each in self._layout.row(index))
        return row in ("123", "456", "789", "1234567890")

    def _starts_another_entry(self, index: int, kind: Kind) -> bool:
        other = self._labels.get(index)
        return other not in (None, kind) and not is_prose(self._texts[index])

    def _take(self, index: int, kind: Kind) -> None:
        self._spans[index].append(Span(kind, 0, len(self._texts[index])))

    def _take_row(self, first: int, kind: Kind, *, whole: bool = False) -> None:
        """A value's parts. With `whole`, one label heads the row, so they may be far apart."""
        self._take(first, kind)
        last = first
        for index in self._layout.right_of(first):
            text = self._texts[index]
            if not words(text):  # a dash or a slash between two parts
                last = index
                continue
            is_part = kind in NUMBERS | SECRETS and is_code(text) and len(text) <= 6
            is_part |= (whole or kind is Kind.BIRTH) and self._fits(index, kind)
            if not (is_part or (self._layout.is_close_beside(last, index) and unknown_words(text))):
                return
            self._take(index, kind)
            last = index

    def _wraps_into(self, index: int) -> int | None:
        """The next line, if this one is too full to have held that line's first word."""
        under = self._layout.under(index, _SAME_PARAGRAPH)
        if under is None or not self._layout.is_aligned(index, under):
            return None
        box, next_box, next_text = self._boxes[index], self._boxes[under], self._texts[under]
        first_word = next_box.width * len(next_text.split()[0]) / len(next_text)
        is_full = box.width + first_word >= max(next_box.width, self._layout.px(200))
        is_one_size = 0.7 < box.height / next_box.height < 1.4
        starts_afresh = _PAIR.fullmatch(next_text) or (
            under in self._labels and next_text[0].isupper()
        )
        return under if is_full and is_one_size and not starts_afresh else None


def _is_a_code(signs: str) -> bool:
    """Whether a row of single signs is a code, and not keys, days, sizes or misread icons."""
    digits = [int(sign) or 10 for sign in signs if sign in "0123456789"]
    counts_up = all(0 < after - before <= 2 for before, after in pairwise(digits))
    return signs.isascii() and len(digits) >= 3 and not counts_up


def _shape(text: str) -> str:
    """ "xxxx-xxxx" for "2. k3vd-9ssq"."""
    return re.sub(r"[^\W_]", "x", re.sub(r"^\d{1,2}[.)] ", "", text))


def _is_lettered_secret(text: str) -> bool:
    """A key in groups, or one word that is not written as a button or a heading is."""
    is_word = " " not in text and len(text) >= 6 and not text.istitle() and "://" not in text
    return is_grouped_key(text) or (is_word and bool(unknown_words(text)))


def _is_person(text: str) -> bool:
    return (
        bool(_PERSON.fullmatch(text))
        and len(unknown_words(text)) >= len(words(text)) / 2
        and text.split()[-1][0].isupper()
    )


def _may_name_someone(text: str, kind: Kind) -> bool:
    """A value may hold a label's word: "Pan Wei", "pin-head-77", "Swift Cottage"."""
    return kind not in NUMBERS and bool(unknown_words(text)) and not _ends_as_a_label(text)


def _ends_as_a_label(text: str) -> bool:
    last = text.split()[-1]
    is_label = last.islower() and bool(labels_in(last)) and text[0].isupper()
    return is_label or text.endswith((":", "?", "*"))


def _is_private_pair(label: str, value: str) -> bool:
    is_label = len(words(label)) <= 4 and not re.search(r"\d", label)
    return is_label and not PUBLIC_CAPTION.search(label) and can_be_value(value, Kind.DETAIL)
