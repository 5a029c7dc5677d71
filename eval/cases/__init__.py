"""The labelled cases, which no model or threshold may learn from."""

from pathlib import Path
from typing import TypeVar

import msgspec

CASES = Path(__file__).parent

Shape = TypeVar("Shape")


def load(name: str, shape: type[Shape]) -> Shape:
    """A YAML file of this folder, checked against the type that it should have."""
    return msgspec.yaml.decode((CASES / name).read_bytes(), type=shape)
