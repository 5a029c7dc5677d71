"""Reorders a type's quotes by the words on the screen. It is on the live path: no model runs."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from companion.core.policy import Quote
from companion.files.rules import Rules, load_rules
from companion.policy.segment.stemming import stem

_CONTENDERS = 12  # a quote below these is too poor to be lifted to a card
_MAX_CHARACTERS = 2000
_WORD_LIFT, _MAX_LIFT = 0.25, 0.4  # beside scores of 0 to 1


class _Activity(Rules, frozen=True):
    screen: str
    policy: str


class _Vocabulary(Rules, frozen=True):
    language: str
    ignored: str
    activities: list[_Activity]


def for_screen(quotes: Sequence[Quote], screen_texts: Sequence[str]) -> list[Quote]:
    """A word counts for less the more quotes have it, so the type's own name moves nothing."""
    wanted = _wanted(_stems(" ".join(screen_texts)[:_MAX_CHARACTERS]))
    contenders = quotes[:_CONTENDERS]
    shared = [wanted & _stems(f"{quote.lead or ''} {quote.text}") for quote in contenders]
    holders = Counter(word for stems in shared for word in stems)

    def fit(index: int) -> float:
        lift = sum(_WORD_LIFT / holders[word] for word in shared[index])
        return contenders[index].score + min(lift, _MAX_LIFT)

    order = sorted(range(len(contenders)), key=fit, reverse=True)
    return [*(contenders[index] for index in order), *quotes[_CONTENDERS:]]


def _wanted(on_screen: frozenset[str]) -> frozenset[str]:
    words = _vocabulary()
    related = (_stems(each.policy) for each in words.activities if _stems(each.screen) & on_screen)
    return on_screen.union(*related) - _stems(words.ignored)


@lru_cache(maxsize=512)
def _stems(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]{2,}", text)
    return frozenset(stem(word, _vocabulary().language) for word in words)


@cache
def _vocabulary() -> _Vocabulary:
    return load_rules(Path(__file__).with_suffix(".yaml"), _Vocabulary)
