"""Whether a screen is in a language other than English."""

import re
from collections.abc import Sequence

from companion.core.screen import Line
from companion.detect.wording import FOREIGN_WORD
from companion.inference.encoder import shared_encoder

LEGIBLE = 0.75  # OCR's confidence; it stays below this on scripts that it does not know

_WORDS = re.compile(r"[^\W\d_]{2,}")
_ADDRESSES = re.compile(r"\S+[@./]\w\S*")
_MAX_WORDS = 300


def is_foreign(texts: Sequence[str], lines: Sequence[Line]) -> bool:
    """Names and brands are in no dictionary, so unknown words alone prove nothing: there must be
    words that are plainly foreign, and few that are plainly English."""
    legible = [line.text for line in lines if line.confidence >= LEGIBLE]
    written = _ADDRESSES.sub(" ", " ".join([*texts, *legible]).lower())
    words = list(dict.fromkeys(_WORDS.findall(written)))[:_MAX_WORDS]
    foreign = {word for word in words if not word.isascii() or FOREIGN_WORD.fullmatch(word)}
    garbled = sum(
        line.confidence < LEGIBLE and line.box.width > 3 * line.box.height for line in lines
    )
    signs = len(foreign) + garbled
    if signs < 2:
        return False
    # The encoder's vocabulary serves as the dictionary: it keeps English words in one piece.
    encoder = shared_encoder()
    english = sum(len(encoder.token_ids(word)) == 3 for word in words if word not in foreign)
    return english < 0.45 * (len(words) + garbled) and signs > 0.4 * english
