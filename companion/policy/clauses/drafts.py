"""Drafts of a plain version for one data type's card. Their patterns are in plain.yaml."""

import re
from collections.abc import Sequence
from itertools import groupby

from companion.policy.clauses.plain import (
    MAX_CHARACTERS,
    after_cuts,
    asides_in,
    plain_rules,
    safe_cuts,
    without_overlaps,
)

_GAP = "…"
_SURE_LIST = 3  # this many entries in a row make a list even with no "and" after them
_LEAST_ELIDED = 2  # words


def plain_drafts(text: str, keep: Sequence[str] = (), lead: str | None = None) -> list[str]:
    """Versions for one data type's card, shortest first. They cut deeper than `plain_version`,
    and put "…" for the entries of a list that are not in `keep`, so each needs checking.

    `lead` introduces the clause, if it is a list item.
    """
    if len(text) > MAX_CHARACTERS:
        return []
    rules = plain_rules()
    safe = {cut for cut in safe_cuts(text, keep) if not _is_needed_on_a_card(text[slice(*cut)])}
    asides = safe & set(asides_in(text))
    # What a lead denies or limits would widen if the item lost a qualifier.
    if lead and (rules.negation.search(lead) or rules.limiting.search(lead)):
        safe = asides = {(start, end) for start, end in asides if text[start:end].endswith(")")}
    deep, light, uncut = (
        after_cuts(
            text, without_overlaps(sorted(cuts, key=lambda cut: (cut[0] - cut[1], cut))), keep
        )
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
    return any(rule.search(part) for rule in (plain_rules().audience, plain_rules().list_edge))


def _elided(text: str, keep: Sequence[str], *, to_the_end: bool = False) -> str:
    """Shortens the lists in brackets, between semicolons and between commas."""

    def in_brackets(found: re.Match[str]) -> str:
        return f"({_shorter_list(found[1], keep, to_the_end)})"

    text = re.sub(r"\(([^()]+)\)", in_brackets, text)
    body = text.rstrip(".;, ")
    parts = _split(body, "; ")
    goes = [
        0 < at < len(parts) - 1 and _may_go(part, keep) and not plain_rules().verb.search(part)
        for at, part in enumerate(parts)
    ]
    body = _joined([_shorter_list(part, keep, to_the_end) for part in parts], goes, "; ")
    return body + ("." if text.endswith(".") and not body.endswith(_GAP) else "")


def _shorter_list(text: str, keep: Sequence[str], to_the_end: bool) -> str:
    """A list keeps its first entry and, unless it may be cut to the end, its last."""
    rules, parts = plain_rules(), _split(text, ", ")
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
    return not plain_rules().not_an_entry.search(re.sub(r" ?\([^()]*\)", "", part))


def _may_go(entry: str, keep: Sequence[str]) -> bool:
    rules = plain_rules()
    guards = (rules.negation, rules.condition, rules.recipient, rules.audience)
    is_kept = any(phrase.lower() in entry.lower() for phrase in keep)
    return not is_kept and not any(guard.search(entry) for guard in guards)
