"""The running mirror: the live job sets its view, and takes the actions that its pages send."""

import itertools
import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from companion.core.action import Action
from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.render.mirror.picture import Picture
from companion.render.mirror.server import MirrorServer
from companion.render.mirror.view import WAITING, PageNotice, ShownScreen, View
from companion.store.mutes import Mute

_PASSING_NOTICES = 3
_SHUTDOWN_SECONDS = 0.1


class Mirror:
    """Each call is cheap, as the HTML is made on the thread of the first page that asks for it."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._view, self._version = View(), 0
        self._html: str | None = None
        self._actions: deque[Action] = deque()
        self._notice_numbers = itertools.count()
        self._server = MirrorServer(self)
        self.url = f"{self._server.origin}/?token={self._server.token}"

    def __enter__(self) -> Self:
        serve = self._server.serve_forever
        threading.Thread(target=serve, args=[_SHUTDOWN_SECONDS], name="mirror", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    # For the live job

    def show(self, screen: Screen, overlay: Overlay, status: str, complete: bool = True) -> None:
        """A half-read screen that adds nothing waits for its picture, so that no card vanishes
        for a moment under its reader."""
        with self._lock:
            shown = self._view.screen
            picture = shown.picture if shown else None
            is_new_picture = not picture or picture.pixels is not screen.image
            if shown and not complete and _adds_nothing(overlay, shown.overlay):
                if is_new_picture:
                    self.moving("Reading the screen…")
                return
            if screen.image is None:
                picture = None
            elif is_new_picture:
                picture = Picture(screen, screen.image, picture)
            shown = ShownScreen(screen.width, screen.height, picture, overlay, complete)
            self._change(status=status, screen=shown, outdated=False, ignored_app=None)

    def moving(self, status: str) -> None:
        """The phone has left the screen. Its cards stay, to keep the reader's place."""
        self._change(status=status, outdated=True)

    def clear(self, status: str, ignored_app: str | None = None) -> None:
        self._change(status=status, screen=None, ignored_app=ignored_app)

    def set_outage(self, reason: str | None) -> None:
        status = "Reconnecting…" if reason else WAITING
        self._change(status=status, outage=reason, screen=None, ignored_app=None)

    def set_mutes(self, mutes: Sequence[Mute]) -> None:
        self._change(mutes=tuple(mutes))

    def tell(self, text: str, *, lasting: bool = False) -> None:
        with self._lock:
            notices = self._view.notices
            if all(notice.text != text for notice in notices):
                notices += (PageNotice(next(self._notice_numbers), text, lasting),)
                dropped = [notice for notice in notices if not notice.lasting][:-_PASSING_NOTICES]
                self._change(notices=tuple(each for each in notices if each not in dropped))

    def take_actions(self) -> list[Action]:
        return [self._actions.popleft() for _ in range(len(self._actions))]

    # For its pages

    def html_since(self, version: str) -> tuple[str, str] | None:
        with self._lock:
            view, current, html = self._view, str(self._version), self._html
        if version == current:
            return None
        html = html or view.html()
        with self._lock:
            if view is self._view:
                self._html = html
        return current, html

    def act(self, action: Action) -> None:
        self._actions.append(action)

    def dismiss(self, notice: int) -> None:
        with self._lock:
            self._change(notices=tuple(n for n in self._view.notices if n.number != notice))

    def _change(self, **changes: Any) -> None:
        with self._lock:
            if (view := replace(self._view, **changes)) != self._view:
                self._view, self._version, self._html = view, self._version + 1, None


def _adds_nothing(new: Overlay, old: Overlay) -> bool:
    """True for the same app with no further card, and nothing newly hidden or read."""
    types, old_types = ({card.data_type for card in each.cards} for each in (new, old))
    return (
        new.app == old.app
        and types <= old_types
        and set(new.hidden) <= set(old.hidden)
        and set(new.read) == set(old.read) & types
    )
