"""Output files: readable by their owner alone, and complete or absent."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO

UNFINISHED = ".part"  # ends the hidden name of a file that is still being written


def private_folder(folder: Path) -> Path:
    """Makes the folder if it is missing. One that exists keeps its permissions."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def free_name(path: Path) -> Path:
    """`x.png`, or else the first of `x-2.png`, `x-3.png`... that names no file."""
    names = (path.with_stem(f"{path.stem}-{copy}") if copy > 1 else path for copy in count(1))
    return next(name for name in names if not os.path.lexists(name))


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """A private file that replaces `path` only once it is complete and on the disk."""
    try:
        handle, name = tempfile.mkstemp(UNFINISHED, ".", path.parent)
    except OSError as error:
        error.filename = str(path)  # the user has never seen the temporary name
        raise
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    except OSError as error:
        if error.errno and error.filename in (None, name):
            error.filename = str(path)
        raise
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder, and journals the rename itself
        parent = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(parent)
        finally:
            os.close(parent)


def write_whole(path: Path, content: str | bytes) -> None:
    """`whole_file` for content that is already in memory. Text is written as UTF-8."""
    with whole_file(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)
