"""The fixed phrases that answer for a data type, each with the quote that backs it.

A reassuring phrase is given only where nothing else in the reading contradicts or narrows it.
A quote that is limited to a narrow case backs only a phrase that says so.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.core.datatypes import FIRST_TYPES, DataType
from companion.core.note import Job, Phrase, Tone
from companion.core.policy import Action, Fact, PolicyReading, Quote, Recipient, Stance
from companion.notes.cards.backing import (
    HEDGE,
    LEAVES_THE_PHONE,
    qualified,
    quote_for_yes,
    widest,
    with_action,
)
from companion.notes.cards.facts import NOT_READ, fact_phrase

NOT_STATED = Phrase("Not stated", Tone.UNKNOWN)
NOT_SHARED = "Not shared"


# The widest audience first. Other users have a phrase of their own.
RECIPIENTS = {
    Recipient.ADVERTISERS: "advertisers",
    Recipient.PARTNERS: "third parties",
    Recipient.AFFILIATES: "affiliates",
    Recipient.PROVIDERS: "service providers",
    Recipient.AUTHORITIES: "authorities",
}
_OUTSIDERS = {Recipient.ADVERTISERS, Recipient.PARTNERS}
# A "yes" to the fact means that data of the type is taken, whatever its own quotes say.
_IMPLIED_BY = {
    DataType.LOCATION: Fact.BACKGROUND_LOCATION,
    DataType.MESSAGES: Fact.READS_MESSAGES,
    DataType.ACTIVITY: Fact.TARGETED_ADS,
    DataType.DEVICE_ID: Fact.TARGETED_ADS,
}

_DENIES = re.compile(r"(\bnot|\bnever|n['’]t) (\w+ )?(collect|ask|store|gather|request)", re.I)

# The reader's NOT_SHARED and CONTROLLED each cover a strong promise and several weak ones.
# The strong phrase needs these words as well; without them the weak phrase is shown.
_EXCEPTION = re.compile(
    r"\b(except|unless|without|other than|apart from|besides|but|however|only|save)\b", re.I
)
_NEVER_SHARED = re.compile(
    r"\b(shared?|disclosed?)\b((?!\b(with|to|for)\b).)*"
    r"(\b(with|to) (anyone|anybody|others|(any )?third[- ]part(y|ies)))?\W*$",
    re.I,
)
_NEVER_SOLD = re.compile(r"\b(sell|sold)\b((?!\b(for|to (?!any|third))\b).)*$", re.I)
_CHOICE = re.compile(
    r"\b(optional(ly)?|voluntar(y|ily)|your (permission|consent)|opt[- ]in"
    r"|(if|when) you (choose|allow|enable|grant|permit)|you (may|can) choose to)\b",
    re.I,
)
_NO_CHOICE = re.compile(r"\b(must|required?|requires|mandatory|need to|automatically)\b", re.I)


def answer_line(kind: DataType, reading: PolicyReading) -> tuple[Phrase, ...]:
    """Whether the type is collected, who gets it, and the user's say in it. Never empty."""
    quotes = reading.types.get(kind, [])
    practices = [quote for quote in quotes if quote.stance is Stance.PRACTICE]
    practices.sort(key=lambda quote: not quote.bold)  # the clearest proof names the type outright
    if not quotes:
        return tuple(_when_unnamed(kind, reading))
    if not practices:
        return tuple(_denial(kind, quotes, reading))
    phrases = (
        *_collection(kind, practices, reading),
        *(replace(phrase, job=Job.WHO) for phrase in _sharing(practices, reading)),
        *(replace(phrase, job=Job.CONTROL) for phrase in _control(practices)),
    )
    return phrases or tuple(_mention(practices))


def _mention(practices: Sequence[Quote]) -> Iterator[Phrase]:
    """For quotes with no action, as all are in a reading without claims."""
    yield qualified("Mentioned", Tone.NEUTRAL, widest(practices) or practices[0])
    if others := widest(quote for quote in practices if quote.party == "third_party"):
        yield replace(qualified("Others may get it", Tone.NEUTRAL, others), job=Job.WHO)


def _when_unnamed(kind: DataType, reading: PolicyReading) -> Iterator[Phrase]:
    nothing = fact_phrase(Fact.COLLECTS_NOTHING, reading)
    wider = _wider_term(kind, reading)
    if kind is DataType.LOCATION and (
        background := quote_for_yes(Fact.BACKGROUND_LOCATION, reading)
    ):
        yield qualified("Collected in the background", Tone.CONCERNING, background)
    elif nothing.phrase.quote and not _app_collects(reading):
        yield replace(nothing.phrase, tone=Tone.NEUTRAL) if wider else nothing.phrase
        if nothing.against and not wider:
            yield Phrase("Some other data is used", Tone.NEUTRAL, nothing.against)
    else:
        yield NOT_STATED if reading.has_claims or kind in FIRST_TYPES else NOT_READ
    if wider:
        yield wider


def _app_collects(reading: PolicyReading) -> bool:
    """If it takes any type from every user, its "no personal data" says nothing of the rest."""
    return any(
        quote.party == "app" and not (quote.on_device or quote.limited_to)
        for quotes in reading.types.values()
        for quote in with_action(quotes, Action.COLLECTED)
    )


def _wider_term(kind: DataType, reading: PolicyReading) -> Phrase | None:
    for quote in reading.umbrellas.get(kind, []):
        if quote.stance is Stance.PRACTICE and not _DENIES.search(_with_lead(quote)):
            return Phrase("A wider term may cover it", Tone.UNKNOWN, quote)
    return None


