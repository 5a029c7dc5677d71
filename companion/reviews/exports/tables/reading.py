"""Opening an export by what it holds, whatever its name says."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from bs4.dammit import EncodingDetector

from companion.core.errors import CompanionError
from companion.core.text import encoding_of
from companion.files.formats import binary_format
from companion.reviews.exports.tables.delimited import csv_table
from companion.reviews.exports.tables.json_layouts import json_table
from companion.reviews.exports.tables.table import Judge, Table

_NOT_ASCII = bytes(range(128, 256))
_JSON_AFTER_A_LINE = re.compile(r"(?:```|//|#).*\n\s*[\[{]")
_OLD_OFFICE_FILE = b"\xd0\xcf\x11\xe0"
_ADVICE = {
    "xls": "an old or password-protected Excel workbook. Save it as .xlsx or CSV, with no password",
    "ods": "an OpenDocument spreadsheet. Save it as .xlsx or CSV",
    "gz": "compressed. Unpack it with gunzip",
}


@contextmanager
def read_table(file: IO[bytes], judge: Judge, sheet: str | None = None) -> Iterator[Table]:
    head = file.read(8192)
    body, marked = EncodingDetector.strip_byte_order_mark(head)
    kind = None if marked else "xls" if head.startswith(_OLD_OFFICE_FILE) else binary_format(head)
    if kind in ("xlsx", "zip"):
        from companion.reviews.exports.tables.workbook import workbook_table  # slow to load

        with workbook_table(file, judge, sheet) as table:
            yield table
        return
    if kind in _ADVICE:
        raise CompanionError(f"It is {_ADVICE[kind]}.")
    if kind or (not marked and b"\0" in body and b"\n" not in body):
        raise CompanionError("It is not a text file. Give a CSV, JSON or Excel export.")
    encoding = marked or encoding_of(_first_not_ascii(file))
    file.seek(len(head) - len(body))
    first = body.decode(encoding, "replace").lstrip()
    if not first:
        raise CompanionError("It is empty. Export the reviews again.")
    if _JSON_AFTER_A_LINE.match(first):
        raise CompanionError("It is JSON after a comment or a code fence. Delete those lines.")
    with io.TextIOWrapper(file, encoding, "replace", newline="") as text:
        yield json_table(text, judge) if first[0] in "[{" else csv_table(text, judge)


def _first_not_ascii(file: IO[bytes]) -> bytes:
    """A sample that shows the file's encoding, as plain ASCII fits them all."""
    file.seek(0)
    while chunk := file.read(1 << 16):
        if not chunk.isascii():
            sample = chunk + file.read(1024)
            return sample.rstrip(_NOT_ASCII) if file.read(1) else sample  # cut no character in two
    return b"ASCII"
