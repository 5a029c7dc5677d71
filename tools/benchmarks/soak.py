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
from companion.simulator.phone import SimulatedPhone
from companion.simulator.quirks import Quirks
from tests.phones import eventually
from tools.benchmarks.live_daemon import PATIENCE_SECONDS, Daemon, running

# A field's own hint outranks any caption that it happens to land on.
PROBES = ((DataType.EMAIL, "Email"), (DataType.PHONE, "Phone number"), (DataType.ADDRESS, "Street"))
MAX_GROWTH = 0.05


def probe(number: int) -> tuple[DataType, Node]:
    """A field whose type and place tell this frame's overlay from its neighbours'."""
    data_type, hint = PROBES[number % len(PROBES)]
    top = 300 + number * 419 % 1600
    box = Box(100, top, 900, top + 120)
    field = Node(box, 0, "android.widget.EditText", hint=hint, editable=True)
    return data_type, field


def unique(frame: LoadedFrame, number: int) -> LoadedFrame:
    """No frame comes twice, so that no cache can hide a leak."""
    order = Node(Box(600, 100, 1000, 160), 0, "android.widget.TextView", text=f"Order {number}")
    nodes = (*frame.screen.nodes, order, probe(number)[1])
    return frame._replace(screen=replace(frame.screen, nodes=nodes))


def belongs(overlay: Overlay, number: int) -> bool:
    data_type, field = probe(number)
    return any(
        mark.data_type is data_type and field.box.share_inside(mark.box) > 0.5
        for mark in overlay.marks
    )


def faults(phone: SimulatedPhone, daemon: Daemon) -> dict[str, Callable[[], object]]:
    service = phone.service

    def pull_cable_mid_picture() -> None:
        service.cut_next_picture = True
        phone.set_locked(False)  # a new screen, so a new picture
        eventually(lambda: not phone.plugged_in, PATIENCE_SECONDS)
        phone.plug_in()

    def refuse_pictures() -> None:
        phone.quirks.too_soon = 2
        service.drop_clients()

    return {
        "cable pulled mid-picture": pull_cable_mid_picture,
        "adb server restarted": lambda: daemon.adb("kill-server"),
        "service killed": phone.kill_service,
        "app force-stopped": phone.force_stop,
        "malformed message": lambda: service.send_raw(struct.pack(">II", 5, 0) + b"{nope"),
        "oversized message": lambda: service.send_raw(struct.pack(">II", 1 << 31, 0)),
        "service rebound, pictures too soon": refuse_pictures,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=5000)
    parser.add_argument("--faults", type=int, default=100)
    options = parser.parse_args()
    frames = Frames(SAMPLE_APP, kept=10)
    samples = [frames.load(index) for index in range(len(frames.paths))]
    phone = SimulatedPhone(frames, quirks=Quirks(screenshot_gap=1 / 3))
    service, start = phone.service, time.monotonic()
    unlucky = set(random.Random(0).sample(range(options.frames), options.faults))
    met: Counter[str] = Counter()
    memory: list[float] = []
    checked = stale = 0
    with running(phone, frames.owners(), subprocess.DEVNULL) as daemon:
        daemon.last_line()
        troubles = itertools.cycle(faults(phone, daemon).items())
        for number in range(options.frames):
            with phone.lock:
                service.drawn.clear()
                phone.frame = unique(samples[number % len(samples)], number)
                service.screen_changed()
            if number in unlucky:
                (name, fault), links = next(troubles), service.links
                fault()
                eventually(lambda links=links: service.links > links, PATIENCE_SECONDS)
                met[name] += 1
            # Most frames pass before their picture is read, as they do in a quick scroll.
            (daemon.last_line if number % 101 == 0 else daemon.first_line)()
            with service.changed:
                if not service.changed.wait_for(lambda: service.drawn, PATIENCE_SECONDS):
                    raise SystemExit(f"Frame {number} got no overlay.")
                checked += len(service.drawn)
                stale += sum(not belongs(drawn.overlay, number) for drawn in service.drawn)
            memory.append(daemon.megabytes())
        threads, peak = daemon.usage.num_threads(), daemon.peak_megabytes
    fifth = max(1, len(memory) // 5)
    early, late = median(memory[fifth : 2 * fifth] or memory), median(memory[-fifth:])
    print(f"{options.frames:,} frames in {time.monotonic() - start:.0f} s, with no crash")
    for name, count in met.items():
        print(f"{count:5}  {name}")
    print(f"stale overlays: {stale} of {checked:,}")
    print(f"memory: {early:.0f} MB in the second fifth, {late:.0f} MB in the last, peak {peak:.0f}")
    print(f"threads at the end: {threads}")
    raise SystemExit(bool(stale) or late > early * (1 + MAX_GROWTH))


if __name__ == "__main__":
    main()
