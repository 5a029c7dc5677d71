"""One spelling for letters that apps, keyboards and OCR write in several ways."""

import re
import unicodedata
from functools import cache
from pathlib import Path

HAN = "\u3400-\u9fff"  # for use in a character class
_HAN = re.compile(f"[{HAN}]")
_SIGNS = dict(zip("。、【】「」『』’", ".,[]“”“”'", strict=True)) | {"¿": "", "¡": ""}
_PAIRS = (Path(__file__).parent / "words/learnt/traditional.txt").read_text("utf-8").split()
_SIMPLIFIED = {pair[0]: pair[1] for pair in _PAIRS}
# Without its accent, the Italian and Portuguese "is" would be "and".
_IS = re.compile(r"(?<![\w'’])[èéÈÉ](?!\w)")


def has_han(text: str) -> bool:
    return not text.isascii() and bool(_HAN.search(text))


def folded_signs(text: str) -> list[str]:
    """For each sign of the text, one sign or none: no accent, half width, simplified Chinese."""
    signs = [_folded_sign(sign) for sign in text]
    for word in _IS.finditer(text):
        signs[word.start()] = "é"
    return signs


def folded(text: str) -> str:
    return text if text.isascii() else "".join(folded_signs(text))


@cache
def _folded_sign(sign: str) -> str:
    parts = [
        part for part in unicodedata.normalize("NFKD", sign) if not unicodedata.combining(part)
    ]
    bare = "".join(parts) if len(parts) <= 1 else sign
    return _SIGNS.get(bare, _SIMPLIFIED.get(bare, bare))
