"""Reads a policy: its sentences go through the model once, and every view is made from that."""

from collections.abc import Sequence

from companion.core.datatypes import DataType
from companion.core.policy import Block, Document, Fact, PolicyReading, Right
from companion.policy.claims.calibration import shared_calibration
from companion.policy.claims.model import shared_model
from companion.policy.claims.rows import with_column_denials
from companion.policy.segment.sentences import split_sentences
from companion.policy.views.facts import answer_to, quotes_on_right
from companion.policy.views.plain_versions import with_plain_versions
from companion.policy.views.quotes import Quoter
from companion.policy.views.types import quotes_on
from companion.policy.views.umbrellas import umbrellas


def read(document: Document, source: str) -> PolicyReading:
    words = sum(len(block.text.split()) for block in document.blocks)
    return with_plain_versions(reading_of(quoter_for(document.blocks), document, source), words)


def quoter_for(blocks: Sequence[Block]) -> Quoter:
    claims = shared_model().read(split_sentences(blocks))
    return Quoter(blocks, with_column_denials(claims, shared_model()), shared_calibration())


def reading_of(quoter: Quoter, document: Document, source: str) -> PolicyReading:
    facts = {fact: answer for fact in Fact if (answer := answer_to(fact, quoter))}
    nothing = facts.get(Fact.COLLECTS_NOTHING)
    blanket = nothing.quotes[0] if nothing else None
    types = {kind: quotes for kind in DataType if (quotes := quotes_on(kind, quoter, blanket))}
    return PolicyReading(
        source,
        types,
        {right: quotes for right in Right if (quotes := quotes_on_right(right, quoter))},
        umbrellas(quoter, types, blanket),
        document.title,
        document.updated,
        document.contact,
        facts,
        has_claims=True,
    )
