"""Builds the report of a short and a long session, and times opening each in Chromium."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from companion.detect.detector import Detector
from companion.files.frames import list_frames, load_screen
from companion.jobs.capture.session import stored_app
from companion.jobs.policies.read import add_policy
from companion.simulator.frames import SAMPLE_APP
from companion.store.database import open_store
from companion.store.sessions.records import Frame
from companion.store.sessions.writer import open_session

APP = "com.example.basket"
MARKED = 20  # pictures that go through the detector; a long session repeats them


def first_frames(folder: Path, pictures: Sequence[Path], policy: Path) -> None:
    detector = Detector()
    with open_store(folder.with_name("store.db")) as db, open_session(folder) as session:
        add_policy(db, APP, str(policy))
        record, text = stored_app(db, APP)
        assert text is not None
        session.add_policy(text)
        session.add_app(record)
        for screen in map(load_screen, pictures):
            found = detector.detect(screen)
            frame = Frame(
                app=APP,
                owner=APP,
                taken_at=datetime.now(UTC),
                width=screen.width,
                height=screen.height,
                state=found.state,
                contexts=found.contexts,
            )
            session.add_frame(frame, screen)


def grow(folder: Path, screens: int) -> None:
    pictures = list_frames(folder)
    for number, picture in zip(range(len(pictures) + 1, screens + 1), cycle(pictures)):
        for suffix in (".json", ".png"):
            os.link(picture.with_suffix(suffix), picture.with_name(f"{number:04}{suffix}"))


def build(folder: Path) -> str:
    start, peak, processor = time.perf_counter(), 0, 0.0
    process = psutil.Popen([sys.executable, "-m", "companion", "report", str(folder)])
    while process.poll() is None:
        peak, processor = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
        time.sleep(0.05)
    if process.returncode:
        sys.exit("The report failed.")
    return f"built in {time.perf_counter() - start:.1f} s ({processor:.1f} s CPU), {peak >> 20} MB"


def browse(report: Path, screens: int) -> str:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        start = time.perf_counter()
        page.goto(report.as_uri(), timeout=120_000)
        page.get_by_text(f"{screens} of {screens} screens").wait_for()
        opened = time.perf_counter() - start
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        busy = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
        start = time.perf_counter()
        page.select_option("[name=status]", "disclosed")
        filtered = time.perf_counter() - start
    return f"opens in {opened:.2f} s ({busy:.2f} s main-thread CPU), filters in {filtered:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=Path, default=SAMPLE_APP, help="a folder of screenshots")
    parser.add_argument("--policy", type=Path, default=SAMPLE_APP / "policy.html")
    parser.add_argument("--screens", type=int, nargs="+", default=[50, 500])
    arguments = parser.parse_args()
    sizes = sorted(arguments.screens)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "session"
        pictures = list_frames(arguments.frames)[: min(MARKED, sizes[0])]
        first_frames(folder, pictures, arguments.policy)
        for screens in sizes:
            grow(folder, screens)
            built, report = build(folder), folder / "report.html"
            size = f"{report.stat().st_size / 1e6:.1f} MB file"
            print(f"{screens} screens: {built}; {size}; {browse(report, screens)}")


if __name__ == "__main__":
    main()
