"""A whole policy sorted into APPSI-139's topics."""

from collections.abc import Sequence

from companion.core.policy import Block, Quote
from companion.policy.views.duplicates import without_duplicates
from companion.policy.views.reading import quoter_for

_MIN_WORDS, _EASY_WORDS = 7, 35


def quotes_by_topic(blocks: Sequence[Block]) -> dict[str, list[Quote]]:
    """Best first. A stored reading holds only some sentences, so this reads them all."""
    quoter = quoter_for(blocks)
    merits: dict[str, dict[int, float]] = {}
    for index, claims in enumerate(quoter.claims):
        words = len(claims.sentence.text.split())
        if words >= _MIN_WORDS and not claims.sentence.text.endswith(":"):
            worth = (1 + claims.heads["flag.important"]) / (1 + max(1, words / _EASY_WORDS))
            for topic in quoter.held(index, "topic"):
                merits.setdefault(topic, {})[index] = claims.heads[f"topic.{topic}"] * worth
    ranked = {topic: without_duplicates(quoter.ranked(each)) for topic, each in merits.items()}
    return {topic: quotes for topic, quotes in ranked.items() if quotes}
