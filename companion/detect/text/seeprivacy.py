"""The SeePrivacy paper's question for an LLM, and its keywords for each type."""

import re
from functools import cache
from pathlib import Path

from companion.core.datatypes import DataType
from companion.files.rules import Rules, load_rules


class TypeDefinition(Rules, frozen=True):
    title: str
    description: str
    keywords: tuple[str, ...]


class Paper(Rules, frozen=True):
    question: str
    types: dict[DataType, TypeDefinition]


@cache
def paper() -> Paper:
    return load_rules(Path(__file__).with_suffix(".yaml"), Paper)


def keyword_types(text: str) -> tuple[DataType, ...]:
    """The baseline: a type wherever one of its keywords stands as a word."""
    return tuple(
        kind
        for kind, entry in paper().types.items()
        if re.search(rf"\b({'|'.join(map(re.escape, entry.keywords))})s?\b", text, re.IGNORECASE)
    )
