"""The live loop on one link: screens in, overlays out, and the newest screen always wins.

Other threads only post events. Everything is decided here, on the caller's thread."""

import queue
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.core.context import Detection, ScreenState
from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.jobs.live.cards import Cards
from companion.jobs.live.passes import Passes
from companion.jobs.live.watch import Pushed, Stage, Update, Watcher
from companion.phone.adb.device import PhoneLost
from companion.phone.overlay import protocol
from companion.phone.overlay.link import Link, listen, screen_of
from companion.phone.owner import Owner, Owners

PICTURE_SHORT_SIDE = 720
RETRY_SECONDS = 1.1  # just past Android 11's limit on screenshots
_PICTURE_TRIES = 3
_TICK_SECONDS = 0.5  # how soon a stop, or a change to the store, is noticed
_SAME_SCREEN_SHARE = 0.9
_SHORT_OF_READ = (ScreenState.PARTIAL, ScreenState.UNREADABLE)


@dataclass
class _View:
    """One settled screen, and how far we have got with it."""

    seq: int
    screen: Screen
    skipped: str | None
    arrived: float
    before: "_View | None"  # the screen that it replaced without moving
    owner: Owner | None = None
    tree: Detection | None = None
    detection: Detection | None = None
    overlay: Overlay | None = None
    latency_ms: float | None = None
    complete: bool = False
    pictures_asked: int = 0
    retry: tuple[float, protocol.FromDesktop] | None = None


class _Heard(NamedTuple):
    message: protocol.FromPhone | PhoneLost
    blob: bytes
    at: float


class _PictureRead(NamedTuple):
    seq: int
    screen: Screen
    detection: Detection | None


