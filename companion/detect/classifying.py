"""Gives clues their data types, from the text classifier."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Protocol

from companion.core.datatypes import DataType
from companion.detect.clues import Clue
from companion.detect.text.labels import Flag, ScreenLanguage, TextLabel
from companion.detect.wording import OWN_EMAIL, listed_things


class Typer(Protocol):
    def labels(
        self, texts: Sequence[str], language: ScreenLanguage, *, hurry: bool = False
    ) -> list[TextLabel]: ...

    def warm_up(self) -> None: ...


def with_types(
    clues: Sequence[Clue], typer: Typer, language: ScreenLanguage, hurry: bool
) -> list[Clue]:
    texts = list(dict.fromkeys(text for clue in clues for text in clue.wordings))
    found = {}
    for text, label in zip(texts, typer.labels(texts, language, hurry=hurry), strict=True):
        types = _specific(text, label)
        listed = typer.labels(listed_things(text), language, hurry=hurry) if types else []
        if every := tuple(dict.fromkeys(chain(types, *(each.types for each in listed)))):
            found[text] = TextLabel(every, label.flags)
    labels = (next((found[t] for t in clue.wordings if t in found), TextLabel()) for clue in clues)
    return [
        replace(clue, types=label.types, flags=label.flags)
        for clue, label in zip(clues, labels, strict=True)
    ]


def _specific(text: str, label: TextLabel) -> tuple[DataType, ...]:
    """A button such as "Sign in with Facebook" is about its method, and not a profile too."""
    if OWN_EMAIL.fullmatch(text):
        return (DataType.EMAIL,)
    if len(label.types) > 1 and Flag.METHOD in label.flags:
        return tuple(kind for kind in label.types if kind is not DataType.PROFILE)
    return label.types
