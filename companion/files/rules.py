"""The one loader for the YAML files of patterns and phrases that ship beside the code."""

from pathlib import Path
from typing import TypeVar

import msgspec

Shape = TypeVar("Shape")


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Subclass it with a field for each name in a file. A mistyped name then fails: in the file
    when it is loaded, and in the code under mypy."""


def load_rules(path: Path, shape: type[Shape]) -> Shape:
    try:
        return msgspec.yaml.decode(path.read_bytes(), type=shape)
    except msgspec.DecodeError as error:
        raise ValueError(f"{path}: {error}") from error
