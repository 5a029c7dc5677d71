"""The real live job, on the built-in simulated phone and sample app, with a store of its own."""

import tempfile
import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from companion.core.errors import CompanionError
from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.files.output import whole_file
from companion.jobs.live.daemon import choose_route, ready_detector, run_live
from companion.jobs.live.run import Audience, open_watchers
from companion.jobs.live.watch import Update, Watcher
from companion.jobs.policies.read import add_policy
from companion.phone.tree_reader import TreeReader
from companion.render.gallery import write_gallery
from companion.render.png import draw
from companion.simulator.frames import SAMPLE_APP, Frames
from companion.simulator.phone import SimulatedPhone
from companion.simulator.rig import Rig
from companion.store.database import open_store

_LONGEST_SECONDS = 300
_PHONE_NAME = "A simulated phone, running the sample app"

Shown = tuple[str, Screen, Overlay]


def run_demo(audience: Audience, pause: float, out: Path | None) -> tuple[Path, int]:
    """Each screen stays for `pause` seconds once it is read. Returns the page of results, which
    is in `out` or else a temporary folder, and the number of screens on it."""
    if out:
        out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="companion-", ignore_cleanup_errors=True) as folder:
        shown = _play(audience, pause, Path(folder, "companion.db"))
    page = _save(shown, out or Path(tempfile.mkdtemp(prefix="companion-demo-")))
    return page.resolve(), len(shown)


def _play(audience: Audience, pause: float, store: Path) -> list[Shown]:
    audience.loading()
    frames = Frames(SAMPLE_APP)
    with open_store(store) as db:
        for package in frames.owners():
            add_policy(db, package, str(SAMPLE_APP / "policy.html"))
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


def _save(shown: Sequence[Shown], out: Path) -> Path:
    """A picture for each screen, and the page that shows them all."""
    for name, screen, overlay in shown:
        with whole_file(out / f"{name}-marked.png") as file:
            draw(screen, overlay).save(file, "PNG")
    page = out / "demo.html"
    write_gallery(page, [(_title(name), screen, overlay) for name, screen, overlay in shown])
    return page


def _title(stem: str) -> str:
    return stem.partition("-")[2].capitalize()


class _Guide(Watcher):
    """Plays the user: moves on once a screen has been read, and keeps what the phone drew."""

    def __init__(self, phone: SimulatedPhone, pause: float) -> None:
        self._phone, self._pause = phone, pause
        self.shown: dict[int, Shown] = {}
        self.done = threading.Event()

    def update(self, update: Update) -> None:
        phone = self._phone
        with phone.lock:
            current = phone.service.screen
            if not update.complete or not current or current.seq != update.result.seq:
                return
            first = phone.index not in self.shown
            screen = replace(update.screen, image=phone.frame.screen.image)
            self.shown[phone.index] = phone.frames.paths[phone.index].stem, screen, update.overlay
        if first:
            timer = threading.Timer(self._pause, self._move_on)
            timer.daemon = True
            timer.start()

    def _move_on(self) -> None:
        if not self._phone.advance():
            self.done.set()
