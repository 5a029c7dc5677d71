"""Opening a file that the user named."""

import hashlib
from io import BufferedReader
from pathlib import Path

from companion.core.errors import CompanionError


def open_input(path: Path) -> BufferedReader:
    if path.is_dir():
        raise CompanionError(f"{path} is a folder. Give the file itself.")
    try:
        return path.open("rb")
    except OSError as error:
        raise CompanionError(f"{path} cannot be read ({error.strerror}). Check the path.") from None


def read_input(path: Path, max_bytes: int) -> bytes:
    with open_input(path) as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise CompanionError(
            f"{path} is over {max_bytes >> 20} MB. Check that it is the right file."
        )
    return data


def sha256_of(path: Path) -> str:
    with open_input(path) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
