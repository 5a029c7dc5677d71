"""The labelled cases, which no model or threshold may learn from."""

from pathlib import Path
from typing import TypeVar

from companion.files.rules import load_rules

CASES = Path(__file__).parent

Shape = TypeVar("Shape")


def load(name: str, shape: type[Shape]) -> Shape:
    """A YAML file of this folder, checked against the type that it should have."""
    return load_rules(CASES / name, shape)
