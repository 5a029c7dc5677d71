"""How far a policy's denial reaches. A gap needs one that plainly covers what the app does.

The reader finds the sentences that deny a type. Most deny less than "we do not collect it".
"""

import re
from collections.abc import Sequence

from companion.core.datatypes import DataType
from companion.core.policy import Action, Quote
from companion.notes.audit.signs import Sign
from companion.notes.cards.backing import HEDGE

_NOT = r"(?:\b(?:not|never|no|none|nor|neither|cannot|without)\b|n['’]t)"
_NEGATION = re.compile(_NOT, re.I)
_TAKING = re.compile(
    r"\b(collect|gather|request|ask|access|obtain|receiv|requir|track|record|process|read|use\b)",
    re.I,
)
_EXCEPTION = re.compile(
    r"\b(subject to|in (our )?general|every effort|try|strive|by default|routinely|directly)\b",
    re.I,
)
_ADVICE = re.compile(r"\b(please|ask(s)? that you|you (should|must))\b", re.I)
# After the negation: "... to register", "... through those sites", "... when you browse".
_OCCASION = re.compile(
    _NOT + r".*\b(when|while|during|if|via|through(?! (the|our|this) (app|service))|in order to"
    r"|(web ?)?sites?"
    r"|to (register|sign|create|use|log))\b",
    re.I | re.S,
)
# Who does not collect: the publisher or its app, and not a cookie, a partner or one feature.
_PRONOUN = re.compile(r"\W*(it|they|this|these|those)\b", re.I)
_TOOL = re.compile(
    r"\b(cookies?|pixels?|beacons?|analytics|google|third[- ]part\w+|providers?|partners?"
    r"|advertis\w+|features?|websites?|sites?)\b",
    re.I,
)
_PUBLISHER = re.compile(r"\b(we|I|app|application)\b", re.I)
_PRECISE = re.compile(r"\b(precise|exact|gps|real[- ]time)\b|FINE_LOCATION", re.I)
_WE_TAKE = re.compile(
    r"\b(we|I|app|application) (\w+ ){0,2}"
    r"(collect|gather|upload|receive|record|store|obtain|require|ask)\w* [^.;:]{0,80}$",
    re.I,
)
_SIDE_CASE = re.compile(
    r"\b(in (this|that) case|choose|optional(ly)?|voluntar\w+|only|however|support|feedback"
    r"|(contact|email|write to)(ing)? (us|me)|(web)?sites?)\b",
    re.I,
)
# Just before a type's name, these make it a part of the type, or something made from it.
_QUALIFIER = re.compile(
    r"\b(billing|shipping|delivery|work|business|hashed|encrypted|anonymi[sz]ed|aggregated?)\b",
    re.I,
)
# Each of these types joins things that are little alike, such as religion and age group.
_MIXED_TYPES = (DataType.DEMOGRAPHICS, DataType.ACTIVITY, DataType.PROFILE)


def limit_of(denial: Quote, data_type: DataType, signs: Sequence[Sign] = ()) -> str | None:
    """What the denial is limited to, or None if it covers the type, or else the `signs` of it."""
    words = f"{denial.lead or ''} {denial.text}"
    shown = " ".join(evidence.text for sign in signs for evidence in sign.evidence)
    if HEDGE.search(words) or _EXCEPTION.search(words) or _ADVICE.search(words):
        return denial.limited_to or "some cases"
    is_of_precise = data_type is DataType.LOCATION and _PRECISE.search(words)
    if is_of_precise and not _PRECISE.search(shown):
        return denial.limited_to or "precise location"
    if denial.limited_to and not (is_of_precise and _PRECISE.search(denial.limited_to)):
        return denial.limited_to
    if negation := _NEGATION.search(words):
        subject = words[: negation.start()]
        if _OCCASION.search(words):
            return "one occasion"
        is_of_a_tool = _PRONOUN.match(subject) or _TOOL.search(f"{denial.heading} {subject}")
        if is_of_a_tool and not _PUBLISHER.search(subject):
            return "one tool or partner"
        if not _TAKING.search(words[negation.start() :]):
            return "keeping or passing on the data"
    return None if _names_the_same(denial, data_type, shown) else "one kind of this data"


def contradicts(practice: Quote) -> bool:
    """Whether it says outright that the app takes the type. What a user volunteers, or sends to
    support, is an exception to a denial, which careful readers do not call a contradiction."""
    words = f"{practice.lead or ''} {practice.text}"
    return (
        practice.party == "app"
        and Action.COLLECTED in practice.actions
        and any(_WE_TAKE.search(practice.text[:start]) for start, _ in practice.bold)
        and not (practice.on_device or practice.limited_to)
        and not (_NEGATION.search(words) or _SIDE_CASE.search(words))
    )


def name_the_same_data(denial: Quote, practice: Quote) -> bool:
    """Bank details and a transaction's number are one type, and so are photos and a camera."""
    shared = _stems(_bold_words(denial)) & _stems(_bold_words(practice))
    return bool(shared) and not _qualifiers(practice) - _qualifiers(denial)


def _names_the_same(denial: Quote, data_type: DataType, shown: str) -> bool:
    if any(word not in shown.lower() for word in _qualifiers(denial)):
        return False
    is_mixed = data_type in _MIXED_TYPES or "Purchase history" in shown
    return not (is_mixed and shown) or bool(_stems(_bold_words(denial)) & _stems(shown))


def _qualifiers(quote: Quote) -> set[str]:
    """Empty if the quote also names the type with none."""
    found = [
        _QUALIFIER.search(" ".join([*quote.text[:start].split()[-1:], quote.text[start:end]]))
        for start, end in quote.bold
    ]
    return {each[0].lower() for each in found if each} if all(found) else set()


def _bold_words(quote: Quote) -> str:
    return " ".join(quote.text[start:end] for start, end in quote.bold)


def _stems(text: str) -> set[str]:
    stems = {word[:5] for word in re.findall(r"[a-z]{3,}", text.lower())}
    return stems - {"infor", "data", "detai", "your", "and", "the", "numbe", "histo"}
