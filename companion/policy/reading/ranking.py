"""Orders quotes by how well they answer "what happens to this data?"."""

import math
from collections.abc import Sequence

from companion.core.policy import Quote
from companion.policy.reading.patterns import Patterns, data
from companion.policy.reading.sentences import Sentence

_RANKING = Patterns("ranking")
_EASY_WORDS = 35  # more is hard to read on a phone
_CARRIED_SHARE = 0.8
_MIDDLE = 1.0  # the merit that scores 0.5


def sentence_merit(sentence: Sentence) -> float:
    """What a sentence is worth, whichever type it is quoted for."""
    rules = data("ranking")
    own = _RANKING.matching("sentences", sentence.folded)
    # A phrase completes its lead-in; a whole sentence only stands under it.
    lead_share = 0.8 if sentence.fragment else 0.3
    shares = dict.fromkeys(_RANKING.matching("sentences", sentence.intro), lead_share)
    for name in rules["carried"]:
        if _RANKING.has(f"sentences.{name}", sentence.opening):
            shares[name] = _CARRIED_SHARE
    shares |= dict.fromkeys(own, 1)
    merit: float = sum(rules["weights"][name] * share for name, share in shares.items())
    for name in _RANKING.matching("sections", sentence.section):
        merit += rules["section_weights"][name]
    merit -= length_penalty(sentence)
    if sentence.bare or (sentence.fragment and not sentence.lead):
        merit -= 0.8
    if sentence.text.endswith(":"):  # its list is not on the card
        merit -= 1.2
    return merit


def length_penalty(sentence: Sentence) -> float:
    return min(1.5, max(0, len(sentence.text.split()) / _EASY_WORDS - 1))


def score(merit: float, quote: Quote, confidence: float, types_named: int, sure: bool) -> float:
    """From 0 to 1. A sentence on this type alone beats a list that it merely appears in.
    `sure` is whether it names the type outright, as "card number" does and "purchase" does not."""
    merit += 3 * (confidence - 0.8)
    merit -= 0.4 * (not sure)
    merit += 0.6 / types_named
    merit += 0.5 * bool(quote.purposes) + 0.2 * (quote.party == "third_party")
    merit -= 0.9 * (quote.limited_to is not None)
    return round(1 / (1 + math.exp(_MIDDLE - merit)), 3)


def best_first(quotes: Sequence[Quote]) -> list[Quote]:
    return sorted(quotes, key=lambda quote: -quote.score)
