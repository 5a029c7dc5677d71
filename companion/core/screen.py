"""What a phone shows: a view tree, a picture, or both."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from companion.core.geometry import Box

if TYPE_CHECKING:
    import numpy as np  # slow to load
    from numpy.typing import NDArray

MAX_NODES = 20_000


class Node(msgspec.Struct, frozen=True, omit_defaults=True):
    """One view. A tree is a flat list in document order, so a parent precedes its children."""

    box: Box
    parent: int = -1
    class_name: str = ""
    package: str = ""
    resource_id: str = ""
    text: str = ""
    hint: str = ""
    description: str = ""
    input_type: int = 0  # android.text.InputType; 0 where the source does not tell
    editable: bool = False
    filled: bool = False  # the field holds a typed value, whether or not `text` gives it
    password: bool = False
    clickable: bool = False
    scrollable: bool = False
    focused: bool = False


class Line(NamedTuple):
    """One line of text that OCR read."""

    box: Box
    text: str
    confidence: float = 1.0
    centers: tuple[float, ...] = ()  # of each character, as a share of the box's width


@dataclass(frozen=True, eq=False)
class Screen:
    """Every box is in `width` x `height` pixels. The image is RGB and may be at another scale."""

    width: int
    height: int
    app: str | None = None  # the package that drew the window, which may not be its owner
    rotation: int = 0  # quarter turns
    nodes: tuple[Node, ...] = ()
    image: "NDArray[np.uint8] | None" = None
    keyboard: Box | None = None
    masks: tuple[Box, ...] = ()  # where our own overlay is in the image
    covers: tuple[Box, ...] = ()  # system windows over the app, such as a notification

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)
