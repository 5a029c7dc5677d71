"""Tables that are made of other elements, given a real table's tags."""

import re
from itertools import groupby
from typing import Any

from companion.policy.parse import phrases
from companion.policy.parse.columns import are_column_names
from companion.policy.parse.html.signs import holds_only_a_sign
from companion.policy.parse.passage import tidy

_ROLES = {
    "table": "table", "grid": "table", "treegrid": "table", "row": "tr", "cell": "td",
    "gridcell": "td", "rowheader": "td", "columnheader": "th",
}  # fmt: skip
_TABLE_NAMES = re.compile(r"table|(?<![a-z])(?:row|tr|cell|td|th|col|grid)(?![a-z])", re.IGNORECASE)
_BOXES = ("div", "section", "ul", "li", "span", "p")
_CELLS = (*_BOXES, "b", "strong", "h3", "h4", "h5", "h6", "label")
_MAX_COLUMNS = 12


def retag_tables(root: Any, grids: dict[Any, int]) -> None:
    """`grids` gives the number of columns of each box that CSS lays out as a grid."""
    for box, columns in grids.items():
        _group_into_rows(box, columns)
    for element in root.xpath("//*[@role]"):
        if tag := _ROLES.get(element.get("role")):
            element.tag = tag
            for way in ("col", "row"):
                if span := element.get(f"aria-{way}span"):
                    element.set(f"{way}span", span)
    for box in list(root.iter("div", "section", "main", "article", "body")):
        _wrap_runs_of_rows(box)
    for box in list(root.iter("div", "section", "ul")):
        rows = _rows(box) if box.tag != "tr" and len(box) > 1 else []
        if _is_table(box, rows) and next(box.iterancestors("td"), None) is None:
            box.tag = "table"
            for row in rows:
                row.tag = "tr"
                for cell in row:
                    cell.tag = "th" if row is rows[0] else "td"
    _label_answers(root)


def _label_answers(root: Any) -> None:
    """Writes as "Sold: No" each answer whose label is a <dt>, or an attribute that CSS shows."""
    for terms in root.xpath("//dl[dd or div/dd]"):
        values = list(terms.iter("dd"))
        if not any(phrases.ANSWERS.match(tidy(value.text_content())) for value in values):
            continue
        for value in values:
            term = value.getprevious()
            label = tidy(term.text_content()) if term is not None and term.tag == "dt" else ""
            if phrases.ATTRIBUTE_NAMES.search(label) and not phrases.DATA_NAMES.search(label):
                _prefix(value, label)
                term.clear(keep_tail=True)
    for cell in root.xpath("(//div | //span | //li | //p)[@data-label][not(*)]"):
        if phrases.ANSWERS.match(tidy(cell.text or "")):
            _prefix(cell, tidy(cell.get("data-label")))


def _prefix(value: Any, label: str) -> None:
    while len(value) and not (value.text or "").strip():
        value = value[0]
    value.text = f"{label.rstrip(':')}: {value.text or ''}"


def _wrap_runs_of_rows(box: Any) -> None:
    """A table's rows may share their box with its title and the text around it."""
    if len(box) < 3:
        return
    for width, group in groupby(list(box), lambda child: _is_row(child) and len(child)):
        rows = list(group)
        if width and len(rows) < len(box) and _is_table(box, rows) and _has_answers(rows):
            rows[0].addprevious(table := box.makeelement("div"))
            table.extend(rows)


def _has_answers(rows: list[Any]) -> bool:
    return any(_is_answer(cell) for row in rows[1:] for cell in row[1:])


def _group_into_rows(grid: Any, columns: int) -> None:
    cells = list(grid)
    if len(cells) < 2 * columns or len(cells) % columns or any(map(_is_row, cells[:columns])):
        return
    for start in range(0, len(cells), columns):
        grid.append(row := grid.makeelement("div", {"class": "row"}))
        row.extend(cells[start : start + columns])


def _rows(box: Any) -> list[Any]:
    """The box's children, or theirs where the head and the body are wrapped separately."""
    rows = []
    for child in box:
        is_group = len(box) <= 3 and len(child) and all(map(_is_row, child))
        rows += list(child) if is_group else [child]
    return rows


def _is_row(element: Any) -> bool:
    if element.tag not in _BOXES or not 2 <= len(element) <= _MAX_COLUMNS:
        return False
    loose_text = (element.text or "") + "".join(cell.tail or "" for cell in element)
    return not loose_text.strip() and all(cell.tag in _CELLS for cell in element)


def _is_answer(cell: Any) -> bool:
    return bool(phrases.ANSWERS.match(tidy(cell.text_content())) or holds_only_a_sign(cell))


def _is_table(box: Any, rows: list[Any]) -> bool:
    """Pages are laid out in rows too, so the first row must name the columns of a data table."""
    if len(rows) < 2 or not all(_is_row(row) and len(row) == len(rows[0]) for row in rows):
        return False
    names = [tidy(cell.text_content()) for cell in rows[0]]
    if not all(names[1:]) or not are_column_names(names) or rows[0].find(".//a") is not None:
        return False
    if _has_answers(rows):
        return True
    if not all(names):
        return False
    classes = " ".join(part.get("class", "") for part in (box, rows[1], rows[1][0]))
    return bool(_TABLE_NAMES.search(classes) and phrases.ATTRIBUTE_NAMES.search(" ".join(names)))
