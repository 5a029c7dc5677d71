"""Joins what a screen asks for with what is known about it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.note import Note, NoteStatus, Opinions, PermissionLine, Phrase, Tone, status_of
from companion.core.policy import Policy, PolicyReading
from companion.notes.cards.answers import answer_line
from companion.policy.views.relevance import for_screen

QUOTES_ON_A_CARD = 3


def notes_for(
    contexts: Sequence[Context],
    policy: Policy | None,
    opinions: Mapping[DataType, Opinions] = MappingProxyType({}),
    permissions: Mapping[DataType, PermissionLine] = MappingProxyType({}),
) -> list[Note]:
    """A note for each type on the screen, from the top of the screen down."""
    words: dict[DataType, list[str]] = {}
    for context in sorted(contexts, key=lambda context: (context.box.top, context.box.left)):
        words.setdefault(context.type, []).append(context.text)
    notes = []
    for kind, texts in words.items():
        permission = permissions.get(kind)
        note = Note(
            kind,
            NoteStatus.NO_POLICY,
            reviews=opinions.get(kind),
            permission=permission.text if permission else None,
            revocable=bool(permission and permission.granted),
        )
        notes.append(_with_policy(note, policy.reading, texts) if policy else note)
    return notes


def _with_policy(note: Note, reading: PolicyReading, screen_texts: Sequence[str]) -> Note:
    """Of the quotes that could back an answer, the one that best fits the screen does."""
    quotes = for_screen(reading.types.get(note.type, []), screen_texts)
    reordered = replace(reading, types={**reading.types, note.type: quotes})
    status, answers = status_of(quotes), answer_line(note.type, reordered)
    if note.revocable and status is not NoteStatus.DISCLOSED:
        answers = tuple(map(_without_reassurance, answers))
    return replace(note, status=status, quotes=tuple(quotes[:QUOTES_ON_A_CARD]), answers=answers)


def _without_reassurance(phrase: Phrase) -> Phrase:
    """A denial is no comfort from an app that holds the permission."""
    return replace(phrase, tone=Tone.NEUTRAL) if phrase.tone is Tone.REASSURING else phrase
