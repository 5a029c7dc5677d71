"""Which quotes a card shows: one for each job, and the rest on request."""

from typing import NamedTuple

from companion.core.note import Job, Note
from companion.core.policy import Action, Quote, Stance

_SHARING = {Action.SHARED, Action.SOLD, Action.NOT_SHARED}


class ChosenQuote(NamedTuple):
    quote: Quote
    jobs: tuple[Job, ...]
    backs_answer: bool


def evidence_for(note: Note) -> tuple[list[ChosenQuote], list[ChosenQuote]]:
    """The leading quotes and the further ones. Between them they back every answer."""
    # A type's own copy of a sentence has its bold words and plain version; a fact's has not.
    own = {_place(quote): quote for quote in note.quotes}
    found = [(own.get(_place(p.quote), p.quote), p.job) for p in note.answers if p.quote]
    backing = {_place(quote) for quote, _ in found}
    answers_with_practice = any(quote.stance is Stance.PRACTICE for quote, _ in found)
    found += [(quote, _job_of(quote)) for quote in note.quotes]
    leading: dict[tuple[int, str], ChosenQuote] = {}
    for job in Job:
        for quote in (quote for quote, its_job in found if its_job is job):
            # A denial must not lead a card whose answer is that the data is used.
            if quote.stance is Stance.PRACTICE or not answers_with_practice:
                earlier = leading.get(
                    _place(quote), ChosenQuote(quote, (), _place(quote) in backing)
                )
                leading[_place(quote)] = earlier._replace(jobs=(*earlier.jobs, job))
                break
    further: dict[tuple[int, str], ChosenQuote] = {}
    for quote, job in found:
        if _place(quote) not in leading:
            further.setdefault(_place(quote), ChosenQuote(quote, (job,), _place(quote) in backing))
    return list(leading.values()), list(further.values())


def _place(quote: Quote) -> tuple[int, str]:
    """One sentence may be quoted both for a fact and for a type."""
    return quote.block, quote.text


def _job_of(quote: Quote) -> Job:
    if Action.COLLECTED in quote.actions:
        return Job.WHAT
    if quote.party == "third_party" or not _SHARING.isdisjoint(quote.actions):
        return Job.WHO
    return Job.CONTROL if Action.CONTROLLED in quote.actions else Job.WHAT
