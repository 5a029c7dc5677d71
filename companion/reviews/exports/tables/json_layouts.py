"""Finding the reviews in JSON: records at any depth, or the layouts that pandas writes."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, groupby, islice
from typing import IO, Any

from companion.core.errors import CompanionError
from companion.reviews.exports.tables.json_events import Event, Path, built, json_events, values_at
from companion.reviews.exports.tables.table import SAMPLE_ROWS, ExportRow, Judge, Table, sampled

_SEARCHED_EVENTS = 50_000
_MAX_COLUMNS = 300
_MAX_LISTS = 200


def json_table(text: IO[str], judge: Judge) -> Table:
    rest = json_events(text)
    top = list(islice(rest, _SEARCHED_EVENTS))
    events, values = chain(top, rest), built(top)
    root = values[0] if len(values) == 1 and isinstance(values[0], dict) else {}
    if isinstance(root.get("columns"), list) and {"index", "data"} & root.keys():
        return sampled([str(name) for name in root["columns"]], _split_rows(events), "record")
    if root and all(_is_column(one, judge.header_score(list(root)) > 1) for one in root.values()):
        return _transposed(events)
    lists: dict[Path, list[Any]] = defaultdict(list)
    _gather_records(values, (), lists)
    tables = {path: _tabulated(found) for path, found in islice(lists.items(), _MAX_LISTS)}
    if not tables:
        raise CompanionError("It holds no list of reviews. Export the reviews again.")
    place = _best_place(tables, judge)
    header = tables[place][0]
    return sampled(header, _record_rows(events, place, header), "record")


def _best_place(tables: dict[Path, tuple[list[str], list[list[str]]]], judge: Judge) -> Path:
    scores = {place: judge.table_score(*table) for place, table in tables.items()}
    for place, (header, sample) in tables.items():
        # A list inside a review is judged with its key, which may show that it holds replies.
        if place[:-2] in scores and scores[place[:-2]][0] >= scores[place][0]:
            scores[place] = judge.table_score([f"{place[-2]}.{name}" for name in header], sample)
    # An object holds whatever its lists hold, so a tie goes to the outermost list in one.
    return max(tables, key=lambda place: (scores[place], len(place) > 1, -len(place)))


def _flattened(value: Any, name: str = "", cells: dict[str, str] | None = None) -> dict[str, str]:
    """Nested keys joined by dots. Of a list's values for one name, the first counts."""
    cells = {} if cells is None else cells
    if isinstance(value, dict):
        for key, inner in value.items():
            _flattened(inner, f"{name}.{key}" if name else key, cells)
    elif isinstance(value, list):
        for inner in value:
            _flattened(inner, name, cells)
    elif not cells.get(name):
        cells[name] = "" if value is None else str(value)
    return cells


def _gather_records(value: Any, path: Path, lists: dict[Path, list[Any]]) -> None:
    """Records are the objects in a list, or like objects under keys such as ids."""
    if isinstance(value, dict) and not _holds_like_objects(value):
        for key, inner in value.items():
            _gather_records(inner, (*path, key), lists)
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            if isinstance(inner, dict):
                lists[*path, None].append(inner)
            _gather_records(inner, (*path, None), lists)


def _holds_like_objects(value: dict[str, Any]) -> bool:
    if not value or not all(isinstance(inner, dict) for inner in value.values()):
        return False
    if len(value) == 1:
        return any(character.isdigit() for key in value for character in key)
    first, second, *_ = value.values()
    return 2 * len(first.keys() & second.keys()) > len(first) > 1


def _tabulated(records: Sequence[Any]) -> tuple[list[str], list[list[str]]]:
    flat = [_flattened(record) for record in records]
    header = list(dict.fromkeys(chain.from_iterable(flat)))[:_MAX_COLUMNS]
    return header, [[cells.get(name, "") for name in header] for cells in flat[:SAMPLE_ROWS]]


def _record_rows(
    events: Iterator[Event], place: Path, header: Sequence[str]
) -> Iterator[ExportRow]:
    """The records at that place, and like records beside it, as in a list for each country."""
    number, names = 0, set(header)
    for path, value in values_at(events, len(place)):
        if not isinstance(value, dict):
            continue
        cells = _flattened(value)
        is_here = all(step in (None, key) for step, key in zip(place, path, strict=True))
        if is_here or (path[-1] is None and 4 * len(names & cells.keys()) >= 3 * len(names)):
            number += 1
            yield ExportRow(number, [cells.get(name, "") for name in header])


def _split_rows(events: Iterator[Event]) -> Iterator[ExportRow]:
    """{"columns": [...], "data": [[...], ...]}"""
    rows = (row for path, row in values_at(events, 3) if path[1] == "data")
    for number, row in enumerate(rows, 1):
        yield ExportRow(number, [_cell(value) for value in row] if isinstance(row, list) else [])


def _is_column(value: Any, is_named: bool) -> bool:
    """pandas' default is {"text": {"0": ..., "1": ...}, ...}. A list of plain values is one too."""
    if isinstance(value, dict):
        numbered = sum(any(map(str.isdigit, key)) for key in value)
        has_row_labels = is_named or 2 * numbered > len(value) or len(value) > _MAX_COLUMNS
        return has_row_labels and not any(isinstance(inner, dict) for inner in value.values())
    return isinstance(value, list) and not any(isinstance(inner, dict | list) for inner in value)


def _transposed(events: Iterator[Event]) -> Table:
    rows = _transposed_rows(values_at(events, 3))
    return sampled(next(rows).cells, rows, "record")


def _transposed_rows(values: Iterable[tuple[Path, Any]]) -> Iterator[ExportRow]:
    """The header first. The columns wait in a temporary file, so that memory stays flat."""
    header: list[str] = []
    with closing(sqlite3.connect("")) as db:
        db.execute("CREATE TABLE cells (number INTEGER, text TEXT)")
        for name, column in groupby(values, key=lambda found: found[0][1]):
            header.append(name or "")
            cells = enumerate((_cell(value) for _, value in column), 1)
            db.executemany("INSERT INTO cells VALUES (?, ?)", cells)
        yield ExportRow(0, header)
        by_row = db.execute("SELECT number, text FROM cells ORDER BY number, rowid")
        for number, row in groupby(by_row, key=lambda cell: cell[0]):
            texts = [text for _, text in row]
            yield ExportRow(number, texts if len(texts) == len(header) else [])


def _cell(value: Any) -> str:
    return next(iter(_flattened(value).values()), "")
