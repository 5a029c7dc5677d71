"""The reader's YAML data, and the regular expressions written in it."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

_REFERENCE = re.compile(r"(?<!\(\?P)<([a-z_]+)>")


@cache
def data(name: str) -> Any:
    return yaml.safe_load((files(__package__) / "data" / f"{name}.yaml").read_bytes())


class Patterns:
    """The patterns of one file in `data/`, compiled when first used.

    A pattern has one alternative a line, each matching whole words of folded text. `<name>`
    stands for the pattern of that name in the same file, or else in words.yaml.
    """

    def __init__(self, file: str) -> None:
        self._file = file
        self._compiled: dict[str, re.Pattern[str]] = {}

    def __getitem__(self, path: str) -> re.Pattern[str]:
        """The pattern at a dotted path. One that the file does not give never matches."""
        if path not in self._compiled:
            *parents, name = path.split(".")
            group = data(self._file)
            for parent in parents:
                group = group.get(parent, {})
            body = self._source(group.get(name, "(?!)"))
            self._compiled[path] = re.compile(rf"(?!\B\w){body}(?!\B\w)")
        return self._compiled[path]

    def has(self, path: str, text: str) -> bool:
        return self[path].search(text) is not None

    def matching(self, group: str, text: str) -> list[str]:
        """The names of a group's patterns that the text holds, in the file's order."""
        return [name for name in data(self._file)[group] if self.has(f"{group}.{name}", text)]

    def _source(self, alternatives: str) -> str:
        def referred(reference: re.Match[str]) -> str:
            return self._source(data(self._file).get(reference[1]) or data("words")[reference[1]])

        return _REFERENCE.sub(referred, f"(?:{'|'.join(alternatives.splitlines())})")


WORDS = Patterns("words")
