"""A policy's sentences, each with the heading, lead-in, row and sentence that come before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from companion.core.policy import Block
from companion.policy.segment.splitting import sentence_spans

_ROW_CELLS = 12


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    block: int = 0
    start: int = 0  # where `text` begins in its block
    lead: str | None = None  # what introduces its list, or names its column
    heading: str | None = None
    row: tuple[Block, ...] = ()  # the other cells of its table row
    previous: str | None = None  # the sentence before, where this one could refer to it


def split_sentences(blocks: Sequence[Block]) -> list[Sentence]:
    """Every sentence outside the headings, in order."""
    sentences: list[Sentence] = []
    rows = _table_rows(blocks)
    previous = None
    for index, block in enumerate(blocks):
        if block.kind != "paragraph":  # an item or a cell does not continue the one before it
            previous = None
        if block.kind == "heading":
            continue
        row = tuple(cell for cell in rows.get(block.row, ()) if cell is not block)
        for (start, end), inner_lead in sentence_spans(block.text):
            text = block.text[start:end]
            before = None if inner_lead else previous
            sentences.append(
                Sentence(text, index, start, inner_lead or block.lead, block.heading, row, before)
            )
            previous = text
    return sentences


def _table_rows(blocks: Sequence[Block]) -> dict[int, tuple[Block, ...]]:
    """The first blocks of each table row, by the row's number."""
    rows = groupby(blocks, key=lambda block: block.row)
    return {row: tuple(islice(cells, _ROW_CELLS)) for row, cells in rows if row}
