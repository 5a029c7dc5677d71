"""CSV files that open cleanly in a spreadsheet, where no text runs as a formula."""

import codecs
import csv
from collections.abc import Iterable, Sequence
from typing import IO

from companion.core.text import printable, spreadsheet_cell


def write_csv(file: IO[bytes], header: str, rows: Iterable[Sequence[object]]) -> None:
    # Excel takes a file with no byte-order mark for the machine's legacy encoding.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
    columns = header.split()
    writer.writerow(columns)
    for row in rows:
        cells = [spreadsheet_cell(printable(c)) if isinstance(c, str) else c for c in row]
        writer.writerow(cells + [None] * (len(columns) - len(cells)))
