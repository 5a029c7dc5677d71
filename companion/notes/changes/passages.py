"""A policy's whole text, cut into the sentences and table rows that are compared."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import msgspec

from companion.core.policy import Block, Quote

# The reader's splitter drops numbers and list markers. This one loses nothing.
_SENTENCE_START = re.compile(r"(?<=[\w)”\"]{2}[.!?] )(?=[A-Z“\"(])")


class ComparedPassage(msgspec.Struct, frozen=True):
    text: str
    heading: str | None
    lead: str | None
    blocks: range  # several for a table row
    start: int = 0  # of a sentence in its block

    def overlaps(self, quote: Quote, blocks: Sequence[Block]) -> bool:
        if quote.block not in self.blocks:
            return False
        block = blocks[quote.block]
        start = block.text.find(quote.text)
        is_within = self.start < start + len(quote.text) and start < self.start + len(self.text)
        return bool(block.row) or is_within


def passages_of(blocks: Sequence[Block]) -> Iterator[ComparedPassage]:
    for row, group in groupby(range(len(blocks)), key=lambda index: blocks[index].row):
        indexes = list(group)
        if row:
            cells = range(indexes[0], indexes[-1] + 1)
            text = " · ".join(_cell_text(blocks[index]) for index in cells)
            yield ComparedPassage(text, blocks[cells[0]].heading, None, cells)
        else:
            for index in indexes:
                yield from _sentences(blocks[index], index)


def _cell_text(cell: Block) -> str:
    return f"{cell.lead.rstrip(':')}: {cell.text}" if cell.lead else cell.text


def _sentences(block: Block, index: int) -> Iterator[ComparedPassage]:
    cuts = [found.start() for found in _SENTENCE_START.finditer(block.text)]
    for start, end in pairwise([0, *cuts, len(block.text)]):
        text = block.text[start:end].rstrip()
        yield ComparedPassage(text, block.heading, block.lead, range(index, index + 1), start)
