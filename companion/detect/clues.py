"""What the tree and the pixels report, before it is judged and merged into contexts."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.core.datatypes import DataType
from companion.core.geometry import Box


class Icon(NamedTuple):
    """The model's best data type for a shape, however unlikely."""

    box: Box
    type: DataType
    probability: float


@dataclass(frozen=True)
class Clue:
    box: Box
    role: Literal["text", "field", "icon"]
    text: str = ""  # safe to show: never what the user typed
    wordings: tuple[str, ...] = ()  # what the text classifier is asked about
    types: tuple[DataType, ...] = ()
    fallback: tuple[DataType, ...] = ()  # weak evidence, used where nothing else speaks


def dp(screen: Box) -> float:
    """About one density-independent pixel. A screenshot does not say, but its shape does:
    phones are 16:9 or longer and about 390 dp across, tablets squarer and twice that."""
    short, long = sorted((max(screen.width, 1), max(screen.height, 1)))
    return short / (390 if long / short > 1.65 else 600)


def largest_mark(screen: Box) -> float:
    """A tenth of one screenful. A larger mark points at nothing."""
    short, long = sorted((screen.width, screen.height))
    return 0.1 * short * min(long, 2.3 * short)
