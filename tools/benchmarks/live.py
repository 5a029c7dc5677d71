"""Measures `companion live` on folders of frames, through the real adb: the time from a tree's
arrival to its first marks, the same for a screen seen before, idle CPU and peak memory."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from companion.simulator.frames import SAMPLE_APP, Frames
from companion.simulator.phone import SimulatedPhone
from tools.benchmarks.live_daemon import Daemon, running


def play(
    phone: SimulatedPhone, daemon: Daemon, folders: list[Frames], every: float | None
) -> Iterator[tuple[float, float]]:
    """For each marked screen, the milliseconds to its first overlay and until we moved on."""
    for phone.frames in folders:
        for index in range(len(phone.frames.paths)):
            with phone.lock:
                phone.locked = False
                phone.show(index)
            start = time.perf_counter()
            first = daemon.first_line()
            if every is None:
                daemon.last_line()
            else:
                time.sleep(every)
            if first["state"] != "skipped":
                yield first["latency_ms"], (time.perf_counter() - start) * 1000


def report(name: str, times: tuple[float, ...]) -> None:
    median, slow = np.percentile(times, [50, 95])
    print(f"{name:<22} median {median:6.1f} ms   95th {slow:6.1f} ms   ({len(times)} screens)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[SAMPLE_APP])
    parser.add_argument(
        "--every", type=float, help="move on this many seconds after the first marks, mid-picture"
    )
    parser.add_argument("--idle", type=float, default=10, help="seconds to watch an idle phone")
    options = parser.parse_args()
    folders = [Frames(folder) for folder in options.folders]
    phone = SimulatedPhone(folders[0])
    phone.locked = True  # so that the first frame is timed like the others
    with running(phone, {app for each in folders for app in each.owners()}) as daemon:
        daemon.last_line()
        first, whole = zip(*play(phone, daemon, folders, options.every), strict=True)
        report("first marks", first)
        if options.every is None:
            report("picture pass done", whole)
        again, _ = zip(*play(phone, daemon, folders, None), strict=True)
        report("a screen seen before", again)
        time.sleep(1)
        before = sum(daemon.usage.cpu_times()[:2])
        time.sleep(options.idle)
        used = sum(daemon.usage.cpu_times()[:2]) - before
        print(f"{'idle':<22} {100 * used / options.idle:.2f}% of one core")
        print(f"{'peak memory':<22} {daemon.peak_megabytes:.0f} MB")


if __name__ == "__main__":
    main()
