"""What is known about the app in front, turned into cards. Slow look-ups run in the background."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from companion.core.context import Detection
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.note import Note, PermissionLine
from companion.core.overlay import Overlay
from companion.core.policy import Policy
from companion.core.text import is_package
from companion.jobs.live.bars import BarControls
from companion.jobs.live.notices import ChangeNotices
from companion.notes.audit.permissions import permission_lines
from companion.notes.cards.notes import notes_for
from companion.notes.cards.wording import overlay_for
from companion.phone.adb.device import Phone
from companion.phone.overlay import protocol
from companion.phone.owner import Owner
from companion.phone.permissions import read_permissions
from companion.store.mutes import DeferredMutes, Mute, MuteKind
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore

_PERMISSIONS_SECONDS = 30  # how long "last used 2 minutes ago" stays good


class CardComposer:
    def __init__(
        self, db: sqlite3.Connection, phone: Phone | None, in_front: Callable[[str, bool], None]
    ) -> None:
        """`in_front` hears of each screen's app, and whether it has marks but no policy."""
        self._db, self._phone, self._in_front = db, phone, in_front
        self._policies, self._reviews = PolicyStore(db), ReviewStore(db)
        self._changes = ChangeNotices(db)
        self.bars = BarControls()
        self.mutes = DeferredMutes(db)
        self._version = self._store_version()
        self._policy: tuple[str, Policy | None] | None = None
        self._permissions: dict[str, dict[DataType, PermissionLine]] = {}
        self._asked: tuple[str, str | None] | None = None
        self._asked_at = 0.0

    def settings(self) -> protocol.Settings:
        mutes = self.mutes.current
        return protocol.Settings(protocol.PROTOCOL_VERSION, mutes.paused(), mutes.ignored_apps())

    def store_changed(self) -> bool:
        """Whether another command has written to the store since the last call."""
        self.mutes.save()
        before, self._version = self._version, self._store_version()
        if before != self._version:
            self._policy = None
        return before != self._version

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
        return notes, overlay_for(
            app, detection, notes, policy, owner.host, folded, change, familiar, hidden
        )

    def remember(self, action: protocol.UserAction) -> None:
        app, data_type = action.app, action.data_type
        if action.action == "pause":
            self._mute(Mute(MuteKind.PAUSED))
        elif action.action == "resume":
            self.mutes.change(lambda mutes: mutes.undo(MuteKind.PAUSED))
        elif not app or not is_package(app):
            return
        elif action.action == "ignore_app":
            self._mute(Mute(MuteKind.IGNORED, app))
        elif action.action == "hide_type" and data_type:
            self._mute(Mute(MuteKind.HIDDEN, app, data_type))
        elif action.action == "show_type" and data_type:
            self.mutes.change(lambda mutes: mutes.undo(MuteKind.HIDDEN, app, data_type))
        elif data_type:
            self._changes.dismiss(app)
            policy = self._policy_of(app)
            self._mute(Mute(MuteKind.READ, app, data_type), policy.digest if policy else "")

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

    def _mute(self, mute: Mute, policy_digest: str = "") -> None:
        self.mutes.change(lambda mutes: mutes.add(mute, policy_digest))

    def _policy_of(self, app: str) -> Policy | None:
        if not self._policy or self._policy[0] != app:
            self._policy = app, self._policies.current(app)
        return self._policy[1]

    def _store_version(self) -> int:
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])
