"""A saved session as a reader sees it: corrected, and joined with its policies. No model runs."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.audit import AuditInputs, ScreenCoverage, Sighting
from companion.core.context import ScreenState
from companion.core.errors import CompanionError
from companion.core.report import ReportMark
from companion.files.tokens import shown
from companion.jobs.policies.current import current_text
from companion.jobs.policies.reader_id import reader_id
from companion.phone.owner import is_guest
from companion.store.database import open_store
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore
from companion.store.scans import ScanStore
from companion.store.sessions.corrections import Corrections
from companion.store.sessions.reader import Session
from companion.store.sessions.records import AppRecord, Frame, PolicyText
from companion.store.sessions.writer import open_session, policy_key


class SavedScreen(NamedTuple):
    number: int
    frame: Frame
    marks: list[ReportMark]
    corrections: int
    elsewhere: str | None  # the site or other app that drew it; None if its owner did


def stored_app(db: sqlite3.Connection, app: str) -> tuple[AppRecord, PolicyText | None]:
    """What the store holds on an app today, in the form that a session keeps."""
    stored = current_text(db, app)
    text = PolicyText(stored.policy, tuple(stored.blocks)) if stored else None
    data_safety, opinions = PolicyStore(db).data_safety(app), ReviewStore(db).opinions(app)
    key = policy_key(text) if text else None
    return AppRecord(app, key, None, data_safety, opinions, ScanStore(db).scan(app)), text


class SessionView:
    """Each app has one policy, the last that the session took, for its audit and all its cards.

    With `latest`, today's policies, Data safety and reviews replace the session's. With
    `as_captured`, what an earlier `latest` left in the session is passed over.
    """

    def __init__(
        self,
        folder: Path,
        *,
        latest: bool = False,
        as_captured: bool = False,
        skip_wrong_corrections: bool = False,
    ) -> None:
        self.session = Session(folder)
        self.problems: list[str] = []
        self.apps = self.session.apps(as_captured=as_captured)
        self._policies: dict[str, PolicyText] = {}
        self._refreshed: list[tuple[AppRecord, PolicyText | None]] = []
        self._corrections = Corrections(
            folder, self.session.every_number(), skip_wrong=skip_wrong_corrections
        )
        self.left_out = self._corrections.removed
        self.undeleted = sorted(set(self.left_out) & set(self.session.every_number()))
        numbers = self.session.numbers()
        self._numbers = [n for n in numbers if n not in self.left_out and self._take_in(n)]
        if latest:
            self._take_latest()

    @property
    def skipped_corrections(self) -> list[str]:
        """Complete once the screens have been gone through."""
        skipped = sorted(self._corrections.skipped.items())
        return [f"Line {line}: {cause}." for line, cause in skipped]

    def screens(self) -> Iterator[SavedScreen]:
        """Read from the disk on each pass, so that a long session takes little memory."""
        for number in self._numbers:
            frame = self.session.frame(number)
            marks = self._corrections.marks(number, frame)
            corrections = self._corrections.count(number)
            yield SavedScreen(number, frame, marks, corrections, _elsewhere(frame))

    def keep_latest(self) -> None:
        """Adds what `latest` took from the store to the session, beside what it replaced."""
        if not self._refreshed:
            return
        with open_session(self.session.folder) as session:
            for record, text in self._refreshed:
                if text:
                    session.add_policy(text)
                session.add_app(record)

    def app(self, package: str | None) -> AppRecord:
        return self.apps.get(package or "") or AppRecord(package or "")

    def policy(self, key: str) -> PolicyText:
        if key not in self._policies:
            text = self.session.policy(key)  # an old session may name its source with a token
            reading = replace(text.policy.reading, source=shown(text.policy.reading.source))
            self._policies[key] = replace(text, policy=replace(text.policy, reading=reading))
        return self._policies[key]

    def facts(self) -> list[AuditInputs]:
        """For each app that was audited from files or owns a screen, in the order first seen."""
        owned: dict[str, list[SavedScreen]] = defaultdict(list)
        owned |= {app: [] for app, record in self.apps.items() if record.from_files}
        for saved in self.screens():
            if saved.frame.owner:
                owned[saved.frame.owner].append(saved)
        return [self._facts(self.app(app), screens) for app, screens in owned.items()]

    def _facts(self, record: AppRecord, screens: list[SavedScreen]) -> AuditInputs:
        frames = [saved.frame for saved in screens]
        known = filter(None, [*(frame.permissions for frame in frames), record.permissions])
        sightings = tuple(
            Sighting(saved.number, mark.context, saved.elsewhere)
            for saved in screens
            for mark in saved.marks
        )
        has_screens = screens or any(file.role == "screens" for file in record.files)
        text = self.policy(record.policy) if record.policy else None
        return AuditInputs(
            record.app,
            text.policy if text else None,
            max(known, key=lambda permissions: permissions.read_at, default=None),
            record.data_safety,
            record.opinions,
            sightings if has_screens else None,
            _coverage(frames, record) if has_screens else None,
            record.scan,
            text.blocks if text else (),
            record.files,
            record.accepted,
        )

    def _take_in(self, number: int) -> bool:
        """False for a damaged screen. A screen's policy stands in for a lost record of its app."""
        try:
            frame = self.session.frame(number)
        except CompanionError as error:
            self.problems.append(f"Screen {number} is left out. {error}")
            return False
        if frame.owner and not self.app(frame.owner).policy:
            self.apps[frame.owner] = replace(self.app(frame.owner), policy=frame.policy)
        return True

    def _take_latest(self) -> None:
        with open_store() as db:
            for app, held in self.apps.items():
                today, text = stored_app(db, app)
                if text and today.policy:
                    self._policies[today.policy] = text
                replaced = {"policy": today.policy, "data_safety": today.data_safety}
                record = replace(
                    held,
                    policy=today.policy or held.policy,
                    data_safety=today.data_safety or held.data_safety,
                    opinions=today.opinions or held.opinions,
                    files=tuple(file for file in held.files if not replaced.get(file.role)),
                )
                if record != held:
                    self.apps[app] = replace(record, refreshed_by=reader_id())
                    self._refreshed.append((self.apps[app], text))


def _coverage(frames: list[Frame], record: AppRecord) -> ScreenCoverage:
    own = [frame.state for frame in frames if _elsewhere(frame) is None]
    read = own.count(ScreenState.READ) + own.count(ScreenState.PARTIAL)
    unread = len(own) - read + sum(file.failed for file in record.files)
    return ScreenCoverage(read, unread, all(frame.all_types for frame in frames))


def _elsewhere(frame: Frame) -> str | None:
    if frame.host:
        return f"a page on {frame.host}"
    if frame.app in (None, frame.owner) or is_guest(frame.app or ""):
        return None
    return f"a page of {frame.app}"
