"""A chat, known by the box for a new message under it."""

from collections.abc import Sequence

from companion.blanking.fields import is_field
from companion.blanking.languages import pattern
from companion.blanking.plain import plain
from companion.blanking.vocabulary import unknown_words, words
from companion.core.geometry import Box
from companion.core.screen import Line, Screen

_COMPOSER, _COMPOSER_HINT, _SEND = pattern("composers"), pattern("composer_hints"), pattern("send")
_LOW, _LOWEST = 0.4, 0.8  # of the screen's height: over a keyboard, and with none
_LONGEST_BUTTON_WORDS = 3


def find_composer(screen: Screen, lines: Sequence[Line]) -> Box | None:
    """A form has a message field too, but among others or higher up."""
    fields = [node for node in screen.nodes if is_field(node) and node.box.area]
    if fields[1:]:
        return None
    for field in fields:
        if field.box.bottom > screen.height * (_LOW if field.focused else _LOWEST):
            inside = [line.text for line in lines if line.box.share_inside(field.box) > 0.5]
            said = map(_bare, (field.hint, field.text, field.description, *inside))
            if any(_COMPOSER.fullmatch(text) or _COMPOSER_HINT.fullmatch(text) for text in said):
                return field.box
            if _has_send_button(screen, field.box):
                return field.box
    low = (line for line in lines if line.box.top > screen.height * _LOW and not fields)
    return next((line.box for line in low if _COMPOSER.fullmatch(_bare(line.text))), None)


def is_said(text: Line, composer: Box) -> bool:
    """Whether a text may be a message or who sent it, and is not a time or a button."""
    is_own = unknown_words(text.text) or len(words(text.text)) > _LONGEST_BUTTON_WORDS
    return text.box.center[1] < composer.top and bool(is_own)


def _has_send_button(screen: Screen, field: Box) -> bool:
    return any(
        field.top < node.box.center[1] < field.bottom
        and _SEND.fullmatch(_bare(node.text or node.description))
        for node in screen.nodes
    )


def _bare(text: str) -> str:
    return plain(text).text.strip(" .…+")
