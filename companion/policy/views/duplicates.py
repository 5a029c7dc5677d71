"""Merges quotes that say the same thing in nearly the same words."""

import re
from collections.abc import Sequence

from companion.core.policy import Quote

_SAME = 0.85  # the share of words that two quotes have in common
_COMPARED = 50  # only the best are compared word by word, so that the work stays linear
_OWN_WORDS = 8  # a shorter quote is told apart by its lead-in


def without_duplicates(ranked: Sequence[Quote]) -> list[Quote]:
    """Keeps the better of each pair. A denial never merges with a practice."""
    kept: dict[tuple[object, ...], Quote] = {}
    best: list[tuple[tuple[object, ...], frozenset[str]]] = []
    for quote in ranked:
        words = _words(quote)
        claim = (quote.stance, quote.party, quote.limited_to, quote.on_device)
        if any(claim == other and _alike(words, others) for other, others in best):
            continue
        kept.setdefault((claim, words), quote)
        if len(best) < _COMPARED:
            best.append((claim, words))
    return list(kept.values())


def _words(quote: Quote) -> frozenset[str]:
    words = re.findall(r"\w+", quote.text.lower())
    if len(words) < _OWN_WORDS and quote.lead and quote.lead.endswith(":"):
        words += re.findall(r"\w+", quote.lead[-100:].lower())
    return frozenset(words)


def _alike(words: frozenset[str], others: frozenset[str]) -> bool:
    return len(words & others) >= _SAME * len(words | others)
