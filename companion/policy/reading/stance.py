"""Whether a sentence says that a type is not collected or kept, by the scope of each negation."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.core.policy import Span
from companion.policy.reading.patterns import WORDS, Patterns
from companion.policy.reading.sentences import Sentence

_STANCE = Patterns("stance")


class Denial(NamedTuple):
    before: str  # the folded words up to the negation, lead-in included
    verbs: str  # the negated verbs
    term: str  # the mention, with the words that qualify it
    narrow: bool = False  # its wording speaks of one set of data only: "this does not include"


def find_denial(sentence: Sentence, mentions: Sequence[Span]) -> Denial | None:
    """The denial of one type's mentions, unless the sentence also says that it is collected."""
    text = sentence.with_intro
    offset = len(text) - len(sentence.folded)
    spans = [(offset + start, offset + end) for start, end in mentions]
    if _denied_by_its_place(sentence):
        return Denial("", "collect", _term(text, *spans[0]))
    denials = [next(_denials(text, *span), None) for span in spans]
    first = next(filter(None, denials), None)
    if first is None:
        return None
    others = (span for span, denial in zip(spans, denials, strict=True) if denial is None)
    return None if any(_affirmed(text, start) for start, _ in others) else first


def _denied_by_its_place(sentence: Sentence) -> bool:
    answers = (f"{cell.lead}: {cell.text}".lower() for cell in sentence.row)
    if any(_STANCE.has("table_no", answer) for answer in (*answers, sentence.folded)):
        return True
    return sentence.fragment and not sentence.lead and _STANCE.has("heading", sentence.section)


def _denials(text: str, start: int, end: int) -> Iterator[Denial]:
    term, rest = _term(text, start, end), text[end:]
    if _STANCE.has("excepted", _clause(rest, "contrast_only")):
        return
    for name in ("negated_verbs", "negated_forward", "negated_narrowly"):
        for negation in _STANCE[name].finditer(text, 0, start):
            before, scope = text[: negation.start()], text[negation.end() : start]
            narrow = name == "negated_narrowly"
            if not _unbroken(scope) or _supposed(before, narrow) or _conceded(before, scope, rest):
                continue
            if _denies(negation, text[negation.end() :]):
                yield Denial(before, negation[0], term, narrow or _STANCE.has("indirect", scope))
    for negation in _negations_after(text, start, end):
        subject = rest[: negation.start()]
        own_verb = _STANCE.has("own_verb", subject) and not _STANCE.has("joined", negation[0])
        if own_verb or not _unbroken(subject) or _STANCE.has("in_aside", text[:start]):
            continue
        if _denies(negation, rest[negation.end() :]):
            yield Denial(text[:start], negation[0], term)


def _negations_after(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    yield from _STANCE["negated_after"].finditer(text[end:])
    for no in _STANCE["no_subject"].finditer(text, 0, start):
        if _unbroken(text[no.end() : start]):
            yield from _STANCE["passive"].finditer(text[end:])


def _denies(negation: re.Match[str], following: str) -> bool:
    """Not sharing is no denial, nor is not using for some purpose. Not sending to us is one."""
    verbs = negation.groupdict().get("verbs")
    if verbs is None or _STANCE.has("denied_verb", verbs):
        return True
    if _STANCE.has("sent", verbs):
        return _STANCE.has("reaches_us", following)
    purposeless = not _STANCE.has("for_a_purpose", _clause(following, "contrast"))
    return purposeless and WORDS.has("use", verbs) and not WORDS.has("share", verbs)


def _supposed(before: str, narrow: bool) -> bool:
    return _STANCE.has("in_aside" if narrow else "supposed", before)


def _conceded(before: str, scope: str, rest: str) -> bool:
    """Whether the mention is past the comma of "Although we do not..., ", in the main clause."""
    still_listing = _STANCE.has("new_clause", rest.lstrip(")"))
    return _STANCE.has("concession", before) and "," in scope and not still_listing


def _unbroken(scope: str) -> bool:
    if _STANCE.has("contrast", scope) or _STANCE.has("new_clause", scope):
        return False
    # "...when you use the app, such as your name" returns from its aside.
    asides = list(_STANCE["aside"].finditer(scope))
    return not asides or _STANCE.has("resumed", scope[asides[-1].end() :])


def _affirmed(text: str, start: int) -> bool:
    verbs = _STANCE["affirmed"].finditer(text, 0, start)
    return any(_unbroken(text[verb.end() : start]) for verb in verbs)


def _clause(text: str, ending: str) -> str:
    end = _STANCE[ending].search(text)
    return text[: end.start()] if end else text


def _term(text: str, start: int, end: int) -> str:
    qualifiers = _STANCE["qualifiers"].search(text, max(0, start - 40), start)
    return (qualifiers["words"] if qualifiers else "") + text[start:end]
