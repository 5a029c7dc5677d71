"""Runs the searches in order, as each builds on the values that the earlier ones found."""

from collections.abc import Sequence

from companion.blanking.kinds import Kind, KindSpan
from companion.blanking.neighbours.inferred import read_alike, read_name_by, read_unknown_labels
from companion.blanking.neighbours.labelled import (
    read_address_list,
    read_announced,
    read_beside,
    read_label,
    read_phrase,
    read_under,
)
from companion.blanking.neighbours.lists import read_lists
from companion.blanking.neighbours.page import TextPage
from companion.blanking.neighbours.parts import (
    read_rest_of_value,
    read_split,
    read_start_of_address,
    read_wrapped,
)
from companion.blanking.plain import plain
from companion.core.geometry import Box
from companion.core.screen import Line


def values_among(texts: Sequence[Line], fields: Sequence[Box], dp: float) -> list[list[KindSpan]]:
    """For each text, the values in it. `fields` are the screen's input fields."""
    read = [plain(line.text) for line in texts]
    lines = [Line(line.box, each.text or line.text) for line, each in zip(texts, read, strict=True)]
    page = TextPage(lines, fields, dp)
    order = page.layout.order
    for index in order:
        read_wrapped(page, index)
        read_split(page, index)
    for label, kind in page.labels.items():
        read_label(page, label, kind)
    for index in order:
        read_announced(page, index)
    for question in page.questions:
        if not read_beside(page, question, Kind.SECRET):
            read_under(page, question, Kind.SECRET)
    read_phrase(page, order, labelled=False)
    read_address_list(page)
    read_lists(page)
    read_unknown_labels(page)
    for index in reversed(order):
        read_start_of_address(page, index)
    for index in order:
        read_rest_of_value(page, index)
        read_name_by(page, index)
    read_alike(page)
    return [
        list(map(each.original_span, found)) for each, found in zip(read, page.spans, strict=True)
    ]
