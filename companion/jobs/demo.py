"""The real live job, on the built-in simulated phone and sample app, with a store of its own."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from companion.core.errors import CompanionError
from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.files.output import whole_file
from companion.jobs.live.daemon import choose_route, ready_detector, run_live
from companion.jobs.live.watch import Update, Watcher
from companion.jobs.policies.read import add_policy
from companion.phone.reader import Reader
from companion.render.gallery import write_gallery
from companion.render.png import draw
from companion.simulator.frames import SAMPLE_APP, Frames
from companion.simulator.phone import SimulatedPhone
from companion.simulator.rig import Rig
from companion.store.database import open_store

_LONGEST_SECONDS = 300

Shown = tuple[str, Screen, Overlay]


class Demo:
    """Preparing is slow and playing is watched, so they are apart."""

    def __init__(self, store_folder: Path) -> None:
        self._store = store_folder / "companion.db"
        self._frames = Frames(SAMPLE_APP)
        with open_store(self._store) as db:
            for package in self._frames.owners():
                add_policy(db, package, str(SAMPLE_APP / "policy.html"))
        self._detector = ready_detector()

    def play(self, watchers: Sequence[Watcher], pause: float) -> list[Shown]:
        """Each screen stays for `pause` seconds after its last pass."""
        with Rig(SimulatedPhone(self._frames)) as rig, rig.connect() as phone:
            guide = _Guide(rig.phone, pause)
            route = choose_route(phone, Reader.OVERLAY, lambda _: True, guide.notice)
            run_live(
                route,
                self._detector,
                [*watchers, guide],
                seconds=_LONGEST_SECONDS,
                stop=guide.done,
                store=self._store,
            )
        if not guide.done.is_set():
            raise CompanionError("The demo did not finish. Close busy programs and run it again.")
        return list(guide.shown.values())


def save(shown: Sequence[Shown], out: Path) -> Path:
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
