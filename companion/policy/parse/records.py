"""Tables that are written as lists: a kind of data, then lines such as "Collected: No."."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, pairwise

from companion.policy.parse import phrases
from companion.policy.parse.passage import Passage

_LOWER_CASE_FIELD = r"[a-z][a-z ]{1,30}: (?i:yes|no)\b"
_FIELD = re.compile(
    rf"((?:[A-Z]|(?={_LOWER_CASE_FIELD}))[^:?.;]{{1,70}}?) ?(?::|\?:?| [–—-]) ?(?=\S)"
)
_FIELD_IN_LINE = re.compile(
    r"(?:(?<=[.;,)])| [|–—-]) (?=[A-Z][A-Za-z /]{1,40}[:?] )"
    rf"|(?:[;,] | [|–—-] | \()(?={_LOWER_CASE_FIELD})| \((?=[A-Z]{_LOWER_CASE_FIELD})"
)
_MAX_TITLE_PASSAGES = 4
_MAX_TITLE_WORDS = 80


def with_records(passages: list[Passage]) -> list[Passage]:
    """Makes a table row of each entry that has a yes or a no among its labelled lines."""
    rows = count(max((passage.row for passage in passages), default=0) + 1)
    passages = [part for passage in passages for part in _split_fields(passage)]
    result: list[Passage] = []
    index = 0
    while index < len(passages):
        cells = _cells_from(passages, index)
        if any(phrases.ANSWERS.match(cell.text) for cell in cells):
            row = next(rows)
            entry = [*_take_title(result), *cells]
            result += [replace(cell, kind="cell", depth=0, row=row) for cell in entry]
        else:
            result += passages[index : index + max(len(cells), 1)]
        index += max(len(cells), 1)
    return result


def _as_cell(passage: Passage) -> Passage | None:
    """The line's value, with its label as the column."""
    field = None if passage.row or passage.kind == "heading" else _FIELD.match(passage.text)
    if field is None:
        return None
    return replace(passage.part(field.end()), column=field[1])


def _is_attribute(label: str) -> bool:
    """True of "Collected", but not of "Location shared", which names its own data."""
    names_data = phrases.DATA_NAMES.search(label) or label.lower().startswith("category")
    return bool(phrases.ATTRIBUTE_NAMES.search(label)) and not names_data


def _cells_from(passages: list[Passage], start: int) -> list[Passage]:
    cells: dict[str, Passage] = {}
    for index in range(start, len(passages)):
        cell = _as_cell(passages[index])
        if cell is None or cell.column is None or cell.column in cells:
            break
        opens_entry = cell.kind == "item" and cell.depth < passages[start].depth
        is_answer = phrases.ANSWERS.match(cell.text) and not phrases.DATA_NAMES.search(cell.column)
        if opens_entry or not (_is_attribute(cell.column) or (cells and is_answer)):
            break
        cells[cell.column] = cell
    return list(cells.values())


def _split_fields(passage: Passage) -> Iterator[Passage]:
    """Cuts an entry that is written on one line: "Location. Collected: No. Sold: No."."""
    gaps = [] if passage.row else [gap.span() for gap in _FIELD_IN_LINE.finditer(passage.text)]
    if not gaps or passage.kind == "heading":
        yield passage
        return
    edges = pairwise([(0, 0), *gaps, (len(passage.text), 0)])
    first, *rest = [passage.part(before[1], after[0]) for before, after in edges]
    if "(" not in rest[-1].text and rest[-1].text.endswith(")"):
        rest[-1] = rest[-1].part(0, -1)
    cells = filter(None, map(_as_cell, rest))
    if first.text and any(
        _is_attribute(cell.column or "") and phrases.ANSWERS.match(cell.text) for cell in cells
    ):
        yield first
        yield from (replace(part, kind="paragraph") for part in rest)
    else:
        yield passage


def _take_title(earlier: list[Passage]) -> list[Passage]:
    """Removes and returns the passages that say what an entry is about."""
    length = 0
    for size, passage in enumerate(reversed(earlier[-_MAX_TITLE_PASSAGES:]), 1):
        is_lead_in = passage.text.endswith(":") and passage.words > 6
        if (
            passage.row
            or passage.kind == "heading"
            or is_lead_in
            or passage.words > _MAX_TITLE_WORDS
        ):
            break
        if passage.kind == "item" or passage.bold:
            length = size
            break
        length = 1
    title = earlier[len(earlier) - length :]
    del earlier[len(earlier) - length :]
    return title
