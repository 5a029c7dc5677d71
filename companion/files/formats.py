"""Recognising files that are not plain text, whatever their names say."""

import re

import filetype

_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")


def binary_format(head: bytes) -> str | None:
    """The usual extension of the format that these first bytes begin, such as "zip" or "pdf"."""
    extension: str | None = filetype.guess_extension(head)
    # Some signatures are plain letters: "BMW privacy policy" begins as a bitmap does.
    return extension if extension in ("pdf", "rtf") or _CONTROL_BYTE.search(head[:64]) else None
