"""A TOML file cut at its `[[tables]]`, as tomllib gives no line numbers and stops at a fault."""

import re
import tomllib
from typing import Any, NamedTuple

_HEADER = re.compile(r"\s*\[\[")
_KEY = re.compile(r"\s*[\"']?(\w+)[\"']?\s*=")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


class TableError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.line, self.cause = line, cause


class Table(NamedTuple):
    first_line: int
    lines: list[str]

    def key_lines(self) -> dict[str, int]:
        """Works on a table that does not parse, too."""
        matches = enumerate(map(_KEY.match, self.lines), self.first_line)
        return {match[1]: line for line, match in matches if match}

    def error(self, cause: str, key: str = "") -> TableError:
        return TableError(self.key_lines().get(key, self.first_line), cause)

    def parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads("\n".join(self.lines))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            place = _PLACE.search(str(error))
            line = int(place[1]) if place and place[1] else len(self.lines)
            cause = _PLACE.sub("", str(error))
            raise TableError(self.first_line + line - 1, cause[:1].lower() + cause[1:]) from None


def tables_in(text: str) -> list[Table]:
    """The first holds whatever stands before the first header."""
    tables = [Table(1, [])]
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if _HEADER.match(line):
            tables.append(Table(number, []))
        tables[-1].lines.append(line)
    return tables
