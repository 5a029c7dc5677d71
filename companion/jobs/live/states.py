"""How far the live loop has got with the screen in front.

    Changing ─▶ Unread ─▶ AwaitingPicture ─▶ Complete ─▶ Complete, at each later picture
                   └────▶ Skipped

From any state, a settled screen leads to Unread, and a screen that moves leads to Changing.
"""

from dataclasses import dataclass

from companion.core.context import Detection
from companion.core.screen import Screen
from companion.phone.owner import Owner


@dataclass(frozen=True)
class Changing:
    """No screen has settled yet, or the last one has moved."""


@dataclass(frozen=True)
class Settled:
    """The base of the states that have a screen."""

    seq: int  # the phone's number for the screen


@dataclass(frozen=True)
class Unread(Settled):
    """The tree has arrived, and waits for the events queued behind it: it may already be old."""

    screen: Screen
    withheld: str | None  # why the phone sent no tree
    arrived: float  # by time.perf_counter
    previous: "Marked | None"  # the screen that this one replaced without moving


@dataclass(frozen=True)
class Skipped(Settled):
    """The screen gets no marks: it is the system's, ignored, paused or locked."""


@dataclass(frozen=True)
class Marked(Settled):
    """The base of the states in which the phone has an overlay."""

    screen: Screen
    owner: Owner
    from_tree: Detection  # what the tree alone gave
    detection: Detection  # the best so far


@dataclass(frozen=True)
class AwaitingPicture(Marked):
    """The tree's marks are showing, and the picture is being taken or read."""

    requests: int = 1  # for the picture, so far


@dataclass(frozen=True)
class Complete(Marked):
    """The picture has been read, or cannot be had. Later pictures may correct it."""

    quiet_looks: int = 0  # later pictures in a row that brought no news


State = Changing | Unread | Skipped | AwaitingPicture | Complete
