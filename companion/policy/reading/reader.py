"""Reads a policy's blocks into quotes for each data type."""

from collections import defaultdict
from collections.abc import Sequence

from companion.core.datatypes import DataType
from companion.core.policy import Block, PolicyReading, Quote
from companion.policy.reading.blanket import blanket_denial
from companion.policy.reading.duplicates import without_duplicates
from companion.policy.reading.findings import find_types
from companion.policy.reading.quotes import quotes_of
from companion.policy.reading.ranking import best_first
from companion.policy.reading.rights import find_rights
from companion.policy.reading.sentences import split_sentences

_MAX_UMBRELLAS = 3

Quotes = dict[DataType, list[Quote]]


def read_blocks(blocks: Sequence[Block], source: str, title: str | None = None) -> PolicyReading:
    sentences = split_sentences(blocks)
    named: Quotes = defaultdict(list)
    labels: Quotes = defaultdict(list)
    covered: Quotes = defaultdict(list)
    for sentence, findings in zip(sentences, find_types(sentences), strict=True):
        for finding, quote in zip(findings, quotes_of(sentence, findings), strict=True):
            home = covered if not finding.named else labels if sentence.bare else named
            home[finding.type].append(quote)
    if blanket := blanket_denial(sentences):
        for kind in DataType:
            covered[kind].append(blanket)
    umbrellas = {kind: quotes[:_MAX_UMBRELLAS] for kind, quotes in _ordered(covered).items()}
    # A bare label ("Location data") is quoted only where no sentence says more.
    return PolicyReading(source, _ordered(labels | named), find_rights(sentences), umbrellas, title)


def _ordered(quotes: Quotes) -> Quotes:
    return {
        kind: without_duplicates(best_first(quotes[kind])) for kind in DataType if kind in quotes
    }
