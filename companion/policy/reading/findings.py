"""Decides which data types each sentence tells of."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.core.datatypes import DataType
from companion.policy.reading.inherited import inherited_mentions
from companion.policy.reading.lexicon import Mention, Strength, find_mentions
from companion.policy.reading.meaning import paraphrases
from companion.policy.reading.patterns import WORDS
from companion.policy.reading.sense import confidences
from companion.policy.reading.sentences import Sentence
from companion.policy.reading.traps import is_trap, tells_nothing

_SURE_ENOUGH = 0.5
_DOUBTFUL = 0.3  # from here up to _SURE_ENOUGH, a sentence is an umbrella and not a quote
# The model judges words for a type. These are not such words, and get a fixed confidence.
_UNJUDGED = {Strength.WIDER: 0.49, Strength.INHERITED: 0.8}


class Finding(NamedTuple):
    type: DataType
    mentions: list[Mention]
    confidence: float

    @property
    def named(self) -> bool:
        """Or else the type is only covered, by a wider term or a doubtful word."""
        return self.confidence >= _SURE_ENOUGH


def find_types(sentences: Sequence[Sentence]) -> list[list[Finding]]:
    """The findings of each sentence, in step with them."""
    mentions = list(map(_candidates, sentences, [None, *sentences], paraphrases(sentences)))
    occurrences = [
        (sentence, mention)
        for sentence, found in zip(sentences, mentions, strict=True)
        for mention in found
        if mention.strength not in _UNJUDGED
    ]
    judged = iter(confidences(occurrences))
    return [
        _findings({each: _UNJUDGED.get(each.strength) or next(judged) for each in found})
        for found in mentions
    ]


def _candidates(
    sentence: Sentence, previous: Sentence | None, paraphrased: list[Mention]
) -> list[Mention]:
    found = sorted(find_mentions(sentence.folded) + paraphrased, key=lambda mention: mention.start)
    found = [mention for mention in found if not is_trap(sentence.folded, mention)]
    if found and not (sentence.listed or WORDS.has("about_data", sentence.folded)):
        found = [mention for mention in found if mention.strength is not Strength.WIDER]
    if all(mention.strength is Strength.WIDER for mention in found):
        found += inherited_mentions(sentence, previous)
    return [] if not found or tells_nothing(sentence) else found


def _findings(judged: dict[Mention, float]) -> list[Finding]:
    findings = []
    for kind in dict.fromkeys(mention.type for mention in judged):
        own = {mention: chance for mention, chance in judged.items() if mention.type is kind}
        best = max(own.values())
        least = _SURE_ENOUGH if best >= _SURE_ENOUGH else _DOUBTFUL
        if shown := [mention for mention, chance in own.items() if chance >= least]:
            findings.append(Finding(kind, shown, best))
    return findings
