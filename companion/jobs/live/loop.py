"""The live loop on one link: screens in, overlays out, and the newest screen always wins.

Other threads only post events. Everything is decided here, on the caller's thread."""

import queue
import threading
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from companion.core.context import Detection, ScreenState
from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.jobs.live.cards import CardComposer
from companion.jobs.live.passes import DetectionPasses
from companion.jobs.live.states import (
    AwaitingPicture,
    Changing,
    Complete,
    Marked,
    Settled,
    Skipped,
    State,
    Unread,
)
from companion.jobs.live.watch import LiveResult, LiveStage, Update, Watcher
from companion.phone.adb.device import PhoneLost
from companion.phone.overlay import protocol
from companion.phone.overlay.link import PhoneLink, listen, screen_of
from companion.phone.owner import Owner, OwnerFinder

PICTURE_SHORT_SIDE = 720
RETRY_SECONDS = 1.1  # just past Android 11's limit on screenshots
_PICTURE_TRIES = 3
_TICK_SECONDS = 0.5  # how soon a stop, or a change to the store, is noticed
_SAME_SCREEN_SHARE = 0.9
_NOT_FULLY_READ = (ScreenState.PARTIAL, ScreenState.UNREADABLE)


class _Received(NamedTuple):
    message: protocol.FromPhone | PhoneLost
    blob: bytes
    at: float


class _PictureRead(NamedTuple):
    seq: int
    screen: Screen
    detection: Detection | None  # None if the picture could not be read


class _PermissionsRead:
    """The app's permissions are known, which may change its cards."""


_Event = _Received | _PictureRead | _PermissionsRead


class _Retry(NamedTuple):
    due: float  # by time.monotonic
    request: protocol.FromDesktop