class Session:
    def __init__(
        self, link: Link, passes: Passes, cards: Cards, owners: Owners, watcher: Watcher
    ) -> None:
        self._link, self._passes, self._cards = link, passes, cards
        self._owners, self._watcher = owners, watcher
        # None stands for news about the app, which may change its cards.
        self._events: queue.SimpleQueue[_Heard | _PictureRead | None] = queue.SimpleQueue()
        self._settings: protocol.Settings | None = None
        self._view: _View | None = None

    def run(self, deadline: float, stop: threading.Event) -> None:
        """Until the deadline, on time.monotonic's clock. Raises PhoneLost if the link ends."""
        post = self._events.put
        listen(self._link, lambda message, blob: post(_Heard(message, blob, time.perf_counter())))
        try:
            self._configure()
            while not stop.is_set() and (left := deadline - time.monotonic()) > 0:
                self._take_events(min(left, _TICK_SECONDS))
                if self._cards.store_changed():
                    self._refresh()
                if (view := self._view) and view.owner is None:
                    self._read_tree(view)
                elif view and view.retry and view.retry[0] < time.monotonic():
                    self._link.send(view.retry[1])
                    view.retry = None
        finally:
            self._passes.drop_waiting()
            with suppress(PhoneLost):
                self._link.send(protocol.Clear())

    def _take_events(self, wait: float) -> None:
        """Waits for one, then takes all that are there, so that no work goes on an old screen."""
        with suppress(queue.Empty):
            self._handle(self._events.get(timeout=wait))
        for _ in range(self._events.qsize()):
            self._handle(self._events.get())

    def _handle(self, event: _Heard | _PictureRead | None) -> None:
        view = self._view
        match event:
            case None:
                self._refresh()
            case _PictureRead(seq, screen, detection) if view and view.seq == seq:
                view.screen = screen
                self._finish(view, detection)
            case _Heard(PhoneLost() as loss):
                raise loss
            case _Heard(protocol.ScreenSettled() as settled, _, at):
                self._passes.drop_waiting()
                if view:
                    view.before = None
                self._view = _View(settled.seq, screen_of(settled), settled.withheld, at, view)
                if settled.withheld or (view and view.owner is None):
                    self._owners.forget()
            case _Heard(protocol.ScreenGone(seq)) if view and view.seq <= seq:
                self._passes.drop_waiting()
                if view.owner is None:
                    self._owners.forget()
                self._view = None
                self._watcher.clear("The screen is changing…")
            case _Heard(protocol.Picture() as picture, jpeg) if view and view.seq == picture.seq:
                self._read_picture(view, picture, jpeg)
            case _Heard(protocol.UserAction() as action):
                self._cards.remember(action)
                self._refresh()

    def _configure(self) -> protocol.Settings:
        if (settings := self._cards.settings()) != self._settings:
            self._settings = settings
            self._link.send(settings)
        return settings

    def _refresh(self) -> None:
        before = self._settings
        # New settings bring a new screen, which will get the new cards.
        if self._configure() == before and self._view and self._view.detection:
            self._show(self._view, "refresh")

    def _read_tree(self, view: _View) -> None:
        owner = view.owner = (
            Owner(view.screen.app) if view.skipped else self._owners.of(view.screen)
        )
        if owner.skipped:
            view.skipped = "system"
        elif self._settings and owner.app in self._settings.ignored:
            view.skipped = "ignored"  # its dialog or browser tab, which the phone cannot tell
        if view.skipped:
            self._skip(view, owner)
            return
        # Asked for first, so that the picture is taken before our marks are on the display.
        self._ask_for_picture(view)
        view.tree = self._passes.tree(view.screen)
        view.detection = view.tree
        if view.before and _stands_still(view, view.before):
            view.detection = view.before.detection
            view.screen = replace(view.screen, image=view.before.screen.image)
        self._show(view, "tree")
        if _deserves_a_second_look(view):
            view.retry = time.monotonic() + RETRY_SECONDS, protocol.WantScreen()

    def _skip(self, view: _View, owner: Owner) -> None:
        self._link.send(protocol.Clear())
        state = ScreenState.SKIPPED
        result = Pushed(owner.app, state, skipped=view.skipped, seq=view.seq)
        unread = view.screen = Screen(view.screen.width, view.screen.height, view.screen.app)
        self._watcher.update(Update(unread, Overlay(owner.app, state), result, True))

    def _ask_for_picture(self, view: _View) -> None:
        view.pictures_asked += 1
        self._link.send(protocol.WantPicture(view.seq, PICTURE_SHORT_SIDE))

    def _read_picture(self, view: _View, picture: protocol.Picture, jpeg: bytes) -> None:
        if not view.tree or view.complete or picture.error in ("stale", "sheet_open"):
            return  # it was not asked for, or a new screen will follow
        if picture.error in ("too_soon", "failed") and view.pictures_asked < _PICTURE_TRIES:
            view.pictures_asked += 1
            again = protocol.WantPicture(view.seq, PICTURE_SHORT_SIDE)
            view.retry = view.retry or (time.monotonic() + RETRY_SECONDS, again)
        elif picture.error:
            self._finish(view, None)
        else:
            seq, screen = view.seq, replace(view.screen, masks=picture.masks)
            self._passes.picture(
                screen, jpeg, lambda *read: self._events.put(_PictureRead(seq, *read))
            )

    def _finish(self, view: _View, detection: Detection | None) -> None:
        view.detection, view.complete = detection or self._passes.tree_alone(view.screen), True
        self._show(view, "picture")

    def _show(self, view: _View, stage: Stage) -> None:
        owner, detection = view.owner, view.detection
        assert owner and detection
        # While the picture is on its way, it is too early to tell the user "could not read".
        early = not view.complete and detection.state in _SHORT_OF_READ
        told = Detection(ScreenState.READ, detection.contexts) if early else detection
        notes, overlay = self._cards.compose(owner, told)
        if stage == "refresh" and overlay == view.overlay:
            return
        self._link.send(protocol.ShowOverlay(view.seq, overlay))
        view.overlay = overlay
        if view.latency_ms is None:
            view.latency_ms = round((time.perf_counter() - view.arrived) * 1000, 1)
        shown = {note.type for note in notes}
        result = Pushed(
            owner.app,
            detection.state,
            tuple(context for context in detection.contexts if context.type in shown),
            tuple(notes),
            overlay.notices,
            owner.host,
            seq=view.seq,
            stage=stage,
            latency_ms=view.latency_ms,
        )
        self._watcher.update(Update(view.screen, overlay, result, view.complete))
        if owner.app and notes and stage != "refresh":
            news = self._events.put
            self._cards.look_up_permissions(owner.app, view.screen.app, lambda: news(None))


def _stands_still(view: _View, before: _View) -> bool:
    """Whether what the last picture showed still holds, as when the user types or a clock ticks.
    If so its marks are kept, or they would blink until the next picture is read."""
    if (before.owner, before.tree) != (view.owner, view.tree):
        return False
    old, new = ({(node.box, node.text) for node in each.screen.nodes} for each in (before, view))
    return len(old & new) >= _SAME_SCREEN_SHARE * max(len(old), len(new))


def _deserves_a_second_look(view: _View) -> bool:
    """A web view fills its tree only once it has been asked, and a new task may be listed late."""
    nodes = view.screen.nodes
    if view.before and view.before.screen.nodes == nodes:
        return False
    parents = {node.parent for node in nodes}
    empty_web_view = any(
        "WebView" in node.class_name and index not in parents for index, node in enumerate(nodes)
    )
    return empty_web_view or bool(view.owner and view.owner.app is None)
