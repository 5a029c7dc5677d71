"""Adds a plain version to a card's quotes, where one is shorter and says the same."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.core.policy import PolicyReading, Quote
from companion.policy.claims.model import Claims, shared_model
from companion.policy.clauses.plain import plain_version
from companion.policy.segment.sentences import Sentence

_LEADING = 3  # the quotes of each type that get one
# A plain version that saves less than this only makes the reader read the clause twice.
_MAX_SHARE, _MIN_WORDS_SAVED = 0.75, 6
_MIN_WORDS = 18
_LIKELY, _STILL_LIKELY = 0.5, 0.35


def with_plain_versions(reading: PolicyReading) -> PolicyReading:
    """The model reads each plain version, and one that has lost a claim is thrown away."""
    leading = [
        (kind, quote)
        for kind, quotes in reading.types.items()
        for quote in quotes[:_LEADING]
        # A list item's negation or condition may be in its lead, where the guards cannot see it.
        if not quote.lead and len(quote.text.split()) >= _MIN_WORDS
    ]
    whole = _read([quote.text for _, quote in leading])
    drafts = {pair: draft for pair in leading if (draft := _shorter(pair[1], whole[pair[1].text]))}
    short = _read(list(drafts.values()))
    kept = {
        (kind, quote): draft
        for (kind, quote), draft in drafts.items()
        if {*_claimed(whole[quote.text], kind, _LIKELY)}
        <= {*_claimed(short[draft], kind, _STILL_LIKELY)}
    }
    types = {
        kind: [replace(quote, plain=kept.get((kind, quote))) for quote in quotes]
        for kind, quotes in reading.types.items()
    }
    return replace(reading, types=types)


def _read(texts: list[str]) -> dict[str, Claims]:
    sentences = [Sentence(text) for text in dict.fromkeys(texts)]
    return {claims.sentence.text: claims for claims in shared_model().read(sentences)}


def _shorter(quote: Quote, claims: Claims) -> str | None:
    keep = [*(quote.text[start:end] for start, end in quote.bold), *quote.periods]
    plain = plain_version(quote.text, claims.word_heads["droppable"].tolist(), keep)
    before, after = len(quote.text.split()), len(plain.split())
    return plain if after <= min(before * _MAX_SHARE, before - _MIN_WORDS_SAVED) else None


def _claimed(claims: Claims, kind: str, least: float) -> Iterator[str]:
    aspects = claims.types.get(kind, {})
    yield from (a for a, chance in aspects.items() if chance >= least and a not in ("good", "best"))
    for group in ("to", "for", "only", "yes", "no"):
        yield from (f"{group}.{h}" for h, chance in claims.group(group).items() if chance >= least)
