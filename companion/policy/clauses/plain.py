"""The plain version of a clause. It only swaps set phrases and cuts whole parts, so it has no
way to invent a fact."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from companion.core.policy import Span
from companion.files.rules import load_rules
from companion.policy.claims.inputs import WORD

MAX_CHARACTERS = 2000  # a longer clause stays as it is
CUT_SCORE = 0.1  # the mean "lawyers drop this word" score at which a part goes


class PlainRules(NamedTuple):
    swaps: list[tuple[re.Pattern[str], str]]
    asides: list[re.Pattern[str]]
    aside_tails: list[re.Pattern[str]]
    other_tails: list[re.Pattern[str]]
    examples: re.Pattern[str]
    item: re.Pattern[str]
    whole_clause: re.Pattern[str]
    phrase: re.Pattern[str]
    next_clause: re.Pattern[str]
    resumes: re.Pattern[str]
    empty: re.Pattern[str]
    dangling: re.Pattern[str]
    opening: re.Pattern[str]
    main_clause: re.Pattern[str]
    negation: re.Pattern[str]
    condition: re.Pattern[str]
    recipient: re.Pattern[str]
    circumstance: re.Pattern[str]
    example: re.Pattern[str]
    limiting: re.Pattern[str]
    not_an_entry: re.Pattern[str]
    last_entry: re.Pattern[str]
    audience: re.Pattern[str]
    recipient_list: re.Pattern[str]
    list_edge: re.Pattern[str]
    runs_on: re.Pattern[str]
    goes_on: re.Pattern[str]
    verb: re.Pattern[str]
    list_opening: re.Pattern[str]


@cache
def plain_rules() -> PlainRules:
    def compiled(value: str | list[str] | dict[str, str]) -> object:
        if isinstance(value, str):
            return re.compile(value, re.IGNORECASE)
        if isinstance(value, list):
            return [compiled(pattern) for pattern in value]
        return [(compiled(pattern), words) for pattern, words in value.items()]

    data = load_rules(
        Path(__file__).with_suffix(".yaml"), dict[str, str | list[str] | dict[str, str]]
    )
    return PlainRules(*(compiled(data[name]) for name in PlainRules._fields))  # type: ignore[arg-type]


def plain_version(text: str, droppable: Sequence[float], keep: Sequence[str] = ()) -> str:
    """`droppable` scores the text's words. Each phrase in `keep` survives, or nothing changes."""
    if len(text) > MAX_CHARACTERS:
        return text
    return after_cuts(text, _chosen_cuts(text, droppable, keep), keep)


def after_cuts(text: str, cuts: Sequence[Span], keep: Sequence[str]) -> str:
    plain = text
    for start, end in sorted(cuts, reverse=True):
        plain = plain[:start] + plain[end:]
    for pattern, words in plain_rules().swaps:
        plain = pattern.sub(_in_same_case(words), plain)
    plain = plain.strip()
    if not plain or not all(phrase.lower() in plain.lower() for phrase in keep):
        return text
    return plain[0].upper() + plain[1:] if text[0].isupper() else plain


def _in_same_case(words: str) -> Callable[[re.Match[str]], str]:
    return lambda found: words.capitalize() if found[0].lstrip()[:1].isupper() else words


def _chosen_cuts(text: str, droppable: Sequence[float], keep: Sequence[str]) -> list[Span]:
    """The parts that gain most by going, with no two overlapping."""
    starts = [word.start() for word in WORD.finditer(text)]
    gains = {}
    for start, end in safe_cuts(text, keep):
        scores = [score for at, score in zip(starts, droppable, strict=False) if start <= at < end]
        if scores and fmean(scores) >= CUT_SCORE:
            gains[start, end] = sum(scores) - CUT_SCORE * len(scores)
    return without_overlaps(sorted(gains, key=gains.__getitem__, reverse=True))


def without_overlaps(best_first: Sequence[Span]) -> list[Span]:
    chosen: list[Span] = []
    for start, end in best_first:
        if all(end <= other[0] or start >= other[1] for other in chosen):
            chosen.append((start, end))
    return chosen


def safe_cuts(text: str, keep: Sequence[str]) -> Iterator[Span]:
    rules = plain_rules()
    for start, end in (*asides_in(text), *_tails(text)):
        part = text[start:end].lower()
        guarded = any(
            rule.search(part) for rule in (rules.negation, rules.condition, rules.recipient)
        )
        narrows = rules.circumstance.search(part) and not rules.example.search(part)
        if not (guarded or narrows) and not any(phrase.lower() in part for phrase in keep):
            yield start, end


def asides_in(text: str) -> Iterator[Span]:
    rules = plain_rules()
    for pattern in rules.asides:
        yield from (found.span() for found in pattern.finditer(text))
    for listed in rules.examples.finditer(text):
        yield from (item.span() for item in rules.item.finditer(text, *listed.span("middle")))


def _tails(text: str) -> Iterator[Span]:
    rules = plain_rules()
    if text.endswith((":", "?")):
        return
    # "We do not share it for adverts" would say more, not less, without its last two words.
    restricted = rules.negation.search(text) or rules.limiting.search(text)
    patterns = rules.aside_tails + ([] if restricted else rules.other_tails)
    openings = (found.start() for pattern in patterns for found in pattern.finditer(text))
    starts = [start for start in openings if _stands_alone(text[:start])]
    if (phrase := rules.phrase.search(text)) and _ends_well(phrase[0]):
        starts.append(phrase.end())
    for start in starts:
        for end in _ends(text, start):
            if not rules.resumes.search(text, start, end):
                yield start, end


def _ends(text: str, start: int) -> set[int]:
    """A tail runs to the end of the text, or only to where the next clause begins."""
    ends = {len(text.rstrip(".;, "))}
    after = plain_rules().next_clause.search(text, start + 1)
    if after and text.count("(", start, after.start()) == text.count(")", start, after.start()):
        ends.add(after.start())
    return ends


def _stands_alone(head: str) -> bool:
    return _ends_well(head) and bool(plain_rules().whole_clause.search(_last_clause(head)))


def _ends_well(head: str) -> bool:
    rules, last = plain_rules(), _last_clause(head)
    return bool(
        head.count("(") == head.count(")")
        and head.count("“") == head.count("”")
        and not head.endswith(",")
        and not rules.dangling.search(head)
        and not rules.empty.search(head)
        and (not rules.opening.search(last) or rules.main_clause.search(last))
    )


def _last_clause(head: str) -> str:
    return re.split(r"[.:;] | [-–—] ", head)[-1]
