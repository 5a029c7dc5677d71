"""Joins what a screen asks for with what is known about it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.note import Note, NoteStatus, Opinions
from companion.core.policy import Policy, Quote, Stance
from companion.policy.views.relevance import for_screen

QUOTES_ON_A_CARD = 3


def notes_for(
    contexts: Sequence[Context],
    policy: Policy | None,
    opinions: Mapping[DataType, Opinions] = MappingProxyType({}),
    permissions: Mapping[DataType, str] = MappingProxyType({}),
) -> list[Note]:
    """A note for each type on the screen, from the top of the screen down."""
    words: dict[DataType, list[str]] = {}
    for context in sorted(contexts, key=lambda context: (context.box.top, context.box.left)):
        words.setdefault(context.type, []).append(context.text)
    notes = []
    for data_type, texts in words.items():
        quotes = policy.reading.types.get(data_type, []) if policy else []
        notes.append(
            Note(
                data_type,
                status_of(quotes) if policy else NoteStatus.NO_POLICY,
                tuple(for_screen(quotes, texts)[:QUOTES_ON_A_CARD]),
                opinions.get(data_type),
                permissions.get(data_type),
            )
        )
    return notes


def status_of(quotes: Sequence[Quote]) -> NoteStatus:
    if not quotes:
        return NoteStatus.SILENT
    only_denials = all(quote.stance is Stance.DENIAL for quote in quotes)
    return NoteStatus.DENIED if only_denials else NoteStatus.DISCLOSED
