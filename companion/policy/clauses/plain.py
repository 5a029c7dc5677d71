"""The plain version of a clause. It only swaps set phrases and cuts whole parts, so it has no
way to invent a fact."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from companion.core.policy import Span
from companion.files.rules import load_rules
from companion.policy.claims.inputs import WORD

MAX_CHARACTERS = 2000  # a longer clause stays as it is
CUT_SCORE = 0.1  # the mean "lawyers drop this word" score at which a part goes
_GAP = "…"
_SURE_LIST = 3  # this many entries in a row make a list even with no "and" after them
_LEAST_ELIDED = 2  # words


class _Rules(NamedTuple):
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
def _rules() -> _Rules:
    def compiled(value: str | list[str] | dict[str, str]) -> object:
        if isinstance(value, str):
            return re.compile(value, re.IGNORECASE)
        if isinstance(value, list):
            return [compiled(pattern) for pattern in value]
        return [(compiled(pattern), words) for pattern, words in value.items()]

    data = load_rules(
        Path(__file__).with_suffix(".yaml"), dict[str, str | list[str] | dict[str, str]]
    )
    return _Rules(*(compiled(data[name]) for name in _Rules._fields))  # type: ignore[arg-type]


def plain_version(text: str, droppable: Sequence[float], keep: Sequence[str] = ()) -> str:
    """`droppable` scores the text's words. Each phrase in `keep` survives, or nothing changes."""
    if len(text) > MAX_CHARACTERS:
        return text
    return _after_cuts(text, _chosen_cuts(text, droppable, keep), keep)


def plain_drafts(text: str, keep: Sequence[str] = (), lead: str | None = None) -> list[str]:
    """Versions for one data type's card, shortest first. They cut deeper than `plain_version`,
    and put "…" for the entries of a list that are not in `keep`, so each needs checking.

    `lead` introduces the clause, if it is a list item.
    """
    if len(text) > MAX_CHARACTERS:
        return []
    rules = _rules()
    safe = {cut for cut in _safe_cuts(text, keep) if not _is_needed_on_a_card(text[slice(*cut)])}
    asides = safe & set(_asides(text))
    # What a lead denies or limits would widen if the item lost a qualifier.
    if lead and (rules.negation.search(lead) or rules.limiting.search(lead)):
        safe = asides = {(start, end) for start, end in asides if text[start:end].endswith(")")}
    deep, light, uncut = (
        _after_cuts(text, _apart(sorted(cuts, key=lambda cut: (cut[0] - cut[1], cut))), keep)
        for cuts in (safe, asides, set())
    )
    drafts = (
        _elided(deep, keep, to_the_end=True),
        _elided(deep, keep),
        _elided(light, keep),
        _elided(uncut, keep),
    )
    return sorted(dict.fromkeys(draft for draft in drafts if draft != text.rstrip(";, ")), key=len)


def _is_needed_on_a_card(part: str) -> bool:
    return any(rule.search(part) for rule in (_rules().audience, _rules().list_edge))


def _after_cuts(text: str, cuts: Sequence[Span], keep: Sequence[str]) -> str:
    plain = text
    for start, end in sorted(cuts, reverse=True):
        plain = plain[:start] + plain[end:]
    for pattern, words in _rules().swaps:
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
    for start, end in _safe_cuts(text, keep):
        scores = [score for at, score in zip(starts, droppable, strict=False) if start <= at < end]
        if scores and fmean(scores) >= CUT_SCORE:
            gains[start, end] = sum(scores) - CUT_SCORE * len(scores)
    return _apart(sorted(gains, key=gains.__getitem__, reverse=True))


def _apart(best_first: Sequence[Span]) -> list[Span]:
    chosen: list[Span] = []
    for start, end in best_first:
        if all(end <= other[0] or start >= other[1] for other in chosen):
            chosen.append((start, end))
    return chosen


