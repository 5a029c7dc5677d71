"""Which language a screen is in, and whether it is one that we read."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from companion.core.language import ENGLISH, language_of
from companion.core.screen import Line
from companion.detect.text.labels import ScreenLanguage
from companion.detect.wording import word_count

LEGIBLE = 0.75  # OCR's confidence; it stays below this on scripts that it does not know
# Galician is how the detector often names a few words of Spanish or Portuguese.
_READ = {ENGLISH, "de", "es", "fr", "pt", "gl", "it", "zh", "zh-Hant"}
_LETTER = re.compile(r"[^\W\d_]")
_OTHER_SCRIPT = re.compile(r"[^\W\d_a-zA-Z\u00aa-\u024f\u1e00-\u1eff\u4e00-\u9fff]")
_OTHER_SCRIPT_SHARE = 0.25


class Language(NamedTuple):
    for_the_gate: ScreenLanguage
    supported: bool


def screen_language(texts: Sequence[str], lines: Sequence[Line]) -> Language:
    """`texts` are the tree's. Lines that OCR cannot read count as another script where they
    outweigh the words that it can."""
    written = " ".join(
        dict.fromkeys([*texts, *(line.text for line in lines if line.confidence >= LEGIBLE)])
    )
    garbled = sum(
        line.confidence < LEGIBLE and line.box.width > 3 * line.box.height for line in lines
    )
    letters, others = (len(pattern.findall(written)) for pattern in (_LETTER, _OTHER_SCRIPT))
    if others > _OTHER_SCRIPT_SHARE * letters or garbled > max(1, 0.5 * word_count(written)):
        return Language(ScreenLanguage.OTHER, supported=False)
    code = language_of(written)
    if code is None:
        return Language(ScreenLanguage.UNKNOWN, supported=True)
    return Language(
        ScreenLanguage.ENGLISH if code == ENGLISH else ScreenLanguage.OTHER, code in _READ
    )
