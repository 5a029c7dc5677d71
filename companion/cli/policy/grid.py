"""A table of many narrow columns. Each heading has a line of its own, so that none is cut.

It is laid out here, as rich's tables take seconds over thousands of cells.
"""

from collections.abc import Iterator, Mapping, Sequence

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment, Segments
from rich.style import Style

from companion.cli.output import results

Mark = tuple[str, str]  # a cell's text and style

_ROWS_UNDER_A_HEADER = 50
_NARROWEST_NAMES = 22  # the headings stand above the names, and need this room
_DIM = Style(dim=True)


def print_grid(
    names: Sequence[str], columns: Mapping[str, Sequence[Mark]], *, cell_width: int
) -> None:
    """Long names are shortened. Columns that still do not fit go into a further table."""
    room = min(max(map(cell_len, names)) + 2, results.width - cell_width * len(columns))
    name_width, labels = max(room, _NARROWEST_NAMES), list(columns)
    count = max(1, (results.width - name_width) // cell_width)
    for start in range(0, len(labels), count):
        part = {label: columns[label] for label in labels[start : start + count]}
        results.print(Segments(_segments(names, part, name_width, cell_width)), crop=False)


def _segments(
    names: Sequence[str], columns: Mapping[str, Sequence[Mark]], name_width: int, cell_width: int
) -> Iterator[Segment]:
    for index, name in enumerate(names):
        if index % _ROWS_UNDER_A_HEADER == 0:
            yield Segment.line()
            for steps, label in enumerate(reversed(list(columns))):
                yield Segment(label.rjust(name_width + cell_width * (len(columns) - steps - 1) - 1))
                yield Segment(" ┐" + "│".rjust(cell_width) * steps, _DIM)
                yield Segment.line()
        yield Segment(set_cell_size(_shortened(name, name_width - 2), name_width))
        for marks in columns.values():
            text, style = marks[index]
            yield Segment(text.ljust(cell_width), Style.parse(style) if style else None)
        yield Segment.line()
    yield Segment.line()


def _shortened(name: str, width: int) -> str:
    """A path is told by its end, and a package by both ends."""
    name = " ".join(name.split())
    if len(name) <= width:
        return name
    head = 0 if "/" in name or "\\" in name else width * 2 // 3
    return f"{name[:head]}…{name[head - width + 1 :]}"
