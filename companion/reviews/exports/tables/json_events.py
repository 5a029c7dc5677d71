"""JSON as a stream of values, so that a file need not fit in memory."""

import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

import ijson

from companion.core.errors import CompanionError
from companion.core.text import decode
from companion.reviews.exports.tables.table import MAX_LINE_CHARACTERS

MAX_DEPTH = 32

Event = tuple[str, Any]
Path = tuple[str | None, ...]  # the keys that lead to a value, with None for a place in a list

_CHUNK = 1 << 16
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_WHOLE_TOKENS = re.compile(rf'(?:{_STRING}|[^"]*?[,:\[\]{{}}\s])*+', re.DOTALL)
_NOT_A_NUMBER = re.compile(rf"({_STRING})|NaN|-?Infinity", re.DOTALL)
_STARTS, _ENDS = ("start_map", "start_array"), ("end_map", "end_array")


class _Lines:
    """Feeds ijson a line at a time, so that an error has a line. Python's NaN becomes null."""

    def __init__(self, text: IO[str]) -> None:
        self._text = text
        self._held = ""  # the start of a token that the last chunk of a long line cut in two
        self._lines_ended = 0
        self.line = 1

    def read(self, size: int) -> bytes:
        while size and (chunk := self._text.readline(_CHUNK)):
            self.line = self._lines_ended + 1
            piece, self._held = self._held + chunk, ""
            if chunk[-1] in "\r\n":
                self._lines_ended += 1
            else:
                whole = _WHOLE_TOKENS.match(piece)
                end = whole.end() if whole else 0
                piece, self._held = piece[:end], piece[end:]
            if len(self._held) > MAX_LINE_CHARACTERS:
                raise ValueError(f"a text of over {MAX_LINE_CHARACTERS:,} characters")
            if "NaN" in piece or "Infinity" in piece:
                piece = _NOT_A_NUMBER.sub(lambda found: found[1] or "null", piece)
            if piece:
                return piece.encode()
        rest, self._held = self._held, ""
        return rest.encode()


def json_events(text: IO[str]) -> Iterator[Event]:
    """The file's values as the items of one list, as JSON Lines has many."""
    lines, depth = _Lines(text), 0
    yield "start_array", None
    try:
        for event in ijson.basic_parse(lines, multiple_values=True):
            depth += (event[0] in _STARTS) - (event[0] in _ENDS)
            if depth > MAX_DEPTH:
                raise CompanionError("It is nested too deeply to be an export. Check the file.")
            yield event
    except (ijson.JSONError, ValueError, ArithmeticError) as error:
        cause = error.args[0] if isinstance(error, ijson.JSONError) else str(error)
        first_line = (decode(cause) if isinstance(cause, bytes) else cause).partition("\n")[0]
        raise CompanionError(
            f"It is broken JSON at line {lines.line} ({first_line.rstrip('. ')}). "
            "Export the reviews again."
        ) from None
    yield "end_array", None


def built(events: Iterable[Event]) -> Any:
    """The value of these events. Where they stop early, it is the part that they reach."""
    builder = ijson.ObjectBuilder()
    for event in events:
        builder.event(*event)
    return builder.value


def values_at(events: Iterator[Event], depth: int) -> Iterator[tuple[Path, Any]]:
    """Each value that lies inside exactly this many lists and objects."""
    path: list[str | None] = []
    for name, value in events:
        if name == "map_key":
            path[-1] = value
        elif name in _ENDS:
            path.pop()
        elif len(path) == depth:
            yield tuple(path), built(_whole((name, value), events)) if name in _STARTS else value
        elif name in _STARTS:
            path.append(None)


def _whole(start: Event, events: Iterator[Event]) -> Iterator[Event]:
    yield start
    depth = 1
    for event in events:
        yield event
        depth += (event[0] in _STARTS) - (event[0] in _ENDS)
        if not depth:
            return
