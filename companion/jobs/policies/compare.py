"""Many policies side by side. Stored ones are taken as they are, so no model is loaded for them."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

import msgspec

from companion.core.comparison import Comparison, Filters, Order, Row
from companion.core.errors import CompanionError
from companion.core.text import is_package, printable
from companion.files.output import private_folder, whole_file, write_whole
from companion.jobs.policies.reader_id import reader_id
from companion.notes.comparison.rows import row_of, with_trackers
from companion.notes.comparison.table import comparison_of
from companion.notes.comparison.words import page_words
from companion.store.policies import PolicyStore
from companion.store.scans import ScanStore


class Failure(msgspec.Struct, frozen=True):
    name: str
    is_stored: bool
    error: str


class Compared(msgspec.Struct, frozen=True):
    comparison: Comparison
    failures: list[Failure]


def compare_policies(
    db: sqlite3.Connection,
    names: Sequence[str] = (),
    filters: Filters | None = None,
    order: Order = Order.CONCERN,
) -> Compared:
    """`names` are stored packages, files or addresses. With none, every stored app is compared."""
    store = PolicyStore(db)
    stored, outdated = set(store.packages()), store.read_by_others(reader_id())
    if not (names or stored):
        raise CompanionError(
            "No policy is stored yet. Run `companion policy sync`, or name some policies' files."
        )
    rows, failures = [], []
    for name in dict.fromkeys(names or sorted(stored)):
        try:
            if name in stored:
                reading = store.required(name).reading
                row = row_of(name, reading, is_stored=True, is_outdated=name in outdated)
                scan = ScanStore(db).scan(name)
                rows.append(with_trackers(row, scan, store.blocks(name)) if scan else row)
            else:
                rows.append(_read_row(name))
        except CompanionError as error:
            failures.append(Failure(printable(name), name in stored, printable(str(error))))
    return Compared(comparison_of(rows, filters or Filters(), order), failures)


def write_comparison(comparison: Comparison, folder: Path) -> list[Path]:
    """The page, then the spreadsheets of answers and of quotes."""
    from companion.render.comparison.page import comparison_page
    from companion.render.comparison.sheets import write_answers_csv, write_quotes_csv

    private_folder(folder)
    page, *sheets = (folder / f"compare{end}" for end in (".html", ".csv", "-quotes.csv"))
    write_whole(page, comparison_page(comparison, page_words(comparison)))
    for path, write in zip(sheets, (write_answers_csv, write_quotes_csv), strict=True):
        with whole_file(path) as file:
            write(file, comparison)
    return [page, *sheets]


def _read_row(name: str) -> Row:
    if is_package(name) and not Path(name).exists():  # "policy.html" is a valid package name
        raise CompanionError(
            f"{name} is neither a stored app nor a file. "
            f"Check the path, or run: companion policy add {name}"
        )
    from companion.jobs.policies.read import load_policy

    return row_of(printable(name), load_policy(name).reading, is_stored=False)
