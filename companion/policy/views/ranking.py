"""How well a sentence would lead one type's card. The weights are fitted, not chosen."""

import math
from collections.abc import Sequence

from companion.policy.claims.model import Claims
from companion.policy.views.quotes import is_fragment

_EASY_WORDS = 35
_SPREAD = 8  # keeps good rivals close enough for the words on a screen to reorder them


def features(claims: Sequence[Claims], kind: str, rivals: Sequence[int]) -> list[dict[str, float]]:
    """For each of the sentences that name a type, given by index and in the policy's order."""
    return [
        {
            **_of_sentence(claims[index], kind),
            "position": index / len(claims),
            "earlier_rivals": math.log1p(order),
        }
        for order, index in enumerate(rivals)
    ]


def scores(rivals: Sequence[dict[str, float]], weights: dict[str, float]) -> list[float]:
    """From 0 to 1, where 1 is the best of them."""
    sums = [sum(weight * each[name] for name, weight in weights.items()) for each in rivals]
    best = max(sums)
    return [math.exp((total - best) / _SPREAD) for total in sums]


def _of_sentence(claims: Claims, kind: str) -> dict[str, float]:
    aspects, sentence = claims.types[kind], claims.sentence
    words = len(sentence.text.split())
    return {
        **{name: math.log(aspects[name] + 0.005) for name in ("named", "good", "best")},
        **{name: aspects[name] for name in ("collected", "shared", "controlled", "defined")},
        "narrow": max(claims.group("only").values()),
        "leans": claims.heads["leans"],
        "fragment": float(is_fragment(sentence)),
        "opens_list": float(sentence.text.endswith(":")),
        "length": math.log1p(words),
        "too_long": max(0.0, math.log((words + 1) / _EASY_WORDS)),
        "types_named": math.log1p(sum(each["named"] for each in claims.types.values())),
    }
