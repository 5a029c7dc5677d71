"""Where the sentences of one block begin and end."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from companion.core.policy import Span

if TYPE_CHECKING:
    from spacy.language import Language

LONG_SENTENCE = 420  # characters; a longer one is cut at its semicolons
MAX_SENTENCE = 1200  # a longer one is cut at a comma
_CHUNK = 100_000  # spaCy refuses a text of a million characters
_LABEL_WORDS = 4

_BULLET = re.compile(r"(?:^|\s)[•●▪■◦‣·➢►✓]\s*|(?<=[:;.])\s+[-*]\s+")
_MISSING_SPACE = re.compile(r"(?<=[a-z)]{2}[.?!])(?=[A-Z][a-z]+ [a-z])")
_MARKER = re.compile(r"[\s•●▪■◦‣·➢►✓*-]*(?:(?:\d{1,2}(?:\.\d{1,2})*[.)]|\(?[a-z]\))\s+)?")
# spaCy's tokenizer takes quadratic time on a long run with no space.
_LONG_RUN = re.compile(r"\S{59,}(?=\S)")


def sentence_spans(text: str) -> Iterator[tuple[Span, str | None]]:
    """A block's sentences, each with its lead-in where the block holds a whole list."""
    list_lead = None
    for item in _cut(text, (0, len(text)), [bullet.start() for bullet in _BULLET.finditer(text)]):
        spans = _item_sentences(text, item)
        for span in spans:
            first, *rest = _clauses(text, span)
            yield first, list_lead
            opening, colon, _ = text[slice(*first)].partition(":")
            for clause in rest:
                yield clause, opening + colon if colon else list_lead
        if spans and text[spans[-1][1] - 1] == ":":
            list_lead = text[slice(*spans[-1])][-MAX_SENTENCE:]


@cache
def _sentencizer() -> "Language":
    import spacy

    pipeline = spacy.blank("en")
    pipeline.add_pipe("sentencizer")
    return pipeline


def _item_sentences(text: str, item: Span) -> list[Span]:
    starts = [seam.start() for seam in _MISSING_SPACE.finditer(text, *item)]
    for offset in range(*item, _CHUNK):
        chunk = text[offset : min(offset + _CHUNK, item[1])].encode(errors="replace").decode()
        for sentence in _sentencizer()(_LONG_RUN.sub(lambda run: "x" * len(run[0]), chunk)).sents:
            start = offset + sentence.start_char
            # The sentencizer leaves an opening bracket or quote with the sentence before.
            starts.append(start - (start > item[0] and text[start - 1] in '("“‘['))
    spans: list[Span] = []
    for start, end in _cut(text, item, sorted(starts)):
        if spans and _runs_on(text[slice(*spans[-1])], text[start:end], opens=len(spans) == 1):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _runs_on(before: str, after: str, *, opens: bool) -> bool:
    """Whether the stop only ends an abbreviation, an aside or a label ("Location. We...")."""
    if len(before) > LONG_SENTENCE:
        return False
    if re.match(r"[a-z]{2}|[,;)]", after) or before.count("(") > before.count(")"):
        return True
    return opens and len(before.split()) <= _LABEL_WORDS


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
