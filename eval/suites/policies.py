"""Whole policies: each type's stance and first quote, the facts, and answers to questions."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from eval.cases import CASES, load
from eval.checks import Check, compare
from eval.command import Row, companion, read_policies
from eval.suites.stances import Stance, compare_stance

# From a type, fact or question to a phrase out of each sentence that would be a good quote on it.
Phrases = dict[str, list[str]]

_LONGEST_QUOTE = 60  # words; quoting a whole section would otherwise always be right


class Labels(msgspec.Struct, forbid_unknown_fields=True):
    disclosed: Phrases = {}
    on_device: Phrases = {}
    denied: Phrases = {}
    facts_yes: Phrases = {}
    facts_no: Phrases = {}
    unsure: set[str] = set()
    questions: Phrases = {}


def labelled_policies() -> dict[Path, Labels]:
    labelled = load("policies/labels.yaml", dict[str, Labels])
    return {CASES / "policies" / name: labels for name, labels in labelled.items()}


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def has_good_quote(quotes: list[Row], phrases: list[str]) -> bool:
    return any(
        letters(phrase) in letters(f"{quote.get('lead') or ''} {quote['text']}")
        for quote in quotes
        if len(quote["text"].split()) <= _LONGEST_QUOTE
        for phrase in phrases
    )


def cards_and_facts(scratch: Path) -> Iterator[Check]:
    policies = labelled_policies()
    readings = read_policies(list(policies), scratch)
    for (file, labels), read in zip(policies.items(), readings, strict=True):
        yield from judge_cards(file.name, read.get("types", {}), labels)
        yield from judge_facts(file.name, read.get("facts", {}), labels)


def judge_cards(name: str, types: dict[str, list[Row]], labels: Labels) -> Iterator[Check]:
    groups: dict[Stance, Phrases] = {
        "disclosed": labels.disclosed,
        "on_device": labels.on_device,
        "denied": labels.denied,
    }
    stances = {data_type: stance for stance, group in groups.items() for data_type in group}
    for data_type in sorted((types.keys() | stances.keys()) - labels.unsure):
        quotes, case = types.get(data_type, []), f"{name}, {data_type}"
        yield from compare_stance(case, quotes, stances.get(data_type, "silent"))
        if data_type in stances:
            good = groups[stances[data_type]][data_type]
            yield Check("first_quote", has_good_quote(quotes[:1], good), _with_first(case, quotes))


def judge_facts(name: str, facts: dict[str, Row], labels: Labels) -> Iterator[Check]:
    """Yes and no are scored apart, as a wrong "does not sell" is the worse fault."""
    for answer, wanted in (("yes", labels.facts_yes), ("no", labels.facts_no)):
        found = {fact for fact in facts if facts[fact]["answer"] == answer} - labels.unsure
        yield from compare(name, found, wanted.keys(), prefix=f"fact_{answer}_")
        for fact in sorted(found & wanted.keys()):
            quotes = facts[fact]["quotes"]
            is_shown = has_good_quote(quotes[:1], wanted[fact])
            yield Check("fact_evidence", is_shown, _with_first(f"{name}, {fact}", quotes))


def questions(scratch: Path) -> Iterator[Check]:
    for number, (file, labels) in enumerate(labelled_policies().items()):
        if not (asked := labels.questions):
            continue
        package = f"com.example.app{number}"
        companion("policy", "add", package, file, "--json", scratch=scratch, lines=1)
        rows = companion(
            "policy", "ask", package, *asked, "--json", scratch=scratch, lines=len(asked)
        )
        for (question, good), row in zip(asked.items(), rows, strict=True):
            quotes = row["quotes"]
            case = _with_first(f"{file.name}, {question!r}", quotes)
            if good:
                yield Check("first", has_good_quote(quotes[:1], good), case)
                yield Check("top3", has_good_quote(quotes[:3], good), case)
            else:
                yield Check("declined", not quotes, case)


def _with_first(case: str, quotes: list[Row]) -> str:
    return f"{case}: {quotes[0]['text']!r}" if quotes else f"{case}: no quote"
