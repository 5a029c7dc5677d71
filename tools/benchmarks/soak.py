"""Plays thousands of frames to `companion live` through the real adb, with faults among them.
It fails on a crash, on an overlay that belongs to another screen, or on growing memory."""

import argparse
import itertools
import random
import struct
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from statistics import median

from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.overlay import Overlay
from companion.core.screen import Node
from companion.simulator.frames import SAMPLE_APP, Frames, LoadedFrame
from companion.simulator.overlay_service import Change
from companion.simulator.painting import sliding
from companion.simulator.phone import SimulatedPhone
from tests.phones import eventually
from tools.benchmarks.live_daemon import PATIENCE_SECONDS, Daemon, running

# A field's own hint outranks any caption that it happens to land on.
PROBES = ((DataType.EMAIL, "Email"), (DataType.PHONE, "Phone number"), (DataType.ADDRESS, "Street"))
MAX_GROWTH = 0.05
PICTURED_EVERY = 199  # frames; the others pass before their picture is taken, as in a quick scroll
NO_PICTURES = 3600.0  # as a gap between screenshots
PAYMENT_APP = "com.example.pay"


def probe(number: int) -> tuple[DataType, Node]:
    """A field whose type and place tell this frame's overlay from its neighbours'."""
    data_type, hint = PROBES[number % len(PROBES)]
    top = 300 + number * 419 % 1600
    box = Box(100, top, 900, top + 120)
    field = Node(box, 0, "android.widget.EditText", hint=hint, editable=True)
    return data_type, field


def changed(frame: LoadedFrame, **parts: object) -> LoadedFrame:
    return frame._replace(screen=replace(frame.screen, **parts))  # type: ignore[arg-type]


def with_views(frame: LoadedFrame, words: str, *views: Node) -> LoadedFrame:
    line = Node(Box(600, 100, 1000, 160), 0, "android.widget.TextView", text=words)
    return changed(frame, nodes=(*frame.screen.nodes, line, *views))


def belongs(overlay: Overlay, number: int) -> bool:
    """A mark gives way to a smaller one that it overlaps, so it may keep only part of its field."""
    data_type, field = probe(number)
    return any(
        mark.data_type is data_type and mark.box.intersect(field.box).area for mark in overlay.marks
    )


def types(overlay: Overlay) -> set[DataType]:
    return {card.data_type for card in overlay.cards}


