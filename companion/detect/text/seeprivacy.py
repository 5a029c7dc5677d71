"""The paper's own question and keywords."""

import re
from functools import cache
from pathlib import Path

import msgspec

from companion.core.datatypes import DataType


class Entry(msgspec.Struct, frozen=True):
    title: str
    description: str
    keywords: tuple[str, ...]


class Paper(msgspec.Struct, frozen=True):
    question: str
    types: dict[DataType, Entry]


@cache
def paper() -> Paper:
    return msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=Paper)


def keyword_types(text: str) -> tuple[DataType, ...]:
    """The baseline: a type wherever one of its keywords stands as a word."""
    return tuple(
        kind
        for kind, entry in paper().types.items()
        if re.search(rf"\b({'|'.join(map(re.escape, entry.keywords))})s?\b", text, re.IGNORECASE)
    )
