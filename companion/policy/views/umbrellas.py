"""Sentences that may cover a data type without naming it. They keep silence from misleading."""

from collections import defaultdict

from msgspec.structs import replace

from companion.core.datatypes import DataType
from companion.core.policy import Quote, Stance
from companion.policy.claims.lexicon import wider_spans
from companion.policy.views.quotes import Quoter

_MOST = 3
_DOUBTFUL = 0.2  # the model suspects the type, but not enough for a quote
_PRACTICE_TOPICS = ("first_party_collection", "third_party_sharing", "usage")


def umbrellas(
    quoter: Quoter, quoted: dict[DataType, list[Quote]], blanket: Quote | None
) -> dict[DataType, list[Quote]]:
    chances: dict[str, dict[int, float]] = defaultdict(dict)
    for index, claims in enumerate(quoter.claims):
        practice = max(claims.heads[f"topic.{topic}"] for topic in _PRACTICE_TOPICS)
        if practice >= _DOUBTFUL:
            for kind in wider_spans(claims.sentence.text):
                chances[kind][index] = practice
        for kind, aspects in claims.types.items():
            if kind not in quoted and aspects["named"] >= _DOUBTFUL > aspects["denied"]:
                chances[kind][index] = max(practice, aspects["named"])
    found = {}
    for kind in DataType:
        quotes = [
            replace(quote, bold=tuple(wider_spans(quote.text).get(kind, ())))
            for quote in quoter.ranked(chances[kind], _MOST)
        ]
        if blanket:
            quotes = [replace(blanket, stance=Stance.DENIAL), *quotes][:_MOST]
        if quotes:
            found[kind] = quotes
    return found
