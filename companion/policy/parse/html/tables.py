"""Telling data tables from layout tables, and naming each cell's column."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import count
from typing import Any, NamedTuple

from companion.policy.parse import phrases
from companion.policy.parse.columns import PLAIN_LABEL_WORDS, are_column_names
from companion.policy.parse.passage import tidy

_MAX_COLUMNS = 50
_MAX_LABEL_WORDS = 25
_BREAK = "\u2029"  # white space to everything else


class CellPosition(NamedTuple):
    column: str | None
    row: int
    is_header: bool = False


def table_cells(root: Any) -> dict[Any, CellPosition]:
    """The cells of data tables. Titles, notes and tables that lay out a page are left to flow."""
    row_numbers = count(1)
    return {
        element: cell
        for table in list(root.iter("table"))
        if table.get("role") != "presentation" and not _holds_a_page(table)
        for element, cell in _cells(table, row_numbers)
    }


def _holds_a_page(table: Any) -> bool:
    return next(table.iterdescendants("table", "h1"), None) is not None


def _cells(table: Any, row_numbers: Iterator[int]) -> Iterator[tuple[Any, CellPosition]]:
    if _has_data_across_top(_grid(table)):
        _transpose(table)
    _repeat_spanning_cells(_grid(table))
    grid = _grid(table)
    labels = {cell: _first_line(cell) for row in grid for cell in row}
    places = _places(grid)
    rows = [[cell for cell in row if labels[cell]] for row in grid]
    header = _header_rows(rows, labels, places)
    columns: dict[int, str] = {}
    for row in filter(None, rows):
        number = next(row_numbers)
        if row in header:
            for cell in row:
                for place in range(places[cell], places[cell] + _span(cell, "col")):
                    columns[place] = ": ".join(filter(None, (columns.get(place), labels[cell])))
                yield cell, CellPosition(None, number, is_header=True)
        elif columns and (len(row) > 1 or _span(row[0], "col") == 1):
            yield from ((cell, CellPosition(columns.get(places[cell]), number)) for cell in row)
        elif any(cell.get("data-label") for cell in row):  # CSS shows it in place of a header
            yield from (
                (c, CellPosition(tidy(c.get("data-label", "")) or None, number)) for c in row
            )
        elif len(row) > 1 and _is_row_label(row[0]):
            # With no header row, a row's first cell names what the others describe.
            yield row[0], CellPosition(None, number)
            yield from ((cell, CellPosition(labels[row[0]], number)) for cell in row[1:])


def _grid(table: Any) -> list[list[Any]]:
    return [list(row.iter("td", "th")) for row in table.iter("tr")]


def _text(cell: Any) -> str:
    return tidy(cell.text_content())


def _is_answer(cell: Any) -> bool:
    return phrases.ANSWERS.match(_text(cell)) is not None


def _header_rows(
    rows: list[list[Any]], labels: dict[Any, str], places: dict[Any, int]
) -> list[list[Any]]:
    """The row that names the columns, and the next where it divides a name that spans several."""
    start = next((n for n, row in enumerate(rows) if row and places[row[-1]] > 0), len(rows))
    if len(rows) < start + 2:
        return []
    first, second = rows[start : start + 2]
    if not second or not _is_header(first, labels):
        return []
    is_divided = any(_span(cell, "col") > 1 for cell in first) and len(second) > 1
    if is_divided and all(_is_emphasised(cell, labels[cell]) for cell in second):
        return [first, second]
    return [first]


def _has_data_across_top(grid: list[list[Any]]) -> bool:
    """Whether each column is a kind of data, and each row says one thing about them all."""
    if len(grid) < 2 or len(grid[0]) < 2 or any(len(row) != len(grid[0]) for row in grid):
        return False
    if any(_span(cell, way) > 1 for row in grid for cell in row for way in ("col", "row")):
        return False
    top, side = [_text(cell) for cell in grid[0][1:]], [_text(row[0]) for row in grid[1:]]
    if any(name.count(" ") >= 2 * PLAIN_LABEL_WORDS for name in top + side):
        return False
    if any(map(_is_answer, grid[0][1:])) and not any(map(phrases.DATA_NAMES.search, top)):
        return False

    def share(names: list[str], kind: Any, but: Any) -> float:
        return sum(bool(kind.search(name) and not but.search(name)) for name in names) / len(names)

    data, attribute = phrases.DATA_NAMES, phrases.ATTRIBUTE_NAMES
    if any(map(data.search, side)) and share(side, attribute, data) <= 0.5:
        return False
    has_answers = any(_is_answer(cell) for row in grid[1:] for cell in row[1:])
    side_describes = share(side, attribute, data) > 0.5 and not any(map(attribute.search, top))
    top_is_data = share(top, data, attribute) >= 0.5
    return (side_describes and (has_answers or top_is_data)) or (has_answers and top_is_data)


def _transpose(table: Any) -> None:
    grid = _grid(table)
    old_rows = list(table.iter("tr"))
    for number, cells in enumerate(zip(*grid, strict=True)):
        table.append(row := table.makeelement("tr"))
        for cell in cells:
            cell.tag = "td" if number else "th"
            row.append(cell)
    for row in old_rows:
        row.getparent().remove(row)


def _repeat_spanning_cells(grid: list[list[Any]]) -> None:
    """A yes or a no needs its subject in its own row, so copy down whichever of them spans rows."""
    places = _places(grid)
    spanning = [(n, cell) for n, row in enumerate(grid) for cell in row if _span(cell, "row") > 1]
    for number, cell in spanning:
        below = grid[number + 1 : number + _span(cell, "row")]
        is_subject = places[cell] == 0 and any(_is_answer(one) for row in below for one in row)
        is_small = len(cell.text_content()) < 300 and len(list(cell.iter())) < 20
        if is_small and all(below) and (is_subject or _is_answer(cell)):
            del cell.attrib["rowspan"]
            for row in below:
                copy = deepcopy(cell)
                following = next((one for one in row if places[one] > places[cell]), None)
                if following is None:
                    row[-1].getparent().append(copy)
                else:
                    following.addprevious(copy)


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
