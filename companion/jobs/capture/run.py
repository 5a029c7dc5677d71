"""Saves a phone's screens into a session. Models run on a second thread, so no screen is missed."""

import math
import queue
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from companion.core.errors import CompanionError
from companion.jobs.capture.recorder import Recorder, Taken, hides_text, versions
from companion.jobs.capture.session import stored_app
from companion.phone.adb.connect import connect
from companion.phone.adb.device import Phone, PhoneLost
from companion.phone.permissions import read_permissions
from companion.phone.source import ScreenSource, open_source
from companion.phone.tree_reader import TreeReader
from companion.store.database import open_store
from companion.store.mutes import MuteStore
from companion.store.sessions.records import AppRecord, Frame, Run
from companion.store.sessions.writer import SessionWriter, check_folder, open_session

_MAX_WAITING = 12  # screens held in memory while the models catch up
_TICK_SECONDS = 0.25
_SECOND_LOOK_SECONDS = 1.5
_WITHHELD = {
    "ignored": "this app is ignored (see `companion mutes`)",
    "paused": "companion is paused (see `companion mutes`)",
    "locked": "the phone is locked",
    "system": "this is a part of Android, such as the notification shade",
    "moving": "the screen would not hold still; try again",
}


@dataclass(frozen=True)
class CaptureOptions:
    serial: str | None = None
    direct: str | None = None
    reader: TreeReader = TreeReader.OVERLAY
    seconds: float | None = None
    redact: bool = True
    llm: Path | None = None


@dataclass(frozen=True)
class User:
    agree: Callable[[str], bool]
    notice: Callable[[str], None]
    announce: Callable[[int, Frame], None]
    # Called once the phone is ready. True in the queue asks for a screen and False ends the
    # capture. With no queue, every new screen is saved.
    start: Callable[[], "queue.Queue[bool] | None"]
    stopped: Callable[[], bool] = lambda: False


def capture(folder: Path, options: CaptureOptions, user: User) -> bool:
    """Runs until told to stop, Ctrl-C or the time is up. False where the phone was gone by then."""
    check_folder(folder)
    with (
        open_store() as db,
        connect(options.serial, options.direct) as phone,
        open_session(folder) as session,
        _writing_thread(folder) as writer,
        open_source(
            phone,
            reader=options.reader,
            agree=user.agree,
            notice=user.notice,
            ignored=MuteStore(db).ignored_apps(),
            paused=MuteStore(db).paused(),
        ) as source,
    ):
        session.add_run(Run(_now(), versions(options.llm), _describe(phone)))
        requests = user.start()
        recorder = Recorder(
            session,
            user.announce,
            redact=options.redact,
            skip_repeats=not requests,
            llm=options.llm,
        )
        writer.later(lambda: recorder.detector.warm_up())
        walk = _Walk(db, phone, source, session, recorder, writer, user.notice)
        with suppress(KeyboardInterrupt):
            seconds = math.inf if options.seconds is None else options.seconds
            walk.follow(requests, seconds, user.stopped)
        writer.later(recorder.blank_earlier)
        return walk.finish()


class _Writer:
    """Runs jobs in order on one thread, and raises what they raise."""

    def __init__(self, pool: ThreadPoolExecutor) -> None:
        self._pool = pool
        self._waiting: deque[Future[object]] = deque()

    def later(self, job: Callable[[], object]) -> None:
        self._waiting.append(self._pool.submit(job))

    @property
    def idle(self) -> bool:
        return not self._waiting

    def catch_up(self, leaving: int) -> None:
        while self._waiting and (len(self._waiting) > leaving or self._waiting[0].done()):
            self._waiting.popleft().result()


@contextmanager
def _writing_thread(folder: Path) -> Iterator[_Writer]:
    try:
        with ThreadPoolExecutor(1, "capture") as pool:
            writer = _Writer(pool)
            yield writer
            writer.catch_up(0)
    except OSError as error:
        raise CompanionError(
            f"The capture into {folder} stopped ({error.strerror or error}). Every screen that was "
            "announced is safe. Check the free space, then run the same command to continue."
        ) from error


