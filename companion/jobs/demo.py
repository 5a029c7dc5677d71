"""The real live job, on the built-in simulated phone and sample app, with a store of its own."""

import tempfile
import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from companion.core.comparison import Filters, Order
from companion.core.errors import CompanionError
from companion.core.policy import Policy
from companion.files.output import whole_file
from companion.jobs.live.daemon import choose_route, ready_detector, run_live
from companion.jobs.live.run import Audience, open_watchers
from companion.jobs.live.watch import Update, Watcher
from companion.jobs.policies.compare import write_comparison
from companion.jobs.policies.diff import diff_policy
from companion.jobs.policies.read import add_policy
from companion.notes.cards.wording import with_its_quote
from companion.notes.changes.answers import AnswerChange
from companion.notes.comparison.rows import label_of, row_of
from companion.notes.comparison.table import comparison_of
from companion.phone.tree_reader import TreeReader
from companion.render.demo_page import DemoChange, DemoScreen, write_demo_page
from companion.render.png import draw
from companion.simulator.frames import SAMPLE_APP, Frames
from companion.simulator.phone import SimulatedPhone
from companion.simulator.rig import Rig
from companion.store.database import open_store

_LONGEST_SECONDS = 300
_PHONE_NAME = "A simulated phone, running the sample app"
_VERSIONS = ("policy-earlier.html", "policy.html")


def run_demo(audience: Audience, pause: float, out: Path | None) -> tuple[Path, int]:
    """Each screen stays for `pause` seconds once it is read. Returns the page of results, which
    is in `out` or else a temporary folder, and the number of screens on it."""
    if out:
        out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="companion-", ignore_cleanup_errors=True) as folder:
        audience.loading()
        frames, store = Frames(SAMPLE_APP), Path(folder, "companion.db")
        (app,) = frames.owners()
        with open_store(store) as db:
            versions = [add_policy(db, app, SAMPLE_APP / name).policy for name in _VERSIONS]
            diff = diff_policy(db, app)
        shown = _play(audience, pause, frames, store)
    out = out or Path(tempfile.mkdtemp(prefix="companion-demo-"))
    _save_pictures(shown, out)
    changes = [_worded(change) for change in diff.answers] if diff else []
    write_demo_page(out / "demo.html", shown, changes, _save_comparison(versions, out).name)
    return (out / "demo.html").resolve(), len(shown)


def _play(audience: Audience, pause: float, frames: Frames, store: Path) -> list[DemoScreen]:
    detector = ready_detector()
    with (
        open_watchers(audience, _PHONE_NAME, mirror=True) as watchers,
        Rig(SimulatedPhone(frames)) as rig,
        rig.connect() as phone,
    ):
        guide = _Guide(rig.phone, pause)
        route = choose_route(phone, TreeReader.OVERLAY, lambda _: True, guide.notice)
        watchers.append(guide)
        run_live(route, detector, watchers, seconds=_LONGEST_SECONDS, stop=guide.done, store=store)
    if not guide.done.is_set():
        raise CompanionError("The demo did not finish. Close busy programs and run it again.")
    return list(guide.shown.values())


def _save_pictures(shown: Sequence[DemoScreen], out: Path) -> None:
    for name, screen, overlay in shown:
        with whole_file(out / f"{name}-marked.png") as file:
            draw(screen, overlay).save(file, "PNG")


def _save_comparison(versions: Sequence[Policy], out: Path) -> Path:
    """There is only one sample app, so its versions stand in for several."""
    rows = [row_of(f"Basket, version {v.version}", v.reading, is_stored=False) for v in versions]
    return write_comparison(comparison_of(rows, Filters(), Order.CONCERN), out)[0]


def _worded(change: AnswerChange) -> DemoChange:
    before, after = ([*map(with_its_quote, side)] for side in (change.before, change.after))
    return DemoChange(label_of(change.about), before, after)


class _Guide(Watcher):
    """Plays the user: moves on once a screen has been read, and keeps what the phone drew."""

    def __init__(self, phone: SimulatedPhone, pause: float) -> None:
        self._phone, self._pause = phone, pause
        self.shown: dict[int, DemoScreen] = {}
        self.done = threading.Event()

    def update(self, update: Update) -> None:
        if update.result.skipped:  # the user has paused in the mirror, so the demo waits
            return
        phone = self._phone
        with phone.lock:
            current = phone.service.screen
            if not update.complete or not current or current.seq != update.result.seq:
                return
            first = phone.index not in self.shown
            screen = replace(update.screen, image=phone.frame.screen.image)
            name = phone.frames.paths[phone.index].stem
            overlay = update.overlay
            if phone.index and overlay.policy_changed:  # the page tells of the change once
                overlay = structs.replace(overlay, notices=overlay.notices[:-1])
            self.shown[phone.index] = DemoScreen(name, screen, overlay)
        if first:
            timer = threading.Timer(self._pause, self._move_on)
            timer.daemon = True
            timer.start()

    def _move_on(self) -> None:
        if not self._phone.advance():
            self.done.set()
