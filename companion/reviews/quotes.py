"""Choosing quotes: clear ones first, each unlike those before it in words and in emotion."""

import heapq
import re
from collections.abc import Iterable

from companion.core.review import PrivacyReview
from companion.core.text import likeness

_CANDIDATES = 40
_COMFORTABLE_CHARACTERS = 300
_SAME_EMOTION_COST = 0.15
_NEAR_COPY = 0.8


def choose_quotes(reviews: Iterable[PrivacyReview], count: int) -> list[PrivacyReview]:
    candidates = heapq.nlargest(max(_CANDIDATES, count), reviews, key=_worth)
    words = {one.text: set(re.findall(r"\w+", one.text.lower())) for one in candidates}
    chosen: list[PrivacyReview] = []

    def overlap(review: PrivacyReview) -> float:
        return max((likeness(words[review.text], words[one.text]) for one in chosen), default=0)

    def gain(review: PrivacyReview) -> float:
        repeats = sum(other.assessment.emotion == review.assessment.emotion for other in chosen)
        return _worth(review) - overlap(review) - _SAME_EMOTION_COST * repeats

    while candidates and len(chosen) < count:
        chosen.append(max(candidates, key=gain))
        candidates = [
            one for one in candidates if one is not chosen[-1] and overlap(one) < _NEAR_COPY
        ]
    return chosen


def _worth(review: PrivacyReview) -> float:
    brevity = min(1, _COMFORTABLE_CHARACTERS / max(1, len(review.text)))
    return float(review.assessment.quality * review.assessment.score * brevity)
