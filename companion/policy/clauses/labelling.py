"""APPSI-139's flags, topics and plain version for clauses that come with no context."""

from collections.abc import Sequence

import msgspec

from companion.policy.claims.calibration import shared_calibration
from companion.policy.claims.model import Claims, shared_model
from companion.policy.clauses.markup import without_markup
from companion.policy.clauses.plain import plain_version
from companion.policy.segment.sentences import Sentence


class Clause(msgspec.Struct, frozen=True):
    important: bool
    risky: bool
    sensitive: bool
    topics: tuple[str, ...]
    plain: str


def label_clauses(texts: Sequence[str]) -> list[Clause]:
    return list(map(_clause, shared_model().read([Sentence(without_markup(t)) for t in texts])))


def _clause(claims: Claims) -> Clause:
    least = shared_calibration().heads
    held = {head for head, chance in claims.heads.items() if chance >= least.get(head, 1)}
    return Clause(
        **{flag: f"flag.{flag}" in held for flag in claims.group("flag")},
        topics=tuple(topic for topic in claims.group("topic") if f"topic.{topic}" in held),
        plain=plain_version(claims.sentence.text, claims.word_heads["droppable"].tolist()),
    )
