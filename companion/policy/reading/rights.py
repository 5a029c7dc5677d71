"""How to delete, access or opt out, and how long data is kept."""

import math
from collections.abc import Sequence

from companion.core.policy import Quote, Right
from companion.policy.reading.duplicates import without_duplicates
from companion.policy.reading.patterns import Patterns, data
from companion.policy.reading.ranking import best_first, length_penalty
from companion.policy.reading.sentences import Sentence

_RIGHTS = Patterns("rights")
_MAX_QUOTES = 5


def find_rights(sentences: Sequence[Sentence]) -> dict[Right, list[Quote]]:
    """A sentence that says how comes before one that only grants the right."""
    found = {
        right: list(filter(None, (right_quote(s, right) for s in sentences))) for right in Right
    }
    return {
        right: without_duplicates(best_first(quotes))[:_MAX_QUOTES]
        for right, quotes in found.items()
        if quotes
    }


def right_quote(sentence: Sentence, right: Right) -> Quote | None:
    """The sentence as a quote on that right, if it is one."""
    text = sentence.with_intro
    offset = len(text) - len(sentence.folded)
    stated = _RIGHTS[f"rights.{right}"].search(text)
    if not stated or stated.end() <= offset or _RIGHTS.has(f"not_about.{right}", text):
        return None
    signs = _RIGHTS.matching("signs", sentence.folded)
    merit = sum(data("rights")["weights"][sign] for sign in signs) - length_penalty(sentence)
    merit -= _RIGHTS.has("signs.regional", f"{sentence.section} {sentence.intro}")
    start, end = (edge - offset for edge in stated.span("key"))
    bold = ((start, end),) if start >= 0 else ()
    return sentence.quote(bold=bold, score=round(1 / (1 + math.exp(-merit)), 3))
