"""Reorders a type's quotes by the words on the screen. It is on the live path: no model runs."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from companion.core.policy import Quote
from companion.policy.reading.patterns import data

_CONTENDERS = 12  # a quote below these is too poor to be lifted to a card
_MAX_CHARACTERS = 2000
_STEM = 5
_WORD_LIFT, _MAX_LIFT = 0.25, 0.4  # beside scores of 0 to 1


def for_screen(quotes: Sequence[Quote], screen_texts: Sequence[str]) -> list[Quote]:
    """A word counts for less the more quotes have it, so the type's own name moves nothing."""
    wanted = _wanted(_stems(" ".join(screen_texts)[:_MAX_CHARACTERS]))
    contenders = quotes[:_CONTENDERS]
    shared = [wanted & _stems(f"{quote.lead or ''} {quote.text}") for quote in contenders]
    holders = Counter(stem for stems in shared for stem in stems)

    def fit(index: int) -> float:
        lift = sum(_WORD_LIFT / holders[stem] for stem in shared[index])
        return contenders[index].score + min(lift, _MAX_LIFT)

    order = sorted(range(len(contenders)), key=fit, reverse=True)
    return [*(contenders[index] for index in order), *quotes[_CONTENDERS:]]


def _wanted(on_screen: frozenset[str]) -> frozenset[str]:
    related = (policy for screen, policy in _activities() if screen & on_screen)
    return on_screen.union(*related) - _stems(data("screens")["ignored"])


@lru_cache(maxsize=512)
def _stems(text: str) -> frozenset[str]:
    words = re.findall(r"qr|[a-z]{3,}", text.lower())
    return frozenset(
        re.sub(r"(?<=\w{3})(?:(?<=([nmpg]))\1)?(?:ing|ed|e?s|e)$", "", word)[:_STEM]
        for word in words
    )


@cache
def _activities() -> list[tuple[frozenset[str], frozenset[str]]]:
    return [
        (_stems(each["screen"]), _stems(each["policy"])) for each in data("screens")["activities"]
    ]
