"""spaCy's blank English pipeline, and the folded text that every pattern is matched against."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from companion.policy.reading.patterns import WORDS

if TYPE_CHECKING:
    from spacy.language import Language

_PUNCTUATION = str.maketrans("’‘`´“”„–—‑‐", "''''\"\"\"----")
_EMAIL_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_LINK = re.compile(r"(?:https?://|www\.)\S*[\w/]")
# spaCy's tokenizer takes quadratic time on a long run with no space.
_LONG_RUN = re.compile(r"\S{60,}")


@cache
def pipeline() -> "Language":
    import spacy

    english = spacy.blank("en")
    english.add_pipe("sentencizer")
    return english


def without_long_runs(text: str) -> str:
    return _LONG_RUN.sub(lambda run: _filler("x", run[0][:-1]) + run[0][-1], text)


def fold(text: str) -> str:
    """Lower case with plain punctuation, and of the same length, so that offsets carry over.

    An email address becomes "x@x" and a link "x://x", as their words are not the policy's.
    Idioms that only look like negations ("but not limited to") become underscores.
    """
    if not text.isascii():
        text = "".join(_plain(character) for character in text.translate(_PUNCTUATION))
    text = _EMAIL_ADDRESS.sub(lambda found: "x@x".ljust(len(found[0]), "x"), text.lower())
    text = _LINK.sub(lambda found: "x://x".ljust(len(found[0]), "x"), text)
    return WORDS["idiom"].sub(lambda idiom: _filler("_", idiom[0]), without_long_runs(text))


def _plain(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cs":
        return "?"
    return character.lower()[0]


def _filler(character: str, text: str) -> str:
    return character * len(text)
