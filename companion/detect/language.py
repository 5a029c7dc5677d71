"""Whether a screen is in a language other than English."""

from collections.abc import Sequence

from companion.core.language import is_foreign
from companion.core.screen import Line

LEGIBLE = 0.75  # OCR's confidence; it stays below this on scripts that it does not know


def is_foreign_screen(texts: Sequence[str], lines: Sequence[Line]) -> bool:
    """Lines that OCR cannot read count as foreign where they outweigh the words that it can."""
    written = " ".join(
        dict.fromkeys([*texts, *(line.text for line in lines if line.confidence >= LEGIBLE)])
    )
    garbled = sum(
        line.confidence < LEGIBLE and line.box.width > 3 * line.box.height for line in lines
    )
    words = sum(word.isalpha() for word in written.split())
    return is_foreign(written) or (garbled >= 2 and garbled > 0.5 * words)
