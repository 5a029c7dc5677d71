"""The fixed phrases that answer for a fact about the whole policy, each with its quote."""

import re
from typing import Literal

import msgspec

from companion.core.note import Phrase, Tone
from companion.core.policy import Action, Fact, PolicyReading, Quote, Recipient, Stance
from companion.notes.cards.backing import (
    HEDGE,
    LEAVES_THE_PHONE,
    qualified,
    quote_for_yes,
    widest,
    with_action,
)

NOT_READ = Phrase("Not read", Tone.UNKNOWN)
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_STARTS_A_PROMISE = re.compile(r"(We|It|They|This)\b.*(\b(not|never)\b|n['’]t)")


class FactWording(msgspec.Struct, frozen=True):
    label: str  # a column's heading, to which "yes" and "no" are answers
    yes: str
    no: str
    topic: str  # as in "Nothing found on selling data"
    concerning: Literal["yes", "no"] | None = "yes"

    @property
    def silent(self) -> str:
        return f"Nothing found on {self.topic}"


class FactPhrase(msgspec.Struct, frozen=True):
    # "limited": the policy's reassuring answer is narrowed or contradicted by its other words.
    answer: Literal["yes", "no", "limited", "silent", "unread"]
    phrase: Phrase
    against: Quote | None = None  # the policy's words that point the other way


# In the order of display.
FACTS = {
    Fact.SELLS: FactWording(
        "Sells data",
        "May sell your data",
        "Does not sell your data",
        "selling data",
    ),
    Fact.TARGETED_ADS: FactWording(
        "Targeted ads",
        "Your data is used to target ads",
        "No targeted ads",
        "targeted ads",
    ),
    Fact.TRAINS_AI: FactWording(
        "Trains AI",
        "May train AI on your data",
        "Does not train AI on your data",
        "AI training",
    ),
    Fact.READS_MESSAGES: FactWording(
        "Reads messages",
        "May scan or review private content",
        "Does not read your messages",
        "reading messages",
    ),
    Fact.BACKGROUND_LOCATION: FactWording(
        "Background location",
        "May collect location in the background",
        "No location in the background",
        "background location",
    ),
    Fact.OTHER_SOURCES: FactWording(
        "Data from others",
        "Gets data on you from other sources",
        "Gets no data on you from other sources",
        "data from other sources",
    ),
    Fact.AUTHORITIES: FactWording(
        "Gives to authorities",
        "May give data to authorities",
        "Gives no data to authorities",
        "requests from authorities",
    ),
    Fact.KEEPS_AFTER_DELETION: FactWording(
        "Keeps after deletion",
        "May keep some data after you delete it",
        "Keeps nothing after you delete it",
        "data kept after deletion",
    ),
    Fact.CAN_DELETE: FactWording(
        "You can delete",
        "You can have your data deleted",
        "You cannot have your data deleted",
        "deleting your data",
        concerning="no",
    ),
    Fact.COLLECTS_NOTHING: FactWording(
        "Collects nothing",
        "Says it collects no personal data",
        "Collects personal data",
        "collecting no data",
        concerning=None,  # a policy only ever says yes
    ),
}


def fact_phrase(fact: Fact, reading: PolicyReading) -> FactPhrase:
    wording, found = FACTS[fact], reading.facts.get(fact)
    if found is None and not reading.has_claims:
        return FactPhrase("unread", NOT_READ)
    quote = widest(found.quotes) if found else None
    if found is None or quote is None:
        return FactPhrase("silent", Phrase(wording.silent, Tone.UNKNOWN))
    text = wording.yes if found.answer == "yes" else wording.no
    against = widest(found.contrary)
    if found.answer == wording.concerning:
        return FactPhrase(found.answer, qualified(text, Tone.CONCERNING, quote), against)
    against = against or widest(quotes_against(fact, reading))
    is_hedged = found.answer == "no" and HEDGE.search(_promise_in(quote))
    if quote.limited_to or against or is_hedged:
        return FactPhrase("limited", Phrase(f"{text}, with limits", Tone.NEUTRAL, quote), against)
    return FactPhrase(found.answer, Phrase(text, Tone.REASSURING, quote))


def _promise_in(quote: Quote) -> str:
    """Without the sentence before, which a quote takes in only to say what "it" is."""
    last = _SENTENCE_END.split(quote.text)[-1]
    return last if _STARTS_A_PROMISE.match(last) else quote.text


def with_limited_facts_apart(reading: PolicyReading) -> PolicyReading:
    """The reading for programs, which would take "not for marketing" for a plain "no"."""
    limited = {fact: found for fact, found in reading.facts.items() if is_limited_no(fact, reading)}
    plain = {fact: found for fact, found in reading.facts.items() if fact not in limited}
    return msgspec.structs.replace(reading, facts=plain, limited_facts=limited)


def is_limited_no(fact: Fact, reading: PolicyReading) -> bool:
    if fact not in reading.facts or reading.facts[fact].answer != "no":
        return False
    said = fact_phrase(fact, reading)
    return said.answer == "limited" or bool(said.phrase.quote and said.phrase.quote.limited_to)


def quotes_against(fact: Fact, reading: PolicyReading) -> list[Quote]:
    """The quotes on data types that undercut the reassuring answer to a fact."""
    practices = [
        quote
        for quotes in reading.types.values()
        for quote in quotes
        if quote.stance is Stance.PRACTICE and not quote.on_device
    ]
    match fact:
        case Fact.SELLS:
            return with_action(practices, Action.SOLD)
        case Fact.TARGETED_ADS:
            return [quote for quote in practices if Recipient.ADVERTISERS in quote.recipients]
        case Fact.AUTHORITIES:
            return [quote for quote in practices if Recipient.AUTHORITIES in quote.recipients]
        case Fact.COLLECTS_NOTHING:
            uses = (quote_for_yes(other, reading) for other in (Fact.TARGETED_ADS, Fact.SELLS))
            return [*with_action(practices, *LEAVES_THE_PHONE), *filter(None, uses)]
        case _:
            return []
