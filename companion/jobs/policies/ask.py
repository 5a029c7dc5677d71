"""Answers questions from a stored policy."""

import sqlite3
from collections.abc import Sequence
from typing import Literal

import msgspec

from companion.core.errors import CompanionError
from companion.core.policy import Block, Fact, PolicyReading, Quote
from companion.jobs.policies.read import stored_text
from companion.notes.cards.facts import FACTS, fact_phrase, quotes_against
from companion.policy.ask.answers import Answerer
from companion.policy.ask.question import check_question


class AskedFact(msgspec.Struct, frozen=True):
    name: Fact
    answer: Literal["yes", "no"] | None = None  # None where the policy is silent or unclear
    limited: bool = False  # the answer reassures, but other words narrow or contradict it
    # Our fixed phrase. A bare "No" would mislead whoever asked "Are my chats private?"
    text: str | None = None


class AnsweredQuestion(msgspec.Struct, frozen=True):
    question: str
    quotes: list[Quote]
    fact: AskedFact | None


def ask_policy(
    db: sqlite3.Connection, package: str, questions: Sequence[str]
) -> list[AnsweredQuestion]:
    """One answer for each question, in order. A bad question is refused before any slow work."""
    for question in questions:
        check_question(question)
    if len(questions) > 2 and not any(" " in question for question in questions):
        raise CompanionError(
            "Each word came as a question of its own. Put a question in quotes: "
            f'companion policy ask {package} "Do they sell my data?"'
        )
    policy, blocks = stored_text(db, package)
    return answers_from(blocks, policy.reading, questions)


def answers_from(
    blocks: Sequence[Block], reading: PolicyReading, questions: Sequence[str]
) -> list[AnsweredQuestion]:
    answerer = Answerer(blocks, reading, {fact: _against(fact, reading) for fact in reading.facts})
    return [
        AnsweredQuestion(question, quotes, _asked(fact, reading) if fact else None)
        for question, (quotes, fact) in zip(questions, map(answerer.answer, questions), strict=True)
    ]


def _against(fact: Fact, reading: PolicyReading) -> list[Quote]:
    found = reading.facts[fact]
    reassures = found.answer != FACTS[fact].concerning
    return [*found.contrary, *(quotes_against(fact, reading) if reassures else [])]


def _asked(fact: Fact, reading: PolicyReading) -> AskedFact:
    if fact not in reading.facts:
        return AskedFact(fact)
    said = fact_phrase(fact, reading)
    return AskedFact(fact, reading.facts[fact].answer, said.answer == "limited", said.phrase.text)
