"""Who gets the data: the app, or third parties."""

from typing import Literal

from companion.policy.reading.patterns import Patterns
from companion.policy.reading.sentences import Sentence

_SHARING = Patterns("sharing")


def affirmed_words(folded: str) -> str:
    """The text, less whatever it negates."""
    return _SHARING["negated"].sub(";", folded)


def party_of(sentence: Sentence) -> Literal["app", "third_party"]:
    shared = _SHARING.has("to_others", affirmed_words(sentence.with_intro))
    return "third_party" if shared else "app"
