"""Values that run over several lines, or are split among several views."""

import re
from collections.abc import Callable
from itertools import pairwise

from companion.blanking.addresses import is_address_line
from companion.blanking.kinds import SECRETS, TRAITS, Kind, KindSpan
from companion.blanking.neighbours.layout import NEXT_ADDRESS_LINE, NEXT_LINE, SAME_PARAGRAPH
from companion.blanking.neighbours.page import TextPage
from companion.blanking.sentences import values_in
from companion.blanking.shapes import shaped_values
from companion.blanking.vocabulary import QUANTITY, unknown_words

_ADDRESS_LINES = 5


def read_wrapped(page: TextPage, index: int) -> None:
    """A sentence or a value that runs on into the next lines."""
    lines = [index]
    while len(lines) < 4 and (under := page.wraps_into(lines[-1])) is not None:
        lines.append(under)
    if lines[1:]:
        _read_joined(page, lines, " ", values_in)
    if (under := page.layout.under(index, NEXT_LINE)) is not None:
        _read_broken(page, index, under)


def _read_broken(page: TextPage, first: int, second: int) -> None:
    """An address or a number that is cut in mid-word."""
    end, start = page.texts[first].rpartition(" ")[2], page.texts[second].partition(" ")[0]
    wrapped_email = "@" in start and page.wraps_into(first) == second and unknown_words(end)
    cut_email = "@" in end and not re.search(r"\.(?:com|org|net)\W?$", end) and "." in start
    cut_number = re.search(r"[\d)-]$", end) and re.fullmatch(r"\d{2,}[\d.-]*", start)
    if start.startswith(("@", ".")) or wrapped_email or cut_email or end.endswith("@"):
        _read_joined(page, [first, second], "", shaped_values)
    elif cut_number and page.wraps_into(first) == second:
        _read_joined(page, [first, second], " ", shaped_values)


def read_split(page: TextPage, index: int) -> None:
    """A number with a view for each group or digit, or a sentence with one for each part."""
    row = page.layout.row(index)
    if len(row) < 2 or row[0] != index:
        return
    texts = [page.texts[each].replace(" ", "") for each in row]
    if len(row) >= 4 and all(len(text) == 1 for text in texts):
        if _is_a_code("".join(texts)):
            for each in row:
                page.take(each, Kind.SECRET)
        return
    groups = [i for i, text in zip(row, texts, strict=True) if re.fullmatch(r"[\d*•●]{4,8}", text)]
    if len(groups) >= 3:
        _read_joined(page, groups, " ", shaped_values)
    run = [index]
    for before, after in pairwise(row):
        if not page.layout.is_close_beside(before, after):
            _read_run(page, run)
            run = []
        run.append(after)
    _read_run(page, run)


def _read_run(page: TextPage, run: list[int]) -> None:
    if run[1:] and not all(len(page.texts[index]) <= 2 for index in run):
        _read_joined(page, run, " ", values_in)


def _read_joined(
    page: TextPage, parts: list[int], joint: str, find: Callable[[str], list[KindSpan]]
) -> None:
    found = find(joint.join(page.texts[index] for index in parts))
    offset = 0
    for index in parts:
        length = len(page.texts[index])
        for kind, start, end in found:
            if start < offset + length and end > offset:
                span = KindSpan(kind, max(0, start - offset), min(length, end - offset))
                page.spans[index].append(span)
        offset += length + len(joint)


def read_start_of_address(page: TextPage, index: int) -> None:
    """The line over one that is all address. Each is looked at again in its turn."""
    length = len(page.texts[index])
    spans = page.spans[index]
    if any(kind is Kind.ADDRESS and end - start >= length - 1 for kind, start, end in spans):
        over = page.layout.over(index, NEXT_LINE)
        if over is not None and over not in page.labels and is_address_line(page.texts[over]):
            page.take(over, Kind.ADDRESS)


def read_rest_of_value(page: TextPage, index: int) -> None:
    """The lines under a value that ends its own line. Each is looked at again in its turn."""
    length = len(page.texts[index].rstrip(".,"))
    kinds = [span.kind for span in page.spans[index] if span.end >= length]
    if Kind.ADDRESS in kinds:
        lines_above = sum(
            any(span.kind is Kind.ADDRESS for span in page.spans[other])
            and 0 < page.boxes[index].top - page.boxes[other].top < page.layout.px(130)
            for other in page.layout.order
        )
        under = (
            page.layout.under(index, NEXT_ADDRESS_LINE) if lines_above < _ADDRESS_LINES else None
        )
        kind = Kind.ADDRESS
    elif running := [
        kind for kind in kinds if kind in (*SECRETS, Kind.NOTE, Kind.MESSAGE, Kind.NAME)
    ]:
        under, kind = page.wraps_into(index), running[0]
    elif traits := [kind for kind in kinds if kind in TRAITS]:
        under, kind = page.layout.under(index, SAME_PARAGRAPH), traits[0]
    else:
        return
    if under is None or not page.layout.is_aligned(index, under) or not page.fits(under, kind):
        return
    if any(pair.label == under for pair in page.pairs):
        return
    if not any(QUANTITY.search(page.texts[each]) for each in page.layout.row(under)):
        page.take(under, kind)


def _is_a_code(signs: str) -> bool:
    """Whether a row of single signs is a code, and not keys, days, sizes or misread icons."""
    digits = [int(sign) or 10 for sign in signs if sign in "0123456789"]
    counts_up = all(0 < after - before <= 2 for before, after in pairwise(digits))
    return signs.isascii() and len(digits) >= 3 and not counts_up
