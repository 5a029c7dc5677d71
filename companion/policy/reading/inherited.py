"""Types that a sentence takes from above it, as under "Camera" or "We use your location to:"."""

from functools import lru_cache

from companion.policy.reading.lexicon import Mention, Strength, find_mentions
from companion.policy.reading.patterns import Patterns
from companion.policy.reading.sentences import Sentence
from companion.policy.reading.traps import is_trap

_INHERITED = Patterns("inherited")
_LABEL_WORDS = 5


def inherited_mentions(sentence: Sentence, previous: Sentence | None) -> list[Mention]:
    """Each stands on the sentence's "it" or "this data", or else is empty and at its end."""
    if _INHERITED.has("purpose_lead", sentence.intro):
        above = sentence.intro
    else:
        above = sentence.intro or sentence.section
        first = not previous or (previous.lead, previous.heading) != (
            sentence.lead,
            sentence.heading,
        )
        is_label = len(above.split()) <= _LABEL_WORDS and not _INHERITED.has("no_label", above)
        if not (first and is_label and _INHERITED.has("explains", sentence.folded)):
            return []
    named = _named_in(above)
    if len({mention.type for mention in named}) != 1:
        return []
    pronoun = _INHERITED["pronoun"].search(sentence.folded)
    span = pronoun.span() if pronoun else (len(sentence.folded), len(sentence.folded))
    return [Mention(named[0].type, Strength.INHERITED, *span)]


@lru_cache(maxsize=64)
def _named_in(folded: str) -> tuple[Mention, ...]:
    return tuple(
        mention
        for mention in find_mentions(folded)
        if mention.strength is not Strength.WIDER and not is_trap(folded, mention)
    )
