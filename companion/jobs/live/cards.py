"""What is known about the app in front, turned into cards. Slow look-ups run in the background."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from companion.core.action import Action
from companion.core.context import Detection
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.note import Note, PermissionLine
from companion.core.overlay import Answer, Overlay
from companion.core.policy import Policy
from companion.core.text import is_package
from companion.jobs.live.bars import BarControls
from companion.jobs.live.notices import ChangeNotices
from companion.jobs.live.watch import Watcher
from companion.notes.audit.permissions import permission_lines
from companion.notes.audit.trackers import tracker_answer, trackers_in
from companion.notes.cards.notes import notes_for
from companion.notes.cards.wording import overlay_for
from companion.phone.adb.device import Phone
from companion.phone.apps import open_app_settings
from companion.phone.overlay import protocol
from companion.phone.owner import Owner
from companion.phone.permissions import read_permissions
from companion.store.mutes import DeferredMutes, Mute, MuteKind
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore
from companion.store.scans import ScanStore

_PERMISSIONS_SECONDS = 30  # how long "last used 2 minutes ago" stays good


class CardComposer:
    def __init__(
        self,
        db: sqlite3.Connection,
        phone: Phone | None,
        in_front: Callable[[str, bool], None],
        watcher: Watcher,
    ) -> None:
        """`in_front` hears of each screen's app, and whether it has marks but no policy."""
        self._db, self._phone, self._in_front = db, phone, in_front
        self._watcher = watcher
        self._policies, self._reviews = PolicyStore(db), ReviewStore(db)
        self._changes = ChangeNotices(db)
        self.bars = BarControls()
        self.mutes = DeferredMutes(db)
        self._version = self._store_version()
        self._policy: tuple[str, Policy | None] | None = None
        self._trackers: tuple[str, Answer | None] | None = None
        self._permissions: dict[str, dict[DataType, PermissionLine]] = {}
        self._asked: tuple[str, str | None] | None = None
        self._asked_at = 0.0
        self._report_mutes()

    def settings(self) -> protocol.Settings:
        mutes = self.mutes.current
        return protocol.Settings(protocol.PROTOCOL_VERSION, mutes.paused(), mutes.ignored_apps())

    def store_changed(self) -> bool:
        """Whether another command or the mirror has changed anything since the last call."""
        acted = self._follow_watcher()
        self.mutes.save()
        before, self._version = self._version, self._store_version()
        if before != self._version:
            self._policy = self._trackers = None
            self._report_mutes()
        return acted or before != self._version

    def compose(
        self, owner: Owner, detection: Detection, screen: Box
    ) -> tuple[list[Note], Overlay]:
        app = owner.app
        if not app:
            notes = notes_for(detection.contexts, None)
            return notes, overlay_for(None, detection, notes, None, owner.host)
        policy, hidden = self._policy_of(app), self.mutes.current.hidden_types(app)
        self._in_front(app, policy is None and bool(detection.contexts))
        contexts = [context for context in detection.contexts if context.type not in hidden]
        opinions, permissions = self._reviews.opinions(app), self._permissions.get(app, {})
        notes = notes_for(contexts, policy, opinions, permissions)
        folded = self.mutes.current.read_types(app, policy.digest if policy else "")
        change = self._changes.on_screen(app)
        familiar = self.bars.familiar(app, contexts, screen)
        overlay = overlay_for(
            app, detection, notes, policy, owner.host, folded, change, familiar, hidden
        )
        if notes and (trackers := self._trackers_of(app)):
            overlay = replace(overlay, glance=(*overlay.glance, trackers))
        return notes, overlay

    def remember(self, action: protocol.UserAction) -> None:
        self._carry_out(Action(action.action, action.app, action.data_type))

    def _follow_watcher(self) -> bool:
        """Carries out what the user has asked for in the mirror. True if there was anything."""
        actions = self._watcher.take_actions()
        for action in actions:
            self._carry_out(action)
        return bool(actions)

    def look_up_permissions(self, app: str, window: str | None, done: Callable[[], None]) -> None:
        """Asks again when the window's package changes, as it does after a permission dialog."""
        fresh = time.monotonic() - self._asked_at < _PERMISSIONS_SECONDS
        if not (phone := self._phone) or (self._asked == (app, window) and fresh):
            return
        self._asked, self._asked_at = (app, window), time.monotonic()

        def look_up() -> None:
            with suppress(CompanionError):  # the link notices a lost phone by itself
                self._permissions[app] = permission_lines(read_permissions(phone, app))
                done()

        threading.Thread(target=look_up, name="permissions", daemon=True).start()

    def _carry_out(self, action: Action) -> None:
        match action:
            case Action("pause"):
                self._mute(Mute(MuteKind.PAUSED))
            case Action("resume"):
                self._undo(Mute(MuteKind.PAUSED))
            case Action(_, app) if not is_package(app or ""):
                pass
            case Action("ignore_app", app):
                self._mute(Mute(MuteKind.IGNORED, app))
            case Action("follow_app", app):
                self._undo(Mute(MuteKind.IGNORED, app))
            case Action("hide_type", app, DataType() as data_type):
                self._mute(Mute(MuteKind.HIDDEN, app, data_type))
            case Action("show_type", app, DataType() as data_type):
                self._undo(Mute(MuteKind.HIDDEN, app, data_type))
            case Action("read", str(app), DataType() as data_type):
                self._changes.dismiss(app)
                policy = self._policy_of(app)
                self._mute(Mute(MuteKind.READ, app, data_type), policy.digest if policy else "")
            case Action("unread", app, DataType() as data_type):
                self._undo(Mute(MuteKind.READ, app, data_type))
            case Action("open_settings", str(app)) if self._phone:
                opening = threading.Thread(target=self._open_settings, args=[self._phone, app])
                opening.daemon = True
                opening.start()
        self._report_mutes()

    def _open_settings(self, phone: Phone, app: str) -> None:
        try:
            open_app_settings(phone, app)
        except CompanionError as error:
            self._watcher.notice(str(error))

    def _report_mutes(self) -> None:
        self._watcher.mutes_changed(self.mutes.current.all())

    def _undo(self, mute: Mute) -> None:
        self.mutes.change(lambda mutes: mutes.undo(mute.kind, mute.app, mute.type))

    def _mute(self, mute: Mute, policy_digest: str = "") -> None:
        self.mutes.change(lambda mutes: mutes.add(mute, policy_digest))

    def _policy_of(self, app: str) -> Policy | None:
        if not self._policy or self._policy[0] != app:
            self._policy = app, self._policies.current(app)
        return self._policy[1]

    def _trackers_of(self, app: str) -> Answer | None:
        """As an audit last stored them. `live` itself never reads an APK."""
        if not self._trackers or self._trackers[0] != app:
            answer = None
            if scan := ScanStore(self._db).scan(app):
                blocks = self._policies.blocks(app) or None
                answer = tracker_answer(scan, trackers_in(scan, blocks))
            self._trackers = app, answer
        return self._trackers[1]

    def _store_version(self) -> int:
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])
