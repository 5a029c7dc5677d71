"""When the gate is in doubt, and how the LLM settles it. tools/texts/tune.py compares values."""

from collections.abc import Sequence

import numpy as np

from companion.core.datatypes import DataType
from companion.detect.text.gate import LogOdds

THRESHOLD = 0.5  # above zero, since real screens hold fewer requests than the training texts
HURRIED_THRESHOLD = 1.5  # for a first mark, which the LLM would seldom take back
# Between these log-odds the LLM is asked. The upper one is further out, as the gate is more
# often sure of a wrong yes than of a wrong no.
SURELY_NO, SURELY_YES = -2.5, 4.0
LLM_SHARE = 0.7


def in_doubt(gate: LogOdds, no: float = SURELY_NO, yes: float = SURELY_YES) -> bool:
    return bool(((no < gate) & (gate < yes)).any())


def blended(gate: LogOdds, llm: LogOdds, share: float = LLM_SHARE) -> LogOdds:
    return ((1 - share) * gate + share * llm).astype(np.float32)


def chosen(
    odds: LogOdds, types: Sequence[DataType], threshold: float = THRESHOLD
) -> tuple[DataType, ...]:
    return tuple(kind for kind, value in zip(types, odds, strict=True) if value > threshold)
