"""Which concerns have grown by more than chance explains.

Each one's share of the reviews is put to Fisher's exact test, one-sided. Benjamini and Hochberg's
rule then allows for the number of concerns tested.
"""

import math
from collections.abc import Hashable, Mapping
from typing import TypeVar

FALSE_DISCOVERY_RATE = 0.05
MIN_REVIEWS = 5  # with the concern, on both sides together
MIN_GROWTH = 1.5  # among many thousands of reviews, even a trifling rise is significant

Concern = TypeVar("Concern", bound=Hashable)


def risen(
    counts: Mapping[Concern, tuple[int, int]], reviews: tuple[int, int], comparisons: int = 1
) -> list[Concern]:
    """The surest first. Each pair holds a count now and the count before.

    The reviews may be put to several `comparisons`, which then share the rate of false discoveries.
    """
    chances = {
        concern: chance_of_rise(*pair, *reviews)
        for concern, pair in counts.items()
        if sum(pair) >= MIN_REVIEWS
    }
    ranked = sorted(chances, key=chances.__getitem__)
    step = FALSE_DISCOVERY_RATE / comparisons / (len(ranked) or 1)
    passing = (rank for rank, one in enumerate(ranked, 1) if chances[one] <= rank * step)
    return [
        concern
        for concern in ranked[: max(passing, default=0)]
        if counts[concern][0] * reviews[1] >= MIN_GROWTH * counts[concern][1] * reviews[0]
    ]


def chance_of_rise(count: int, count_before: int, reviews: int, reviews_before: int) -> float:
    """The chance of at least `count` now, if the concern fell on all the reviews alike."""
    both = count + count_before
    whole = _log_choices(reviews + reviews_before, both)
    return sum(
        math.exp(_log_choices(reviews, now) + _log_choices(reviews_before, both - now) - whole)
        for now in range(count, min(both, reviews) + 1)
    )


def _log_choices(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
