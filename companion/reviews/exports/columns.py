"""Which column of an export holds what. Columns that are not named here are never read."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import asdict

from companion.core.errors import CompanionError
from companion.files.rules import Rules, load_rules

Columns = dict[str, int]  # from a role in columns.yaml to a position in the header

_MAX_LISTED = 20


class _UsualNames(Rules, frozen=True):
    text: list[str]
    title: list[str]
    rating: list[str]
    date: list[str]
    id: list[str]
    package: list[str]


class ColumnFinder:
    def __init__(self, chosen: Mapping[str, str]) -> None:
        """`chosen` holds the user's own column names, by role."""
        self._chosen = chosen
        self._names = _usual_names() | {role: [_bare(name)] for role, name in chosen.items()}

    def find(self, header: Sequence[str]) -> Columns:
        bare = [_bare(name) for name in header]
        taken = {_bare(name) for name in self._chosen.values()}
        columns = {}
        for role, names in self._names.items():
            free = (name for name in names if role in self._chosen or name not in taken)
            if found := next((name for name in free if name in bare), None):
                columns[role] = bare.index(found)
        return columns

    def required(self, header: Sequence[str]) -> Columns:
        columns = self.find(header)
        for role in ("text", *self._chosen):
            if role not in columns:
                named = f' named "{self._chosen[role]}"' if role in self._chosen else ""
                listed = ", ".join(name[:40] for name in header[:_MAX_LISTED])
                raise CompanionError(
                    f"It has no {role} column{named}; its columns are: {listed}. "
                    f"Name the right one with --{role}-column."
                )
        return columns


def _bare(name: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", name[:200].casefold()) or name.strip()


@cache
def _usual_names() -> dict[str, list[str]]:
    return asdict(load_rules(Path(__file__).with_suffix(".yaml"), _UsualNames))
