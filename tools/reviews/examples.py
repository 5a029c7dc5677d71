"""Draws each epoch's examples, varied so that few labels go a long way."""

import json
import random
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from transformers import AutoTokenizer

from companion.files.rules import load_rules
from companion.reviews.features import excerpt, tokenised
from companion.reviews.gate import ReviewGate
from companion.reviews.practices import TOPIC
from companion.reviews.subjects import usual_spellings
from tools.reviews.corpus import HERE, Row, key, review_rows
from tools.reviews.network import BASE, PRACTICES

UNKNOWN = -1  # a target that is not trained
EXCERPT_CHARACTERS = 300  # shorter than in use, as training time goes by tokens


class Example(NamedTuple):
    tokens: list[int]
    tags: list[float]
    marks: list[tuple[int, int, int]]  # by token: is a subject, is a topic, its practice


class Examples:
    def __init__(self, data: Path, work: Path) -> None:
        gate = ReviewGate(work / "gate.npz")
        odds = json.loads((work / "gate_odds.json").read_text())
        rows = [row for row in review_rows(data) if not row.held_out]
        self._rows = [
            (
                row._replace(text=excerpt(row.text, gate.log_odds, EXCERPT_CHARACTERS)),
                _draws(row, odds[key(row.text)]),
            )
            for row in rows
        ]
        self._chatter = [
            row.text
            for row in rows
            if not row.privacy and row.source != "authors" and 20 < len(row.text) < 110
        ]
        self._stand_ins = load_rules(HERE / "phrases.yaml", dict[str, list[str]])
        self._usual = list(usual_spellings())
        tokenizer = AutoTokenizer.from_pretrained(BASE)
        self._tokens_of = cache(lambda word: tokenizer.encode(word, add_special_tokens=False))

    def epoch(self) -> list[Example]:
        return [
            self._example(self._among_chatter(self._with_other_phrases(row)))
            for row, draws in self._rows
            for _ in range(int(draws + random.random()))
        ]

    def _with_other_phrases(self, row: Row) -> Row:
        text, phrases = row.text, []
        for phrase, practice in row.phrases:
            if random.random() < (0.5 if row.source == "written" else 0.3):
                subjects = random.choice([self._usual, self._stand_ins["subjects"]])
                other = random.choice(self._stand_ins["topics"] if practice == TOPIC else subjects)
                text, phrase = _whole(phrase).sub(other, text), other
            phrases.append((phrase, practice))
        return row._replace(text=text, phrases=tuple(phrases))

    def _among_chatter(self, row: Row) -> Row:
        """Real reviews often mention privacy in passing, so short ones get unrelated company."""
        if not row.tags or len(row.text) > 120 or "praise" in row.tags or random.random() > 0.25:
            return row
        parts = random.sample([row.text, random.choice(self._chatter)], 2)
        return row._replace(text=f"{parts[0].rstrip('.')}. {parts[1]}", tags=row.tags - {"clear"})

    def _example(self, row: Row) -> Example:
        text = row.text.rstrip(".") if random.random() < 0.5 else row.text
        tokens, words = tokenised(text, self._tokens_of)
        marks = [(UNKNOWN, UNKNOWN, UNKNOWN)] * len(tokens)
        privacy = 0.7 if "doubtful" in row.tags else 0.99 if row.privacy else 0.005
        if not row.tags.intersection(PRACTICES):
            return Example(tokens, [privacy] + [UNKNOWN] * (2 + len(PRACTICES)), marks)
        for word in words:
            marks[word.token] = (0, 0, UNKNOWN)
        for phrase, practice in row.phrases:
            mark = (int(practice != TOPIC), int(practice == TOPIC), PRACTICES.index(practice))
            for found in _whole(phrase).finditer(text):
                for word in words:
                    if found.start() <= word.start < found.end():
                        marks[word.token] = mark
        practices = [float(name in row.tags) for name in PRACTICES]
        return Example(tokens, [privacy, "praise" in row.tags, _clarity(row), *practices], marks)


def _draws(row: Row, gate_odds: float) -> float:
    """How often an epoch holds the row. Of the many other reviews, those that fool the gate."""
    if row.source == "written" or (row.privacy and row.source == "export"):
        return 4.0 if "praise" in row.tags else 2.5 if row.privacy else 2.0
    if row.privacy or row.tags:
        return 1.0
    return float(np.interp(gate_odds, [-6, -4, -3, -1.5], [0.02, 0.1, 0.35, 1]))


def _clarity(row: Row) -> float:
    """How good a quote it makes. Written reviews are clear unless they are a few bare words."""
    if row.source == "written":
        return float(np.interp(len(row.text), [20, 70], [0.1, 0.9]))
    return 1 if "clear" in row.tags else 0 if "vague" in row.tags else UNKNOWN


def _whole(phrase: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(phrase)}(?![a-z])")
