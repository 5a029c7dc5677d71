"""The live loop on one link: screens in, overlays out, and the newest screen always wins.

Other threads only post events. Everything is decided here, on the caller's thread."""

import queue
import threading
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from companion.core.context import Detection, ScreenState
from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.jobs.live.cards import CardComposer
from companion.jobs.live.changes import can_change_unseen, carried_over, is_small_change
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
LOOK_AGAIN_SECONDS = 1.1  # at a screen that can change with no event
_QUICK_LOOKS, _SLOWER = 5, 3  # after this many that bring nothing new, looks are this much rarer
_PICTURE_TRIES = 3
_TICK_SECONDS = 0.5  # how soon a stop, or a change to the store, is noticed
_NOT_FULLY_READ = (ScreenState.PARTIAL, ScreenState.UNREADABLE)

_M = TypeVar("_M", bound=Marked)


class _Received(NamedTuple):
    message: protocol.FromPhone | PhoneLost
    blob: bytes
    at: float


class _PictureRead(NamedTuple):
    of: Marked  # the screen as it was when the picture was asked for
    screen: Screen  # with the picture
    detection: Detection | None  # None if the picture looks the same, or could not be read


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
        # A screen takes a new seq at each small change. Pictures of its earlier ones still count.
        self._first_seq = 0
        self._awaited: dict[int, AwaitingPicture] = {}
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
                due = self._retry.due - time.monotonic() if self._retry else left
                pictures = self._take_events(max(0, min(left, due, _TICK_SECONDS)))
                if self._cards.store_changed():
                    self._refresh()
                if isinstance(self._state, Unread):
                    self._read_tree(self._state)
                elif self._retry and self._retry.due < time.monotonic():
                    self._link.send(self._retry.request)
                    self._retry = None
                for picture in pictures:
                    self._handle_picture(picture)
        finally:
            self._passes.drop_waiting()
            with suppress(PhoneLost):
                self._link.send(protocol.Clear())

    def _take_events(self, wait: float) -> list[_Event]:
        """Waits for one, then takes all that are there, so that no work goes on an old screen.
        Returns those about pictures, which must wait until the newest tree is marked."""
        events: list[_Event] = []
        pictures: list[_Event] = []
        with suppress(queue.Empty):
            events.append(self._events.get(timeout=wait))
        events += [self._events.get() for _ in range(self._events.qsize())]
        for event in events:
            match event:
                case _Received(protocol.Picture()) | _PictureRead():
                    pictures.append(event)
                case _:
                    self._handle(event)
        return pictures

    def _handle(self, event: _Event) -> None:
        """An event that fits no case is about an earlier screen, or was not asked for."""
        state = self._state
        match event:
            case _Received(PhoneLost() as loss):
                raise loss
            case _Received(protocol.ScreenSettled() as new, _, at):
                self._arrive(new, at)
            case _Received(protocol.ScreenGone(seq)) if (
                isinstance(state, Settled) and state.seq <= seq
            ):
                if isinstance(state, Unread):  # the user may have changed app on that screen
                    self._owners.forget()
                self._passes.drop_waiting()
                self._state, self._retry = Changing(), None
                self._watcher.clear("The screen is changing…")
            case _Received(protocol.UserAction() as action):
                self._cards.remember(action)
                self._refresh()
            case _PermissionsRead():
                self._refresh()

    def _arrive(self, new: protocol.ScreenSettled, at: float) -> None:
        state = self._state
        if new.withheld or isinstance(state, Unread):  # the user may have changed app unseen
            self._owners.forget()
        previous = state.previous if isinstance(state, Unread) else state
        previous = previous if isinstance(previous, Marked) else None
        self._state, self._retry = Unread(new.seq, screen_of(new), new.withheld, at, previous), None

    def _read_tree(self, state: Unread) -> None:
        screen, previous = state.screen, state.previous
        owner = Owner(screen.app) if state.withheld else self._owners.of(screen)
        if reason := self._reason_to_skip(owner) or state.withheld:
            self._skip(state, owner, reason)
            return
        screen = replace(screen, app=screen.app or owner.prompt)
        # Asked for first, so that the phone takes it while we read the tree.
        self._link.send(_picture_request(state.seq, owner))
        from_tree = self._passes.tree(screen)
        marked = AwaitingPicture(state.seq, screen, owner, from_tree, from_tree)
        if previous and previous.owner == owner and is_small_change(previous.screen, screen):
            # The last picture's marks are kept, or they would blink until the next one is read.
            marked = _with_findings(marked, previous)
        else:
            self._first_seq, self._awaited = state.seq, {}
            self._passes.drop_waiting()
            self._cards.bars.leave_screen()
        self._state, self._arrived = marked, state.arrived
        self._awaited[state.seq] = marked
        self._show(marked, "tree")
        is_repeat = previous is not None and previous.screen.nodes == screen.nodes
        # Android may list a new task or window late, so an unknown one is worth asking for again.
        if not is_repeat and (not (owner.app and screen.app) or _has_empty_web_view(screen)):
            self._retry_later(protocol.WantScreen(), RETRY_SECONDS)

    def _reason_to_skip(self, owner: Owner) -> str | None:
        if owner.skipped:
            return "system"
        # The phone cannot tell that a dialog or browser tab belongs to an ignored app.
        ignored = self._sent_settings.ignored if self._sent_settings else ()
        return "ignored" if owner.shows_any(ignored) else None

    def _skip(self, state: Unread, owner: Owner, reason: str) -> None:
        self._state = Skipped(state.seq)
        self._passes.drop_waiting()
        self._link.send(protocol.Clear())
        # The ignored app may lie under the one in front. Its name is what the user needs to undo.
        ignored = self._sent_settings.ignored if self._sent_settings and reason == "ignored" else ()
        app = next((name for name in (owner.app, *owner.beneath) if name in ignored), owner.app)
        result = LiveResult(app, ScreenState.SKIPPED, skipped=reason, seq=state.seq)
        empty = Screen(state.screen.width, state.screen.height, state.screen.app)
        self._watcher.update(Update(empty, Overlay(app, result.state), result, True))

    def _handle_picture(self, event: _Event) -> None:
        state = self._state
        match event:
            case _ if not isinstance(state, Marked):
                pass
            case _Received(protocol.Picture(seq) as picture, jpeg):
                if of := self._awaited.pop(seq, state if state.seq == seq else None):
                    self._read_picture(state, of, picture, jpeg)
            case _PictureRead(of, screen, detection) if of.seq >= self._first_seq:
                if detection:
                    self._complete(state, replace(of, screen=screen, detection=detection))
                elif of.seq == state.seq:
                    self._go_without_picture(state)

    def _read_picture(
        self, state: Marked, of: Marked, picture: protocol.Picture, jpeg: bytes
    ) -> None:
        if not picture.error:
            self._passes.picture(
                of.screen,
                jpeg,
                picture.masks,
                lambda *read: self._events.put(_PictureRead(of, *read)),
                only_if_different=isinstance(of, Complete),
            )
        elif of.seq != state.seq or picture.error in ("stale", "sheet_open"):
            pass  # a new screen or another picture will follow
        elif picture.error == "secure" and state.screen.image is not None:
            self._complete_from_tree(state)
        elif (
            picture.error != "secure"
            and isinstance(state, AwaitingPicture)
            and state.requests < _PICTURE_TRIES
        ):
            self._state = replace(state, requests=state.requests + 1)
            self._retry_later(_picture_request(state.seq, state.owner), RETRY_SECONDS)
        else:
            self._go_without_picture(state)

    def _go_without_picture(self, state: Marked) -> None:
        if isinstance(state, Complete):
            self._look_again(replace(state, quiet_looks=state.quiet_looks + 1))
        else:
            self._complete_from_tree(state)

    def _complete_from_tree(self, state: Marked) -> None:
        bare = replace(state.screen, image=None, masks=())
        self._complete(state, replace(state, screen=bare, detection=self._passes.tree_alone(bare)))

    def _complete(self, state: Marked, read: Marked) -> None:
        """`read` is this screen, or itself a few small changes ago, with its picture's marks."""
        if read.seq != state.seq:
            read = _with_findings(state, read)
        quiet_looks = 0
        if isinstance(state, Complete) and _gist(state.detection) == _gist(read.detection):
            quiet_looks = state.quiet_looks + 1
        complete = Complete(
            state.seq, read.screen, state.owner, state.from_tree, read.detection, quiet_looks
        )
        self._look_again(complete)
        self._show(complete, "refresh" if quiet_looks else "picture", new_picture=True)

    def _look_again(self, state: Complete) -> None:
        """Every screen gets a second look, as its first picture may have caught an animation."""
        self._state = state
        if not state.quiet_looks or can_change_unseen(state.screen):
            # A prompt goes on to its next question with no event, however long the first took.
            slow = state.quiet_looks >= _QUICK_LOOKS and not state.owner.prompt
            delay = LOOK_AGAIN_SECONDS * (_SLOWER if slow else 1)
            self._retry_later(_picture_request(state.seq, state.owner), delay)

    def _retry_later(self, request: protocol.FromDesktop, seconds: float) -> None:
        # A waiting request stands, as one for the whole screen brings a new picture too.
        self._retry = self._retry or _Retry(time.monotonic() + seconds, request)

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

    def _show(self, state: Marked, stage: LiveStage, *, new_picture: bool = False) -> None:
        owner, detection, complete = state.owner, state.detection, isinstance(state, Complete)
        # While the picture is on its way, it is too early to tell the user "could not read".
        too_early = not complete and detection.state in _NOT_FULLY_READ
        told = Detection(ScreenState.READ, detection.contexts) if too_early else detection
        notes, overlay = self._cards.compose(owner, told, state.screen.box)
        if stage == "refresh" and overlay == self._sent_overlay and not new_picture:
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


def _picture_request(seq: int, owner: Owner) -> protocol.WantPicture:
    return protocol.WantPicture(seq, PICTURE_SHORT_SIDE, owner.app if owner.prompt else None)


def _with_findings(state: _M, earlier: Marked) -> _M:
    """The screen with the picture of an earlier moment, and those of its marks that still hold."""
    pictured = replace(state.screen, image=earlier.screen.image, masks=earlier.screen.masks)
    detection = carried_over(earlier, state.screen, state.from_tree)
    return replace(state, screen=pictured, detection=detection)


def _gist(detection: Detection) -> object:
    """Leaves out the boxes, which OCR shifts a little on each frame of a video."""
    return detection.state, sorted(context.type for context in detection.contexts)


def _has_empty_web_view(screen: Screen) -> bool:
    """A web view fills its tree only after the first request for it."""
    parents = {node.parent for node in screen.nodes}
    return any(
        "WebView" in node.class_name and index not in parents
        for index, node in enumerate(screen.nodes)
    )