@dataclass
class _Walk:
    """The phone's side of a capture."""

    db: sqlite3.Connection
    phone: Phone
    source: ScreenSource
    session: SessionWriter
    recorder: Recorder
    writer: _Writer
    notice: Callable[[str], None]

    def __post_init__(self) -> None:
        self._apps: dict[str, AppRecord] = {}
        self._lost = False
        self._look_again_at = math.inf

    def follow(
        self, requests: "queue.Queue[bool] | None", seconds: float, stopped: Callable[[], bool]
    ) -> None:
        end = time.monotonic() + seconds
        while (tick := min(_TICK_SECONDS, end - time.monotonic())) > 0 and not stopped():
            self.writer.catch_up(_MAX_WAITING)
            try:
                asked = _next_request(requests, tick)
                if asked is False:
                    return
                self._step(asked=bool(asked), auto=requests is None, wait=0 if requests else tick)
            except PhoneLost:
                if asked or not (requests or self._lost):
                    self.notice("The phone is gone. Saved screens are safe; plug it in to go on.")
                self._lost = True
                time.sleep(tick)

    def finish(self) -> bool:
        """Permissions are read once more, to catch their use on the last screen."""
        try:
            self._reconnect()
            for app, record in self._apps.items():
                self._save_app(replace(record, permissions=read_permissions(self.phone, app)))
        except PhoneLost:
            return False
        return True

    def _reconnect(self) -> None:
        if self._lost:
            self.source.reopen()
            self._lost = False
            self.notice("The phone is back.")

    def _step(self, *, asked: bool, auto: bool, wait: float) -> None:
        self._reconnect()
        mutes = MuteStore(self.db)
        self.source.withhold(mutes.ignored_apps(), mutes.paused())
        second_look = not (asked or self.source.wait(wait))
        if second_look and not (self.writer.idle and time.monotonic() > self._look_again_at):
            return
        # The user may have ignored the app while we waited for this screen.
        self.source.withhold(mutes.ignored_apps(), mutes.paused())
        screen, owner, withheld = self.source.grab()
        # The phone tells of a new tree. Typing, or a web page's next step, may not change it.
        typing = any(node.editable and node.focused for node in screen.nodes)
        unsettled = not (withheld or owner.skipped) and (typing or hides_text(screen))
        self._look_again_at = time.monotonic() + _SECOND_LOOK_SECONDS if unsettled else math.inf
        if withheld:
            if asked or (auto and withheld in ("ignored", "paused")):
                self.notice(f"Not saved: {_WITHHELD[withheld]}.")
        elif asked or (auto and not owner.skipped):
            self._save(Taken(screen, owner, _now(), second_look=second_look))
        elif not owner.skipped:
            self.writer.later(lambda: self.recorder.learn(screen))

    def _save(self, taken: Taken) -> None:
        owner = taken.owner
        try:
            if owner.app and not owner.skipped:
                taken = taken._replace(policy=self._app(owner.app).policy)
                taken = taken._replace(permissions=read_permissions(self.phone, owner.app))
        finally:  # the screen is worth keeping, though the cable came out just after it
            self.writer.later(lambda: self.recorder.record(taken))

    def _app(self, app: str) -> AppRecord:
        if app not in self._apps:
            self._apps[app], text = stored_app(self.db, app)
            if text:
                self.writer.later(lambda: self.session.add_policy(text))
            else:
                self.notice(f"No policy is stored for {app}. Run: companion policy add {app}")
            self._save_app(self._apps[app])
        return self._apps[app]

    def _save_app(self, record: AppRecord) -> None:
        self.writer.later(lambda: self.session.add_app(record))


def _next_request(requests: "queue.Queue[bool] | None", wait: float) -> bool | None:
    with suppress(queue.Empty):
        return requests.get(timeout=wait) if requests else None
    return None


def _describe(phone: Phone) -> str:
    model, release = (
        phone.getprop(name).strip()[:60]
        for name in ("ro.product.model", "ro.build.version.release")
    )
    return f"{model}, Android {release}"


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
