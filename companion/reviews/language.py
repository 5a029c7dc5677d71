"""Which reviews, and which words, are English. The models know no other language."""

import re
from functools import cache

import msgspec
import pycld2

from companion.core.language import ENGLISH, is_foreign
from companion.files.paths import bundled
from companion.reviews.features import normalised

_WORD = re.compile(r"[^\W\d_]{2,}")


@cache
def _word_lists() -> dict[str, frozenset[str]]:
    lists = msgspec.json.decode(bundled("onnx/review_words.json").read_bytes(), type=dict[str, str])
    return {name: frozenset(words.split()) for name, words in lists.items()}


def is_everyday_phrase(phrase: str) -> bool:
    """True if each of its words is English and is not a name."""
    english = _word_lists()["english"]
    return all({word, word.removesuffix("s")} & english for word in _WORD.findall(phrase))


def is_unread(text: str) -> bool:
    """True for a review that the models cannot judge, because it is in another language.

    CLD2 will not name the language of a few words, so these are looked up. A word of several
    languages ("die", "me") counts for neither side.
    """
    text, lists = normalised(text), _word_lists()
    words = _WORD.findall(text)
    english = sum(
        len(word) > 2 and word in lists["english"] and word not in lists["foreign"]
        for word in words
    )
    others = [word for word in words if word not in lists["english"]]
    if len(others) < english / 4:
        return False
    if is_foreign(text):
        return True
    if any(word in lists["foreign"] for word in others):
        return len(others) >= english
    if len(others) <= english:
        return False
    guess: str = pycld2.detect(" ".join(words), isPlainText=True, bestEffort=True)[2][0][1]
    return guess not in (ENGLISH, "un")
