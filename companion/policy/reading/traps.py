"""Tells where a type's word means something else: a verb, a channel, the company's own details."""

from companion.policy.reading.lexicon import Mention, Strength
from companion.policy.reading.patterns import Patterns, data
from companion.policy.reading.sentences import Sentence

_TRAPS = Patterns("traps")
_LIST_ITEM_WORDS = 4
_REACH = 60  # characters on each side


def is_trap(folded: str, mention: Mention) -> bool:
    word = folded[mention.start : mention.end].removesuffix("s")
    if word in data("traps")["needs"] and not _TRAPS.has(f"needs.{word}", folded):
        return len(folded.split()) > _LIST_ITEM_WORDS
    sides = {
        "before": folded[max(0, mention.start - _REACH) : mention.start],
        "after": folded[mention.end : mention.end + _REACH],
        "sentence": folded,
    }
    prefixes = ["any.", f"{mention.type}."]
    if mention.strength is Strength.LOOSE:
        prefixes.append(f"{mention.type}.loose_")
    return any(
        _TRAPS.has(prefix + side, text) for prefix in prefixes for side, text in sides.items()
    )


def tells_nothing(sentence: Sentence) -> bool:
    """Whether it is a question, advice or the steps of a request, whatever data it names."""
    return _TRAPS.has("no_practice", sentence.folded) or _TRAPS.has("no_practice", sentence.intro)
