"""A clue is a text, field or icon from the tree or picture, not yet merged into a context."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.detect.text.labels import Flag


class Icon(NamedTuple):
    """The model's best data type for a shape, however unlikely."""

    box: Box
    type: DataType
    probability: float
    kind: str = ""  # what it shows, such as "pin" or "share"


@dataclass(frozen=True)
class Clue:
    box: Box
    role: Literal["text", "field", "icon"]
    text: str = ""  # safe to show: never what the user typed
    wordings: tuple[str, ...] = ()  # what the text classifier is asked about
    types: tuple[DataType, ...] = ()
    flags: frozenset[Flag] = frozenset()  # of the wording that gave its types
    fallback: tuple[DataType, ...] = ()  # from its id or input type; used if `types` is empty


def dp(screen: Box) -> float:
    """About one density-independent pixel. A screenshot does not say, but its shape does:
    phones are 16:9 or longer and about 390 dp across, tablets squarer and twice that."""
    short, long = sorted((max(screen.width, 1), max(screen.height, 1)))
    return short / (390 if long / short > 1.65 else 600)


def largest_mark(screen: Box) -> float:
    """The largest area for a mark: a tenth of one screenful. More would single nothing out."""
    short, long = sorted((screen.width, screen.height))
    return 0.1 * short * min(long, 2.3 * short)
