"""Denials of all personal data. They name no type, so they are umbrellas and never quotes."""

from collections.abc import Sequence

from companion.core.policy import Quote, Stance
from companion.policy.reading.limits import limit_of
from companion.policy.reading.patterns import WORDS
from companion.policy.reading.sentences import Sentence
from companion.policy.reading.stance import find_denial

_SCORE = 0.5


def blanket_denial(sentences: Sequence[Sentence]) -> Quote | None:
    """The first sentence like "We do not collect personal information" that nothing narrows."""
    for sentence in sentences:
        if everything := WORDS["everything"].search(sentence.folded):
            denial = find_denial(sentence, [everything.span()])
            if denial and not limit_of(sentence, denial):
                return sentence.quote(stance=Stance.DENIAL, bold=(everything.span(),), score=_SCORE)
    return None
