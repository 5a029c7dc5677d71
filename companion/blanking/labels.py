"""Taking values out of a text, and leaving its label."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec.structs import replace

from companion.blanking.fields import is_field
from companion.blanking.sentences import values_in, visible
from companion.blanking.vocabulary import (
    WORD,
    KindSpan,
    is_prose,
    unknown_words,
    without_quantities,
    words,
)
from companion.core.context import Context
from companion.core.screen import Screen

BLANK = "[blanked]"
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
    parts = [
        WORD.sub(lambda word: word[0] if keep(word[0]) else BLANK, part)
        for part in text.split(BLANK)
    ]
    return _BLANKS.sub(BLANK, BLANK.join(parts))


def only_wording(text: str, also: Iterable[str] = ()) -> str:
    """The text with nothing left but labels, everyday words and those in `also`."""
    unknown = set(unknown_words(text.replace(BLANK, " "))) - set(also)
    return keeping_words(text, lambda word: word.lower() not in unknown)


def only_checkable(text: str, shown: Collection[str]) -> str:
    """For a text that is not drawn, such as a picture's description. Beyond everyday words and
    those that the screen shows, only the small words of a phrase stay."""
    small = re.findall(r"(?<!\S)[a-z]+(?![^\s,.?!])", text) if not text.islower() else []
    return only_wording(text, [*shown, *small])


def labels_only(contexts: Sequence[Context], screen: Screen) -> tuple[Context, ...]:
    """Marks that are safe to print. Too little of a live screen is read to tell every value by its
    neighbours, so a word stays only if it is known to be the app's own."""
    hints = [node.hint for node in screen.nodes if is_field(node)]
    own = [word for text in (screen.app or "", *hints) for word in words(text) if word.isalpha()]
    cleaned = []
    for context in contexts:
        text = visible(context.text)
        text = without_spans(text, values_in(text))
        # In a sentence, a word in small letters is no name and no code.
        small = re.findall(r"\b[a-z]+\b", without_quantities(text)) if is_prose(text) else []
        cleaned.append(replace(context, text=only_wording(text, [*own, *small])))
    return tuple(cleaned)
