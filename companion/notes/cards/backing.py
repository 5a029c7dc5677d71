"""Picks the quote that backs a phrase, for data types and facts alike."""

import re
from collections.abc import Iterable

from companion.core.note import Phrase, Tone
from companion.core.policy import Action, Fact, PolicyReading, Quote

LEAVES_THE_PHONE = (Action.COLLECTED, Action.SHARED, Action.SOLD, Action.KEPT)
HEDGE = re.compile(
    r"\b(except|unless|other than|apart from|without your|generally|usually|normally|typically)\b"
    # A promise about one purpose, or one kind of payment, leaves the others open.
    r"|\bfor (?!any\b)([\w'’-]+ ){0,4}(purposes?|marketing|money|monetary)\b",
    re.I,
)


def quote_for_yes(fact: Fact, reading: PolicyReading) -> Quote | None:
    found = reading.facts.get(fact)
    return widest(found.quotes) if found and found.answer == "yes" else None


def with_action(quotes: Iterable[Quote], *actions: Action) -> list[Quote]:
    return [quote for quote in quotes if any(action in quote.actions for action in actions)]


def widest(quotes: Iterable[Quote]) -> Quote | None:
    """The first that holds for every user, or else the first."""
    return min(quotes, key=lambda quote: quote.limited_to is not None, default=None)


def qualified(text: str, tone: Tone, quote: Quote) -> Phrase:
    return Phrase(f"{text} in some cases" if quote.limited_to else text, tone, quote)
