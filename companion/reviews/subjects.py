"""What an issue is about: a usual subject in our wording, or a new one in the reviewer's."""

import re
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from companion.core.datatypes import DataType
from companion.files.rules import Rules, load_rules

if TYPE_CHECKING:
    from companion.inference.encoder import Encoder, Vectors

_MAX_WORDS = 3
_SAME_SUBJECT = 0.82  # cosines between a phrase and a usual spelling
_SAME_TYPE = 0.6
# Words that add nothing to a phrase: "my personal health info" is about "health".
_FILLER = frozenset(
    {"a", "an", "the", "my", "your", "our", "ur", "their", "his", "her", "all", "user"}
    | {"personal", "private", "sensitive", "data", "info", "information", "detail"}
    | {"permission", "access", "feature", "account"}
)
_PLAIN_WORD = re.compile(r"[a-z][a-z-]{0,19}")


class Subject(NamedTuple):
    name: str
    type: DataType | None
    usual: bool


class _Usual(Rules, frozen=True):
    type: DataType | None = None
    also: tuple[str, ...] = ()


@cache
def usual_spellings() -> dict[str, Subject]:
    listed = load_rules(Path(__file__).with_suffix(".yaml"), dict[str, _Usual])
    return {
        spelling.lower(): Subject(name, usual.type, usual=True)
        for name, usual in listed.items()
        for spelling in (name, *usual.also)
    }


def stems(phrase: str) -> tuple[str, ...]:
    """Its telling words, the same in the singular and the plural."""
    singular = (word.removesuffix("s") for word in re.findall(r"\w+", phrase.replace("'", "")))
    return tuple(word for word in singular if not {word, f"{word}s"} & _FILLER)


def own_words(phrase: str) -> str | None:
    """The phrase, if it can stand in a title: short, and with no number, address or owner."""
    words = phrase.split()
    while words and words[0] in _FILLER:
        del words[0]
    plain = all(_PLAIN_WORD.fullmatch(word) for word in words)
    return " ".join(words) if plain and len(words) <= _MAX_WORDS and stems(phrase) else None


class SubjectNamer:
    """A phrase's subject depends on that phrase alone, so it has one name in every import."""

    def __init__(self, encoder: "Encoder") -> None:
        self._encoder = encoder
        self._by_stems = {stems(words): one for words, one in usual_spellings().items()}
        self._nearest = lru_cache(maxsize=4096)(self._find_nearest)

    def subjects(self, phrase: str) -> list[Subject]:
        """More than one for a list without commas: "camera microphone"."""
        words = stems(phrase)
        if not words:
            return []
        if words in self._by_stems:
            return [self._by_stems[words]]
        nearest, cosine = self._nearest(phrase)
        if cosine >= _SAME_SUBJECT:
            return [nearest]
        if listed := self._as_list(words):
            return listed
        if name := own_words(phrase):
            return [Subject(name, nearest.type if cosine >= _SAME_TYPE else None, usual=False)]
        return []

    def _as_list(self, words: tuple[str, ...]) -> list[Subject] | None:
        if not words:
            return []
        for end in range(len(words), 0, -1):
            if words[:end] in self._by_stems and (rest := self._as_list(words[end:])) is not None:
                return [self._by_stems[words[:end]], *rest]
        return None

    def _find_nearest(self, phrase: str) -> tuple[Subject, float]:
        cosines = self._spelling_vectors @ self._vector(phrase)
        return list(usual_spellings().values())[cosines.argmax()], float(cosines.max())

    @cached_property
    def _spelling_vectors(self) -> "Vectors":
        return np.stack([self._vector(spelling) for spelling in usual_spellings()])

    def _vector(self, phrase: str) -> "Vectors":
        # Not Encoder.embed, which would wait for the pool that this is called from.
        mean: Vectors = self._encoder.token_states(phrase).mean(axis=0)
        return mean / np.linalg.norm(mean)
