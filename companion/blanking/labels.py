"""Taking values out of a text, and leaving its label."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec.structs import replace

from companion.blanking.fields import is_field
from companion.blanking.kinds import Kind, KindSpan
from companion.blanking.plain import plain
from companion.blanking.sentences import values_in, visible
from companion.blanking.values import Values, find_values
from companion.blanking.vocabulary import (
    WORD,
    is_hint,
    is_instruction,
    is_prose,
    label_kind,
    unknown_words,
    without_quantities,
    words,
)
from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.screen import Screen

BLANK = "[blanked]"
# A text of these types may be private with no name or number in it: a dose, a chat, a search.
_FREE_TEXT_TYPES = frozenset(
    map(DataType, ("health", "messages", "calendar", "files", "demographics", "activity"))
)
_LONGEST_LABEL_WORDS = 4
_NUMBER = re.compile(r"\d[\d.,:/]{0,20}(?: ?[A-Za-z]{1,4}\b)?")  # with its unit
_BLANKS = re.compile(rf"{re.escape(BLANK)}(?:[^\w\[]{{0,3}}{re.escape(BLANK)})+")


def without_spans(text: str, spans: Iterable[KindSpan]) -> str:
    pieces, done = [], 0
    for _, start, end in sorted(spans, key=lambda span: span.start):
        if start >= done:
            pieces += [text[done:start], BLANK]
        done = max(done, end)
    return _BLANKS.sub(BLANK, "".join(pieces) + text[done:])


def keeping_words(text: str, keep: Callable[[str], bool]) -> str:
    """The text with each word blanked that `keep` does not vouch for."""
    parts = []
    for part in text.split(BLANK):
        read = plain(part)
        lost = (word.span() for word in WORD.finditer(read.text) if not keep(word[0]))
        parts.append(
            without_spans(part, (KindSpan(Kind.TYPED, *read.original(*at)) for at in lost))
        )
    return _BLANKS.sub(BLANK, BLANK.join(parts))


def only_wording(text: str, also: Iterable[str] = ()) -> str:
    """The text with nothing left but labels, everyday words and those in `also`."""
    unknown = set(unknown_words(text.replace(BLANK, " "))) - set(also)
    return keeping_words(text, lambda word: word.lower() not in unknown)


def only_checkable(text: str, shown: Collection[str]) -> str:
    """For a text that is not drawn, such as a picture's description. Beyond everyday words and
    those that the screen shows, only the small words of a phrase stay."""
    small = (
        re.findall(r"(?<!\S)[a-z]+(?![^\s,.?!])", plain(text).text) if not text.islower() else []
    )
    return only_wording(text, [*shown, *small])


def labels_only(contexts: Sequence[Context], screen: Screen) -> tuple[Context, ...]:
    """Marks that are safe to print. Too little of a live screen is read to tell every value by its
    neighbours, so a word stays only if it is known to be the app's own."""
    hints = [node.hint for node in screen.nodes if is_field(node)]
    own = [word for text in (screen.app or "", *hints) for word in words(text) if word.isalpha()]
    # Reading the whole tree takes time, and a screen of bare labels needs none of it.
    may_hold_value = not all(is_hint(context.text) for context in contexts)
    values = find_values(screen) if may_hold_value else Values([], {}, [])
    return tuple(
        replace(context, text=_label_of(context, own, values.words_at(context.box)))
        for context in contexts
    )


def _label_of(context: Context, own: Sequence[str], hidden: Collection[str]) -> str:
    """`own` are the app's words, and `hidden` those that a saved screen would lose there."""
    text = visible(context.text)
    text = without_spans(text, values_in(text))
    is_free_text = context.field or (context.type in _FREE_TEXT_TYPES and not context.asks)
    small = []
    if is_prose(text) and not is_free_text:  # a word in small letters is then no name and no code
        small = re.findall(r"\b[a-z]+\b", without_quantities(plain(text).text))
    text = keeping_words(
        only_wording(text, [*own, *small]), lambda word: word.lower() not in hidden
    )
    if is_free_text or context.type in _FREE_TEXT_TYPES:
        text = without_spans(
            text, (KindSpan(Kind.TYPED, *n.span()) for n in _NUMBER.finditer(text))
        )
    is_sentence = len(words(text)) > _LONGEST_LABEL_WORDS and not is_instruction(text)
    if is_free_text and is_sentence and not label_kind(text):
        return keeping_words(text, lambda word: word.lower() in own)
    return text