class LiveLoop:
    def __init__(
        self,
        link: PhoneLink,
        passes: DetectionPasses,
        cards: CardComposer,
        owners: OwnerFinder,
        watcher: Watcher,
    ) -> None:
        self._link, self._passes, self._cards = link, passes, cards
        self._owners, self._watcher = owners, watcher
        self._events: queue.SimpleQueue[_Event] = queue.SimpleQueue()
        self._state: State = Changing()
        self._retry: _Retry | None = None
        self._sent_settings: protocol.Settings | None = None
        self._sent_overlay: Overlay | None = None
        self._arrived = self._latency_ms = 0.0  # of the screen that was last marked

    def run(self, deadline: float, stop: threading.Event) -> None:
        """Runs until `stop` or the time.monotonic deadline. Raises PhoneLost if the link ends."""
        post = self._events.put
        listen(
            self._link, lambda message, blob: post(_Received(message, blob, time.perf_counter()))
        )
        try:
            self._send_settings()
            while not stop.is_set() and (left := deadline - time.monotonic()) > 0:
                self._take_events(min(left, _TICK_SECONDS))
                if self._cards.store_changed():
                    self._refresh()
                if isinstance(self._state, Unread):
                    self._read_tree(self._state)
                elif self._retry and self._retry.due < time.monotonic():
                    self._link.send(self._retry.request)
                    self._retry = None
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

    def _handle(self, event: _Event) -> None:
        """An event that fits no case is about an earlier screen, or was not asked for."""
        state = self._state
        match event:
            case _Received(PhoneLost() as loss):
                raise loss
            case _Received(protocol.ScreenSettled() as new, _, at):
                previous = state if isinstance(state, Marked) else None
                self._leave_screen(Unread(new.seq, screen_of(new), new.withheld, at, previous))
                if new.withheld:
                    self._owners.forget()
            case _Received(protocol.ScreenGone(seq)) if (
                isinstance(state, Settled) and state.seq <= seq
            ):
                self._leave_screen(Changing())
                self._watcher.clear("The screen is changing…")
            case _Received(protocol.Picture(seq) as picture, jpeg) if (
                isinstance(state, AwaitingPicture) and state.seq == seq
            ):
                self._read_picture(state, picture, jpeg)
            case _PictureRead(seq, screen, detection) if (
                isinstance(state, AwaitingPicture) and state.seq == seq
            ):
                self._complete(replace(state, screen=screen), detection)
            case _Received(protocol.UserAction() as action):
                self._cards.remember(action)
                self._refresh()
            case _PermissionsRead():
                self._refresh()

    def _leave_screen(self, following: Changing | Unread) -> None:
        self._passes.drop_waiting()
        if isinstance(self._state, Unread):  # the user may have changed app on that screen
            self._owners.forget()
        self._state, self._retry = following, None

    def _read_tree(self, state: Unread) -> None:
        screen, previous = state.screen, state.previous
        owner = Owner(screen.app) if state.withheld else self._owners.of(screen)
        if reason := self._reason_to_skip(owner) or state.withheld:
            self._skip(state, owner, reason)
            return
        # Asked for first, so that the picture is taken before our marks are on the display.
        self._link.send(protocol.WantPicture(state.seq, PICTURE_SHORT_SIDE))
        from_tree = self._passes.tree(screen)
        marked = AwaitingPicture(state.seq, screen, owner, from_tree, from_tree)
        if previous and _is_same_screen(previous, marked):
            # The last picture's marks are kept, or they would blink until the next one is read.
            pictured = replace(screen, image=previous.screen.image)
            marked = replace(marked, screen=pictured, detection=previous.detection)
        else:
            self._cards.bars.leave_screen()
        self._state, self._arrived = marked, state.arrived
        self._show(marked, "tree")
        is_repeat = previous is not None and previous.screen.nodes == screen.nodes
        # Android may list a new task late, so an unknown owner is worth asking for again.
        if not is_repeat and (owner.app is None or _has_empty_web_view(screen)):
            self._retry_later(protocol.WantScreen())

    def _reason_to_skip(self, owner: Owner) -> str | None:
        if owner.skipped:
            return "system"
        # The phone cannot tell that a dialog or browser tab belongs to an ignored app.
        ignored = self._sent_settings.ignored if self._sent_settings else ()
        return "ignored" if owner.app in ignored else None

    def _skip(self, state: Unread, owner: Owner, reason: str) -> None:
        self._state = Skipped(state.seq)
        self._link.send(protocol.Clear())
        result = LiveResult(owner.app, ScreenState.SKIPPED, skipped=reason, seq=state.seq)
        empty = Screen(state.screen.width, state.screen.height, state.screen.app)
        self._watcher.update(Update(empty, Overlay(owner.app, result.state), result, True))

    def _read_picture(self, state: AwaitingPicture, picture: protocol.Picture, jpeg: bytes) -> None:
        if picture.error in ("stale", "sheet_open"):
            return  # a new screen will follow
        if picture.error in ("too_soon", "failed") and state.requests < _PICTURE_TRIES:
            self._state = replace(state, requests=state.requests + 1)
            self._retry_later(protocol.WantPicture(state.seq, PICTURE_SHORT_SIDE))
        elif picture.error:
            self._complete(state, None)
        else:
            self._passes.picture(
                replace(state.screen, masks=picture.masks),
                jpeg,
                lambda *read: self._events.put(_PictureRead(state.seq, *read)),
            )

    def _complete(self, state: AwaitingPicture, detection: Detection | None) -> None:
        detection = detection or self._passes.tree_alone(state.screen)
        self._state = Complete(state.seq, state.screen, state.owner, state.from_tree, detection)
        self._show(self._state, "picture")

    def _retry_later(self, request: protocol.FromDesktop) -> None:
        # A waiting request for the whole screen stands, as it brings a new picture too.
        self._retry = self._retry or _Retry(time.monotonic() + RETRY_SECONDS, request)

    def _send_settings(self) -> bool:
        """Sends them only if they have changed, and returns whether they had."""
        settings = self._cards.settings()
        if changed := settings != self._sent_settings:
            self._sent_settings = settings
            self._link.send(settings)
        return changed

    def _refresh(self) -> None:
        # New settings make the phone send the screen again, which will get the new cards.
        if not self._send_settings() and isinstance(self._state, Marked):
            self._show(self._state, "refresh")

    def _show(self, state: Marked, stage: LiveStage) -> None:
        owner, detection, complete = state.owner, state.detection, isinstance(state, Complete)
        # While the picture is on its way, it is too early to tell the user "could not read".
        too_early = not complete and detection.state in _NOT_FULLY_READ
        told = Detection(ScreenState.READ, detection.contexts) if too_early else detection
        notes, overlay = self._cards.compose(owner, told, state.screen.box)
        if stage == "refresh" and overlay == self._sent_overlay:
            return
        self._link.send(protocol.ShowOverlay(state.seq, overlay))
        self._sent_overlay = overlay
        if stage == "tree":
            self._latency_ms = round((time.perf_counter() - self._arrived) * 1000, 1)
        shown = {note.type for note in notes}
        result = LiveResult(
            owner.app,
            detection.state,
            tuple(context for context in detection.contexts if context.type in shown),
            tuple(notes),
            overlay.notices,
            owner.host,
            seq=state.seq,
            stage=stage,
            latency_ms=self._latency_ms,
            hidden=tuple(each.data_type for each in overlay.hidden),
        )
        self._watcher.update(Update(state.screen, overlay, result, complete))
        if owner.app and notes and stage != "refresh":
            self._cards.look_up_permissions(
                owner.app, state.screen.app, lambda: self._events.put(_PermissionsRead())
            )


def _is_same_screen(old: Marked, new: Marked) -> bool:
    """True if little has changed, as when the user types or a clock ticks."""
    if (old.owner, old.from_tree) != (new.owner, new.from_tree):
        return False
    before, now = ({(node.box, node.text) for node in each.screen.nodes} for each in (old, new))
    return len(before & now) >= _SAME_SCREEN_SHARE * max(len(before), len(now))


def _has_empty_web_view(screen: Screen) -> bool:
    """A web view fills its tree only after the first request for it."""
    parents = {node.parent for node in screen.nodes}
    return any(
        "WebView" in node.class_name and index not in parents
        for index, node in enumerate(screen.nodes)
    )