class Soak:
    def __init__(self, phone: SimulatedPhone, daemon: Daemon) -> None:
        self.phone, self.service, self.daemon = phone, phone.service, daemon
        self.form, self.map, self.prompt, *others = map(phone.frames.load, range(5))
        self.samples = [self.form, self.map, *others]
        self.checked = self.stale = 0

    def play(self, number: int, link_fault: Callable[[], object] | None) -> None:
        """No frame comes twice, so that no cache can hide a leak."""
        sample = self.samples[number % len(self.samples)]
        pictured = number % PICTURED_EVERY == 0
        self._show(with_views(sample, f"Order {number}", probe(number)[1]), pictured=pictured)
        if link_fault:
            links = self.service.links
            link_fault()
            eventually(lambda: self.service.links > links, PATIENCE_SECONDS)
        (self.daemon.last_line if pictured else self.daemon.first_line)()
        self._await(f"Frame {number}", lambda _: True)
        self._check(lambda overlay: belongs(overlay, number))

    def link_faults(self) -> dict[str, Callable[[], object]]:
        """Each ends the link in the middle of a frame."""
        send = self.service.send_raw
        return {
            "cable pulled mid-picture": self._pull_cable_mid_picture,
            "adb server restarted": lambda: self.daemon.adb("kill-server"),
            "service killed": self.phone.kill_service,
            "app force-stopped": self.phone.force_stop,
            "malformed message": lambda: send(struct.pack(">II", 5, 0) + b"{nope"),
            "oversized message": lambda: send(struct.pack(">II", 1 << 31, 0)),
            "service rebound, pictures too soon": self._refuse_pictures,
        }

    def screen_faults(self) -> dict[str, Callable[[], None]]:
        """Each plays screens of its own between two frames."""
        return {
            "permission dialog with no tree": self._prompt,
            "another app inside the task": self._payment_app,
            "picture changes, tree does not": self._game,
            "pictured while sliding in": self._transition,
            "screen never holds still": self._subtitles,
        }

    def _pull_cable_mid_picture(self) -> None:
        self.service.cut_next_picture = True
        self._show(self.phone.frame)
        eventually(lambda: not self.phone.plugged_in, PATIENCE_SECONDS)
        self.phone.quirks.screenshot_gap = NO_PICTURES
        self.phone.plug_in()

    def _refuse_pictures(self) -> None:
        self.phone.quirks.too_soon, self.phone.quirks.screenshot_gap = 2, 0
        self.service.drop_clients()

    def _prompt(self) -> None:
        self._show(self.prompt)
        self._await("A prompt", lambda overlay: DataType.LOCATION in types(overlay))
        self._check(lambda shown: shown.app == self.prompt.owner and shown.has_policy)

    def _payment_app(self) -> None:
        self._show(self.form._replace(app=PAYMENT_APP), pictured=False)
        self._await("Another app's form", lambda overlay: bool(overlay.marks))
        self._check(lambda overlay: overlay.app == PAYMENT_APP and not overlay.has_policy)

    def _game(self) -> None:
        self._show(changed(self.form, nodes=self.form.screen.nodes[:1]))
        self._await("A game", lambda overlay: DataType.EMAIL in types(overlay))
        self._show(changed(self.phone.frame, image=self.prompt.screen.image), "unannounced")
        self._await("A game's next scene", lambda overlay: types(overlay) == {DataType.LOCATION})

    def _transition(self) -> None:
        outgoing, incoming = self.prompt.screen.image, self.form.screen.image
        assert outgoing is not None and incoming is not None
        self._show(changed(self.form, image=sliding(outgoing, incoming)))
        self.daemon.last_line()
        self._show(self.form, "unannounced")
        self._await("A page that slid in", lambda overlay: DataType.LOCATION not in types(overlay))

    def _subtitles(self) -> None:
        """The form is only in the picture, and the tree changes before each can be read."""
        video = changed(self.form, nodes=self.form.screen.nodes[:1])
        self._show(with_views(video, "Subtitle 0"))
        for number in range(1, PATIENCE_SECONDS * 10):
            self._show(with_views(video, f"Subtitle {number}"), "small")
            time.sleep(0.1)
            if (overlay := self.service.overlay) and DataType.EMAIL in types(overlay):
                return
        raise SystemExit("A screen with subtitles got no marks from its picture.")

    def _show(self, frame: LoadedFrame, change: Change = "large", *, pictured: bool = True) -> None:
        with self.phone.lock:
            self.phone.quirks.screenshot_gap = 1 / 3 if pictured else NO_PICTURES
            self.service.drawn.clear()
            self.phone.frame = frame
            self.service.screen_changed(change)

    def _await(self, what: str, is_right: Callable[[Overlay], bool]) -> None:
        drawn = self.service.drawn
        with self.service.changed:
            if not self.service.changed.wait_for(
                lambda: drawn and is_right(drawn[-1].overlay), PATIENCE_SECONDS
            ):
                raise SystemExit(f"{what} never got its overlay.")

    def _check(self, is_right: Callable[[Overlay], bool]) -> None:
        with self.service.changed:
            self.checked += len(self.service.drawn)
            self.stale += sum(not is_right(drawn.overlay) for drawn in self.service.drawn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=20_000)
    parser.add_argument("--faults", type=int, default=400)
    options = parser.parse_args()
    frames = Frames(SAMPLE_APP, kept=10)
    phone, start = SimulatedPhone(frames), time.monotonic()
    unlucky = set(random.Random(0).sample(range(options.frames), options.faults))
    met: Counter[str] = Counter()
    memory: list[float] = []
    with running(phone, frames.owners(), subprocess.DEVNULL) as daemon:
        daemon.last_line()
        soak = Soak(phone, daemon)
        link_faults, screen_faults = soak.link_faults(), soak.screen_faults()
        names = itertools.cycle([*link_faults, *screen_faults])
        for number in range(options.frames):
            fault = next(names) if number in unlucky else ""
            if fault in screen_faults:
                screen_faults[fault]()
            soak.play(number, link_faults.get(fault))
            met.update([fault] if fault else [])
            memory.append(daemon.megabytes())
        threads, peak = daemon.usage.num_threads(), daemon.peak_megabytes
        cpu = sum(daemon.usage.cpu_times()[:2])
    fifth = max(1, len(memory) // 5)
    early, late = median(memory[fifth : 2 * fifth] or memory), median(memory[-fifth:])
    print(f"{options.frames:,} frames in {time.monotonic() - start:.0f} s, with no crash")
    for name, count in met.items():
        print(f"{count:5}  {name}")
    print(f"stale overlays: {soak.stale} of {soak.checked:,}")
    print(f"memory: {early:.0f} MB in the second fifth, {late:.0f} MB in the last, peak {peak:.0f}")
    print(f"threads at the end: {threads}")
    print(f"CPU: {cpu:.0f} s in the daemon, {time.process_time():.0f} s in the simulator")
    raise SystemExit(bool(soak.stale) or late > early * (1 + MAX_GROWTH))


if __name__ == "__main__":
    main()