def _denial(kind: DataType, denials: Sequence[Quote], reading: PolicyReading) -> Iterator[Phrase]:
    if implied := _implied(kind, reading):
        yield Phrase("The policy says both yes and no", Tone.UNKNOWN, implied)
    elif limited := next((q for q in denials if q.limited_to or HEDGE.search(q.text)), None):
        yield Phrase("Not collected in some cases", Tone.NEUTRAL, limited)
    elif wider := _wider_term(kind, reading):
        yield from (Phrase("Says it is not collected", Tone.NEUTRAL, denials[0]), wider)
    else:
        yield Phrase("Not collected", Tone.REASSURING, denials[0])


def _collection(
    kind: DataType, practices: Sequence[Quote], reading: PolicyReading
) -> Iterator[Phrase]:
    local = widest(quote for quote in practices if quote.on_device)
    others = [quote for quote in practices if not quote.on_device]
    collected = widest([*with_action(others, Action.COLLECTED), *with_action(others, Action.KEPT)])
    background = (
        quote_for_yes(Fact.BACKGROUND_LOCATION, reading) if kind is DataType.LOCATION else None
    )
    if background and not background.limited_to:
        yield Phrase("Collected, also in the background", Tone.CONCERNING, background)
    elif collected:
        yield qualified("Collected", Tone.NEUTRAL, collected)
    if local is None:
        return
    is_narrowed = local.limited_to or _EXCEPTION.search(re.sub(r"(?i)\bonly\b", "", local.text))
    if is_narrowed or with_action(others, *LEAVES_THE_PHONE) or _implied(kind, reading):
        yield Phrase("Some stays on your phone", Tone.NEUTRAL, local)
    else:
        yield Phrase("Stays on your phone", Tone.REASSURING, local)


def _sharing(practices: Sequence[Quote], reading: PolicyReading) -> Iterator[Phrase]:
    sold, shared = (
        widest(with_action(practices, Action.SOLD)),
        with_action(practices, Action.SHARED),
    )
    if sold:
        yield qualified("May be sold", Tone.CONCERNING, sold)
    to_companies = [quote for quote in shared if quote.recipients != (Recipient.USERS,)]
    general = min((q for q in to_companies if not q.limited_to), key=_reach, default=None)
    narrow = min((q for q in to_companies if q.limited_to), key=_reach, default=None)
    if general:
        yield _shared_with(general)
    # "Shared with service providers" alone would hide that advertisers get it too.
    if narrow and (not general or (_goes_outside(narrow) and not _goes_outside(general))):
        yield _shared_with(narrow)
    if seen := widest(quote for quote in shared if Recipient.USERS in quote.recipients):
        yield qualified("Other users may see it", Tone.NEUTRAL, seen)
    if not (sold or shared) and (promises := with_action(practices, Action.NOT_SHARED)):
        yield _withheld(promises, reading)


def _reach(quote: Quote) -> int:
    """Lower for a wider audience. Unnamed recipients rank just below named outsiders."""
    order = [Recipient.ADVERTISERS, Recipient.PARTNERS, None, *RECIPIENTS]
    ranks = (order.index(recipient) for recipient in quote.recipients if recipient in order)
    return min(ranks, default=order.index(None))


def _goes_outside(quote: Quote) -> bool:
    return not _OUTSIDERS.isdisjoint(quote.recipients)


def _shared_with(quote: Quote) -> Phrase:
    names = [name for recipient, name in RECIPIENTS.items() if recipient in quote.recipients]
    whom = f" with {names[0]}{' and others' if names[1:] else ''}" if names else ""
    tone = Tone.CONCERNING if _goes_outside(quote) else Tone.NEUTRAL
    return qualified(f"Shared{whom}", tone, quote)


def _withheld(promises: Sequence[Quote], reading: PolicyReading) -> Phrase:
    is_narrowed = any(quote.limited_to or _EXCEPTION.search(quote.text) for quote in promises)
    if not is_narrowed and not quote_for_yes(Fact.SELLS, reading):
        for quote in promises:
            if _NEVER_SHARED.search(quote.text) and not quote_for_yes(Fact.AUTHORITIES, reading):
                return Phrase(NOT_SHARED, Tone.REASSURING, quote)
            if _NEVER_SOLD.search(quote.text):
                return Phrase("Not sold", Tone.REASSURING, quote)
    return Phrase("Some limits on sharing", Tone.NEUTRAL, widest(promises))


def _control(practices: Sequence[Quote]) -> Iterator[Phrase]:
    controls = [
        quote for quote in with_action(practices, Action.CONTROLLED) if not quote.limited_to
    ]
    choice = next((quote for quote in controls if _CHOICE.search(_with_lead(quote))), None)
    is_always_chosen = all(
        Action.CONTROLLED in quote.actions for quote in with_action(practices, Action.COLLECTED)
    ) and not any(_NO_CHOICE.search(_with_lead(quote)) for quote in practices)
    if choice and is_always_chosen:
        yield Phrase("Optional", Tone.REASSURING, choice)
    elif controls:
        # One that only speaks of control is the likelier to say how.
        how = min(controls, key=lambda quote: len(quote.actions) > 1)
        yield Phrase("You have some control", Tone.NEUTRAL, how)


def _implied(kind: DataType, reading: PolicyReading) -> Quote | None:
    return quote_for_yes(_IMPLIED_BY[kind], reading) if kind in _IMPLIED_BY else None


def _with_lead(quote: Quote) -> str:
    return f"{quote.lead or ''} {quote.text}"
