"""Telling data tables from layout tables, and naming each cell's column."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from companion.policy.parse.passage import tidy

_MAX_COLUMNS = 50
_MAX_LABEL_WORDS = 25
_PLAIN_LABEL_WORDS = 6
_BREAK = "\u2029"  # white space to everything else


class Cell(NamedTuple):
    column: str | None
    row: int
    is_header: bool = False


def table_cells(root: Any) -> dict[Any, Cell]:
    """The cells of data tables. Titles, notes and tables that lay out a page are left to flow."""
    row_numbers = count(1)
    return {
        element: cell
        for table in root.iter("table")
        if table.get("role") != "presentation" and not _holds_a_page(table)
        for element, cell in _cells(table, row_numbers)
    }


def _holds_a_page(table: Any) -> bool:
    return next(table.iterdescendants("table", "h1"), None) is not None


def _cells(table: Any, row_numbers: Iterator[int]) -> Iterator[tuple[Any, Cell]]:
    grid = [list(row.iterchildren("td", "th")) for row in table.iter("tr")]
    labels = {cell: _first_line(cell) for row in grid for cell in row}
    places = _places(grid)
    rows = [[cell for cell in row if labels[cell]] for row in grid]
    first = next((row for row in rows if len(row) > 1), [])
    has_header = bool(first) and first is not rows[-1] and _is_header(first, labels)
    columns: dict[int, str] = {}
    for row in filter(None, rows):
        number = next(row_numbers)
        if has_header and row is first:
            for cell in row:
                spanned = range(places[cell], places[cell] + _span(cell, "col"))
                columns |= dict.fromkeys(spanned, labels[cell])
                yield cell, Cell(None, number, is_header=True)
        elif columns and (len(row) > 1 or _span(row[0], "col") == 1):
            yield from ((cell, Cell(columns.get(places[cell]), number)) for cell in row)
        elif len(row) > 1 and _is_row_label(row[0]):
            # With no header row, a row's first cell names what the others describe.
            yield row[0], Cell(None, number)
            yield from ((cell, Cell(labels[row[0]], number)) for cell in row[1:])


def _first_line(cell: Any) -> str:
    for node in cell.iterdescendants("p", "br", "div", "li"):
        node.tail = _BREAK + (node.tail or "")
    text = cell.text_content()
    if len(whole := tidy(text)) < 60:
        return whole
    return next(filter(None, map(tidy, text.split(_BREAK))))


def _is_row_label(cell: Any) -> bool:
    text = tidy(cell.text_content())
    return text.count(" ") < _MAX_LABEL_WORDS and len(text) > 3 and cell.find(".//a") is None


def _is_emphasised(cell: Any, label: str) -> bool:
    if cell.tag == "th" or cell.getparent().getparent().tag == "thead":
        return True
    bold = cell.xpath("string(.//*[self::b or self::strong or contains(@style, 'bold')])")
    return len(tidy(bold)) >= 0.5 * len(label)


def _is_header(row: list[Any], labels: dict[Any, str]) -> bool:
    if any(labels[cell].count(" ") >= _MAX_LABEL_WORDS for cell in row):
        return False
    emphasised = [_is_emphasised(cell, labels[cell]) for cell in row]
    if emphasised[0]:
        return all(emphasised)
    return are_column_names([tidy(cell.text_content()) for cell in row])


def are_column_names(texts: list[str]) -> bool:
    """Whether a first row that is set like the others is a header all the same."""
    limit = _PLAIN_LABEL_WORDS * (1 if len(texts) == 2 else 2)
    return all(text.count(" ") < limit and not text.endswith((".", ":")) for text in texts)


def _span(cell: Any, way: str) -> int:
    value = cell.get(f"{way}span", "").strip()
    return min(max(int(value), 1), _MAX_COLUMNS) if value.isdecimal() and len(value) < 6 else 1


def _places(grid: list[list[Any]]) -> dict[Any, int]:
    """The column at which each cell starts, counting the cells that span down from above."""
    taken_until: dict[int, int] = {}
    places = {}
    for index, row in enumerate(grid):
        place = 0
        for cell in row:
            while taken_until.get(place, 0) > index:
                place += 1
            places[cell] = place
            place += _span(cell, "col")
            for column in range(places[cell], min(place, _MAX_COLUMNS)):
                taken_until[column] = index + _span(cell, "row")
    return places
