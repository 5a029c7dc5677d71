"""What the mirror shows at one moment, and its HTML."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.core.overlay import Overlay
from companion.render.mirror.picture import Picture
from companion.render.pages import render_page
from companion.store.mutes import Mute, MuteKind

WAITING = "Waiting for the phone…"


class ShownScreen(NamedTuple):
    width: int
    height: int
    picture: Picture | None
    overlay: Overlay
    complete: bool  # False while more may be found


class PageNotice(NamedTuple):
    number: int
    text: str
    lasting: bool  # it holds for the whole run, so newer notices never push it out


@dataclass(frozen=True)
class View:
    status: str = WAITING
    screen: ShownScreen | None = None
    outdated: bool = False  # the phone has moved on, and `screen` stays until the next is read
    outage: str | None = None  # why the phone is out of reach
    ignored_app: str | None = None  # in front, so there is no screen
    notices: tuple[PageNotice, ...] = ()
    mutes: tuple[Mute, ...] = ()

    @property
    def paused(self) -> bool:
        return Mute(MuteKind.PAUSED) in self.mutes

    def html(self) -> str:
        """A pause or an ignored app shows at once, though the phone may take seconds to answer."""
        app = self.screen.overlay.app if self.screen else self.ignored_app
        ignored = Mute(MuteKind.IGNORED, app) in self.mutes
        return render_page(
            "mirror_view.html",
            view=self,
            app=app,
            ignored=ignored,
            screen=None if self.paused or ignored else self.screen,
            undoable=[m for m in self.mutes if m.kind in (MuteKind.IGNORED, MuteKind.HIDDEN)],
        )
