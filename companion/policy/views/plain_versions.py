"""Adds a plain version to a card's quotes, where one is shorter and says the same."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.datatypes import DataType
from companion.core.policy import Action, PolicyReading, Quote, Stance
from companion.policy.claims.calibration import shared_calibration
from companion.policy.claims.model import Claims, shared_model
from companion.policy.clauses.drafts import plain_drafts
from companion.policy.segment.sentences import Sentence

# A plain version that saves less than this only makes the reader read the clause twice.
_MAX_SHARE, _MIN_WORDS_SAVED = 0.8, 8
_MIN_WORDS, _LONG_WORDS = 25, 40  # a shorter quote gets none; longer ones come first
# The words of drafts that the model may read, as a share of the policy's own.
_BUDGET_SHARE, _LEAST_BUDGET = 0.2, 100
_STILL_HOLDS = 0.7  # of a claim's threshold
_JOBS = (Action.COLLECTED, Action.SHARED, Action.CONTROLLED)


class _Candidate(NamedTuple):
    kind: DataType
    place: int  # among the type's quotes
    quote: Quote


def with_plain_versions(reading: PolicyReading, policy_words: int) -> PolicyReading:
    """The model reads a quote's drafts, shortest first, until one still makes its claims."""
    budget = max(_LEAST_BUDGET, policy_words * _BUDGET_SHARE)
    read: dict[Sentence, Claims] = {}
    types = {kind: list(quotes) for kind, quotes in reading.types.items()}
    for kind, place, quote in sorted(_candidates(reading), key=_urgency):
        for draft in _drafts(quote) if budget > 0 else ():
            sentence = Sentence(draft, heading=quote.heading, lead=quote.lead)
            if sentence not in read:
                budget -= len(draft.split())
                (read[sentence],) = shared_model().read([sentence])
            if says_the_same(read[sentence], kind, quote, _facts_of(quote, reading)):
                types[kind][place] = replace(quote, plain=draft)
                break
    return replace(reading, types=types)


def _candidates(reading: PolicyReading) -> Iterator[_Candidate]:
    """Each type's best quote, and its best for each job on a card."""
    for kind, quotes in reading.types.items():
        for_jobs = (
            next((at for at, quote in enumerate(quotes) if job in quote.actions), 0)
            for job in _JOBS
        )
        yield from (_Candidate(kind, at, quotes[at]) for at in sorted({0, *for_jobs}))


def _urgency(candidate: _Candidate) -> tuple[bool, bool]:
    return len(candidate.quote.text.split()) <= _LONG_WORDS, candidate.place > 0


def _drafts(quote: Quote) -> list[str]:
    words = len(quote.text.split())
    most = min(words * _MAX_SHARE, words - _MIN_WORDS_SAVED)
    # Once the type is named outside brackets, its examples inside them may go.
    outside = [(a, b) for a, b in quote.bold if not _is_in_brackets(quote.text, a)]
    names = (quote.text[start:end] for start, end in outside or quote.bold)
    keep = [*names, *quote.periods, *quote.named_recipients]
    drafts = plain_drafts(quote.text, keep, quote.lead) if words >= _MIN_WORDS else []
    return [draft for draft in drafts if len(draft.replace("…", "").split()) <= most]


def _is_in_brackets(text: str, at: int) -> bool:
    return text.count("(", 0, at) > text.count(")", 0, at)


def _facts_of(quote: Quote, reading: PolicyReading) -> list[str]:
    """The model's heads for the facts that rest on this quote."""
    return [
        f"{found.answer}.{fact}"
        for fact, found in reading.facts.items()
        if any(each.text == quote.text for each in found.quotes)
    ]


def says_the_same(draft: Claims, kind: DataType, quote: Quote, facts: Sequence[str]) -> bool:
    """Whether the draft keeps each of the quote's claims, and adds none that reassures."""
    least, aspects = shared_calibration(), draft.types.get(kind)
    if aspects is None:
        return False
    bars = {**least.actions, "named": least.quoted}
    bars |= {"denied": least.denied, "on_device": least.on_device}
    claimed = {"named", *quote.actions}
    claimed |= {"denied"} if quote.stance is Stance.DENIAL else set()
    claimed |= {"on_device"} if quote.on_device else set()
    heads = [*facts, *(f"to.{r}" for r in quote.recipients), *(f"for.{p}" for p in quote.purposes)]
    narrowness = max(chance / least.heads[f"only.{h}"] for h, chance in draft.group("only").items())
    return (
        all(aspects[name] >= bars[name] * _STILL_HOLDS for name in claimed)
        and all(aspects[name] < bars[name] for name in {"denied", "on_device"} - claimed)
        and all(draft.heads[head] >= least.heads[head] * _STILL_HOLDS for head in heads)
        and (not quote.limited_to or narrowness >= _STILL_HOLDS)
    )
