"""Reads a table row's answers one column at a time, so that "Sold: No" cannot hide "Kept: No"."""

from collections.abc import Sequence
from dataclasses import replace

from companion.policy.claims.inputs import is_answer
from companion.policy.claims.model import ClaimModel, Claims

_MAX_ANSWERS = 5
_SURE = 0.95


def with_column_denials(read: Sequence[Claims], model: ClaimModel) -> list[Claims]:
    return [_by_column(claims, model) for claims in read]


def _by_column(claims: Claims, model: ClaimModel) -> Claims:
    sentence = claims.sentence
    answers = [cell for cell in sentence.row if cell.lead and is_answer(cell)]
    if not claims.types or not 2 <= len(answers) <= _MAX_ANSWERS:
        return claims
    if len({cell.text for cell in answers}) > 1:  # a "Yes" anywhere shows that the data is held
        return claims
    types = dict(claims.types)
    for alone in model.read([replace(sentence, row=(cell,)) for cell in answers]):
        types |= {kind: found for kind, found in alone.types.items() if found["denied"] >= _SURE}
    return replace(claims, types=types)