def _elided(text: str, keep: Sequence[str], *, to_the_end: bool = False) -> str:
    """Shortens the lists in brackets, between semicolons and between commas."""

    def in_brackets(found: re.Match[str]) -> str:
        return f"({_shorter_list(found[1], keep, to_the_end)})"

    text = re.sub(r"\(([^()]+)\)", in_brackets, text)
    body = text.rstrip(".;, ")
    parts = _split(body, "; ")
    goes = [
        0 < at < len(parts) - 1 and _may_go(part, keep) and not _rules().verb.search(part)
        for at, part in enumerate(parts)
    ]
    body = _joined([_shorter_list(part, keep, to_the_end) for part in parts], goes, "; ")
    return body + ("." if text.endswith(".") and not body.endswith(_GAP) else "")


def _shorter_list(text: str, keep: Sequence[str], to_the_end: bool) -> str:
    """A list keeps its first entry and, unless it may be cut to the end, its last."""
    rules, parts = _rules(), _split(text, ", ")
    goes = [False] * len(parts)
    for is_entry, run in groupby(range(1, len(parts) - 1), lambda at: _is_entry(parts[at])):
        entries = list(run)
        before, after = parts[entries[0] - 1], parts[entries[-1] + 1]
        if not is_entry or not (len(entries) >= _SURE_LIST or rules.last_entry.match(after)):
            continue
        if rules.recipient_list.search(before):
            continue
        # After an opening phrase, what looks like the first entry may hold the main verb.
        is_open = bool(rules.list_opening.search(before))
        if to_the_end and is_open and entries[-1] + 2 == len(parts):
            goes[-1] = _may_go(after, keep) and not rules.goes_on.search(after)
        for at in reversed(entries if is_open else entries[1:]):
            # In "an ID that names your browser, phone or account", the next part needs this one.
            is_needed = rules.runs_on.search(parts[at]) and not (
                goes[at + 1] or parts[at + 1].startswith(("and ", "or "))
            )
            goes[at] = _may_go(parts[at], keep) and not is_needed
    return _joined(parts, goes, ", ")


def _joined(parts: Sequence[str], goes: Sequence[bool], separator: str) -> str:
    kept: list[str] = []
    for gone, indices in groupby(range(len(parts)), goes.__getitem__):
        run = [parts[at] for at in indices]
        kept += [_GAP] if gone and len(" ".join(run).split()) >= _LEAST_ELIDED else run
    return separator.join(kept)


def _split(text: str, separator: str) -> list[str]:
    """A separator inside brackets or quotation marks divides nothing."""
    parts: list[str] = []
    for piece in text.split(separator):
        if parts and any(parts[-1].count(a) > parts[-1].count(b) for a, b in ("()", "“”")):
            parts[-1] += separator + piece
        else:
            parts.append(piece)
    return parts


def _is_entry(part: str) -> bool:
    return not _rules().not_an_entry.search(re.sub(r" ?\([^()]*\)", "", part))


def _may_go(entry: str, keep: Sequence[str]) -> bool:
    rules = _rules()
    guards = (rules.negation, rules.condition, rules.recipient, rules.audience)
    is_kept = any(phrase.lower() in entry.lower() for phrase in keep)
    return not is_kept and not any(guard.search(entry) for guard in guards)


def _safe_cuts(text: str, keep: Sequence[str]) -> Iterator[Span]:
    rules = _rules()
    for start, end in (*_asides(text), *_tails(text)):
        part = text[start:end].lower()
        guarded = any(
            rule.search(part) for rule in (rules.negation, rules.condition, rules.recipient)
        )
        narrows = rules.circumstance.search(part) and not rules.example.search(part)
        if not (guarded or narrows) and not any(phrase.lower() in part for phrase in keep):
            yield start, end


def _asides(text: str) -> Iterator[Span]:
    rules = _rules()
    for pattern in rules.asides:
        yield from (found.span() for found in pattern.finditer(text))
    for listed in rules.examples.finditer(text):
        yield from (item.span() for item in rules.item.finditer(text, *listed.span("middle")))


def _tails(text: str) -> Iterator[Span]:
    rules = _rules()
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
    after = _rules().next_clause.search(text, start + 1)
    if after and text.count("(", start, after.start()) == text.count(")", start, after.start()):
        ends.add(after.start())
    return ends


def _stands_alone(head: str) -> bool:
    return _ends_well(head) and bool(_rules().whole_clause.search(_last_clause(head)))


def _ends_well(head: str) -> bool:
    rules, last = _rules(), _last_clause(head)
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
