"""Blocks to sentences, each with the lead-in and heading that give it its meaning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, islice, pairwise
from typing import Any

from companion.core.policy import Block, Quote, Span
from companion.policy.reading.english import fold, pipeline, without_long_runs
from companion.policy.reading.patterns import WORDS

LONG_SENTENCE = 420  # characters; a longer one is cut at its semicolons
MAX_SENTENCE = 1200  # a longer one is cut at a comma, which bounds every pattern's work
_CHUNK = 100_000  # spaCy refuses a text of a million characters
_PAIR = 360  # two sentences that share a quote
_LABEL_WORDS = 6
_ROW_CELLS = 12

_BULLET = re.compile(r"(?:^|\s)[•●▪■◦‣·➢►✓]\s*|(?<=[:;.])\s+[-*]\s+")
_RUN_TOGETHER = re.compile(r"(?<=[a-z)]{2}[.?!])(?=(?:We|You|Your|The|This|If|When|Our|In) )")
_MARKER = re.compile(r"[\s•●▪■◦‣·➢►✓*-]*(?:(?:\d{1,2}(?:\.\d{1,2})*[.)]|\(?[a-z]\))\s+)?")


@dataclass(frozen=True)
class Sentence:
    text: str
    block: int
    start: int = 0  # where `text` begins in its block
    lead: str | None = None
    heading: str | None = None
    listed: bool = False  # in a list or a table
    row: tuple[Block, ...] = ()  # the cells of its table row
    opening: str = ""  # the folded first sentence of its block, if it is a later one

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def intro(self) -> str:
        """The folded words of the lead-in that run on into this sentence."""
        return _last_sentence(self.lead or "")

    @cached_property
    def with_intro(self) -> str:
        """The folded sentence as it reads on from its lead-in."""
        return f"{self.intro.rstrip(':. ')}: {self.folded}" if self.intro else self.folded

    @cached_property
    def section(self) -> str:
        return fold((self.heading or "")[:LONG_SENTENCE])

    @cached_property
    def fragment(self) -> bool:
        """Whether it is only a phrase, with no statement of its own."""
        return not WORDS.has("finite", self.folded)

    @property
    def statement(self) -> str:
        """A phrase needs its lead-in to say anything; a whole sentence stands alone."""
        return self.with_intro if self.fragment else self.folded

    @property
    def bare(self) -> bool:
        """Whether it is a few words with nothing to say what happens to them."""
        few = self.fragment and len(self.text.split()) <= _LABEL_WORDS
        return (
            few and not WORDS.has("handle", self.with_intro) and (bool(self.row) or not self.lead)
        )

    def quote(self, **annotations: Any) -> Quote:
        return Quote(self.text, self.lead, self.heading, block=self.block, **annotations)


def split_sentences(blocks: Sequence[Block]) -> list[Sentence]:
    """Every sentence outside the headings, in order."""
    sentences, rows = [], _table_rows(blocks)
    for index, block in enumerate(blocks):
        if block.kind == "heading":
            continue
        listed = block.kind != "paragraph"
        opening = ""
        for (start, end), inner_lead in _pieces(block.text):
            sentences.append(
                Sentence(
                    block.text[start:end],
                    index,
                    start,
                    lead=inner_lead or block.lead,
                    heading=block.heading,
                    listed=listed or inner_lead is not None,
                    row=rows.get(block.row, ()),
                    opening=opening,
                )
            )
            opening = opening or sentences[-1].folded
    return sentences


def _table_rows(blocks: Sequence[Block]) -> dict[int, tuple[Block, ...]]:
    """The first blocks of each table row, by the row's number."""
    rows = groupby(blocks, key=lambda block: block.row)
    return {row: tuple(islice(cells, _ROW_CELLS)) for row, cells in rows if row}


def _pieces(text: str) -> Iterator[tuple[Span, str | None]]:
    """A block's sentences, each with its lead-in where the block holds a whole list."""
    list_lead = None
    for item in _cut(text, (0, len(text)), [bullet.start() for bullet in _BULLET.finditer(text)]):
        spans = _sentence_spans(text, item)
        for span in spans:
            first, *rest = _clauses(text, span)
            yield first, list_lead
            opening, colon, _ = text[slice(*first)].partition(":")
            for clause in rest:
                yield clause, opening + colon if colon else list_lead
        if spans and text[spans[-1][1] - 1] == ":":
            list_lead = text[slice(*spans[-1])][-MAX_SENTENCE:]


def _sentence_spans(text: str, item: Span) -> list[Span]:
    starts = [seam.start() for seam in _RUN_TOGETHER.finditer(text, *item)]
    for offset in range(*item, _CHUNK):
        chunk = without_long_runs(text[offset : min(offset + _CHUNK, item[1])])
        for sentence in pipeline()(chunk.encode(errors="replace").decode()).sents:
            start = offset + sentence.start_char
            # The sentencizer leaves an opening bracket or quote with the sentence before.
            starts.append(start - (start > item[0] and text[start - 1] in '("“‘['))
    spans: list[Span] = []
    for start, end in _cut(text, item, sorted(starts)):
        if spans and _runs_on(text[slice(*spans[-1])], text[start:end]):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _runs_on(before: str, after: str) -> bool:
    """Whether the two belong in one quote: the stop only ends an abbreviation, an aside or a
    label ("Location. We..."), or the second leans on the first ("We use it to...")."""
    if len(before) > LONG_SENTENCE:
        return False
    if re.match(r"[a-z]{2}|[,;)]", after) or before.count("(") > before.count(")"):
        return True
    folded = fold(before)
    label = len(before.split()) <= _LABEL_WORDS and not WORDS.has("finite", folded)
    leans = len(before) + len(after) < _PAIR and WORDS.has("continuation", fold(after))
    return label or leans or WORDS.has("abbreviation", folded)


def _clauses(text: str, sentence: Span) -> list[Span]:
    start, end = sentence
    if end - start <= LONG_SENTENCE:
        return [sentence]
    cuts, depth = [start], 0
    for mark in re.compile(r"[();,\s]").finditer(text, start, end):
        length = mark.start() - cuts[-1]
        depth = max(0, depth + (mark[0] == "(") - (mark[0] == ")"))
        overlong = length > MAX_SENTENCE - (200 if mark[0] == "," else 0)
        if overlong or (mark[0] == ";" and not depth):
            cuts.append(mark.end())
    return _cut(text, sentence, cuts) or [sentence]


def _cut(text: str, span: Span, cuts: Sequence[int]) -> list[Span]:
    """The parts between the cuts that hold a word, less list markers and white space."""
    parts = []
    for start, end in pairwise([span[0], *cuts, span[1]]):
        marker = _MARKER.match(text, start, end)
        start = marker.end() if marker else start
        if any(character.isalpha() for character in text[start:end]):
            parts.append((start, start + len(text[start:end].rstrip())))
    return parts


@lru_cache(maxsize=64)
def _last_sentence(lead: str) -> str:
    tail = lead[-LONG_SENTENCE:]
    spans = _sentence_spans(tail, (0, len(tail)))
    return fold(tail[slice(*spans[-1])]) if spans else ""
