"""Which language a text is in."""

import re
import unicodedata

import pycld2

ENGLISH = "en"

_SAMPLE_CHARACTERS = 4000
_ADDRESS = re.compile(r"(?<!\S)\S*(?:://|@|www\.)\S+")


def language_of(text: str) -> str | None:
    """A code such as "en" or "de", or None where the text is too short to tell."""
    words = _ADDRESS.sub(" ", unicodedata.normalize("NFKC", text[:_SAMPLE_CHARACTERS]))
    if not words.isprintable():  # CLD2 rejects control characters
        words = "".join(letter if letter.isprintable() else " " for letter in words)
    # A guess from a few words is safe only with accents or another script to go on.
    guess = not words.isascii() and any(not c.isascii() and c.isalpha() for c in words)
    code: str = pycld2.detect(words, isPlainText=True, hintLanguage=ENGLISH, bestEffort=guess)[2][
        0
    ][1]
    return None if code == "un" else code


def is_foreign(text: str) -> bool:
    return language_of(text) not in (ENGLISH, None)
