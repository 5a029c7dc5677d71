"""A saved session as a reader sees it: corrected, and joined with its policies. No model runs."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.audit import AuditInputs, Sighting
from companion.core.errors import CompanionError
from companion.core.permission import AppPermissions
from companion.core.report import ReportMark
from companion.files.tokens import shown
from companion.jobs.policies.current import current_text
from companion.phone.owner import is_guest
from companion.store.database import open_store
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore
from companion.store.sessions.corrections import Corrections
from companion.store.sessions.reader import Session
from companion.store.sessions.records import AppRecord, Frame, PolicyText
from companion.store.sessions.writer import policy_key


class SavedScreen(NamedTuple):
    number: int
    frame: Frame
    marks: list[ReportMark]
    corrections: int
    policy: str | None  # its key


def stored_app(db: sqlite3.Connection, app: str) -> tuple[AppRecord, PolicyText | None]:
    """What the store holds on an app today, in the form that a session keeps."""
    stored = current_text(db, app)
    text = PolicyText(stored.policy, tuple(stored.blocks)) if stored else None
    data_safety, opinions = PolicyStore(db).data_safety(app), ReviewStore(db).opinions(app)
    return AppRecord(app, policy_key(text) if text else None, None, data_safety, opinions), text


class SessionView:
    """With `latest`, today's policies, Data safety and reviews replace the captured ones."""

    def __init__(self, folder: Path, *, latest: bool = False) -> None:
        self.session = Session(folder)
        self.latest = latest
        self.problems: list[str] = []
        self.apps = self.session.apps()
        self._policies: dict[str, PolicyText] = {}
        numbers = self.session.numbers()
        self._corrections = Corrections(folder, self.session.every_number())
        self.left_out = self._corrections.removed
        self.undeleted = sorted(set(self.left_out) & set(self.session.every_number()))
        self._numbers = [n for n in numbers if n not in self.left_out and self._is_whole(n)]
        if latest:
            self._take_latest()

    def screens(self) -> Iterator[SavedScreen]:
        """Read from the disk on each pass, so that a long session takes little memory."""
        for number in self._numbers:
            frame = self.session.frame(number)
            newest = self.app(frame.owner).policy
            yield SavedScreen(
                number,
                frame,
                self._corrections.marks(number, frame),
                self._corrections.count(number),
                newest if self.latest else frame.policy or newest,
            )

    def app(self, package: str | None) -> AppRecord:
        return self.apps.get(package or "") or AppRecord(package or "")

    def policy(self, key: str) -> PolicyText:
        if key not in self._policies:
            text = self.session.policy(key)  # an old session may name its source with a token
            reading = replace(text.policy.reading, source=shown(text.policy.reading.source))
            self._policies[key] = replace(text, policy=replace(text.policy, reading=reading))
        return self._policies[key]

    def facts(self) -> list[AuditInputs]:
        """For each app that owns a screen, in the order they were first seen."""
        sightings: dict[str, list[Sighting]] = defaultdict(list)
        permissions: dict[str, AppPermissions | None] = {}
        for number, frame, marks, _, _ in self.screens():
            if app := frame.owner:
                sightings[app] += [Sighting(number, m.context, _elsewhere(frame)) for m in marks]
                known = (permissions.get(app), frame.permissions, self.app(app).permissions)
                permissions[app] = max(filter(None, known), key=lambda p: p.read_at, default=None)
        return [
            AuditInputs(
                app,
                self.policy(record.policy).policy if record.policy else None,
                permissions[app],
                record.data_safety,
                record.opinions,
                tuple(seen),
            )
            for app, seen in sightings.items()
            for record in [self.app(app)]
        ]

    def _is_whole(self, number: int) -> bool:
        try:
            self.session.frame(number)
        except CompanionError as error:
            self.problems.append(f"Screen {number} is left out. {error}")
            return False
        return True

    def _take_latest(self) -> None:
        with open_store() as db:
            for app, captured in self.apps.items():
                today, text = stored_app(db, app)
                if text and today.policy:
                    self._policies[today.policy] = text
                self.apps[app] = replace(
                    captured,
                    policy=today.policy or captured.policy,
                    data_safety=today.data_safety or captured.data_safety,
                    opinions=today.opinions or captured.opinions,
                )


def _elsewhere(frame: Frame) -> str | None:
    if frame.host:
        return f"a page on {frame.host}"
    if frame.app in (None, frame.owner) or is_guest(frame.app or ""):
        return None
    return f"a page of {frame.app}"
