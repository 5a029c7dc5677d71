"""Choosing quotes: clear ones first, each unlike those before it in words and in emotion."""

import heapq
import re
from collections.abc import Iterable

from companion.core.review import PrivacyReview
from companion.core.text import likeness
from companion.reviews.tone import tone_fit

_CANDIDATES = 40
_COMFORTABLE_CHARACTERS = 300
_SAME_EMOTION_COST = 0.15
_NEAR_COPY = 0.8


def choose_quotes(
    reviews: Iterable[PrivacyReview], count: int, *, praise: bool = False
) -> list[PrivacyReview]:
    """Quotes for a concern, or for praise. There are none where no review's tone fits."""

    def worth(review: PrivacyReview) -> float:
        brevity = min(1, _COMFORTABLE_CHARACTERS / max(1, len(review.text)))
        clarity = review.assessment.quality * review.assessment.score * brevity
        return float(clarity * tone_fit(review, praise=praise))

    fitting = (review for review in reviews if tone_fit(review, praise=praise))
    candidates = heapq.nlargest(max(_CANDIDATES, count), fitting, key=worth)
    words = {one.text: set(re.findall(r"\w+", one.text.lower())) for one in candidates}
    chosen: list[PrivacyReview] = []

    def overlap(review: PrivacyReview) -> float:
        return max((likeness(words[review.text], words[one.text]) for one in chosen), default=0)

    def gain(review: PrivacyReview) -> float:
        repeats = sum(other.assessment.emotion == review.assessment.emotion for other in chosen)
        return worth(review) - overlap(review) - _SAME_EMOTION_COST * repeats

    while candidates and len(chosen) < count:
        chosen.append(max(candidates, key=gain))
        candidates = [
            one for one in candidates if one is not chosen[-1] and overlap(one) < _NEAR_COPY
        ]
    return chosen
