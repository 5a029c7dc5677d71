"""Gives clues their data types, from the text classifier."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Protocol

from companion.core.datatypes import DataType
from companion.detect.clues import Clue
from companion.detect.wording import OWN_EMAIL, SIGN_IN_METHOD, listed_requests


class Typer(Protocol):
    def types(self, texts: Sequence[str], *, hurry: bool = False) -> list[list[DataType]]: ...

    def warm_up(self) -> None: ...


def with_types(clues: Sequence[Clue], typer: Typer, hurry: bool) -> list[Clue]:
    texts = list(dict.fromkeys(text for clue in clues for text in clue.wordings))
    found = dict(zip(texts, map(_specific, texts, typer.types(texts, hurry=hurry)), strict=True))
    for text in texts:
        if found[text] and (requests := listed_requests(text)):
            found[text] = tuple(
                dict.fromkeys(chain(found[text], *typer.types(requests, hurry=hurry)))
            )
    return [
        replace(clue, types=next((found[text] for text in clue.wordings if found[text]), ()))
        for clue in clues
    ]


def _specific(text: str, types: list[DataType]) -> tuple[DataType, ...]:
    if OWN_EMAIL.fullmatch(text):
        return (DataType.EMAIL,)
    if len(types) > 1 and SIGN_IN_METHOD.search(text):
        return tuple(kind for kind in types if kind is not DataType.PROFILE)
    return tuple(types)
