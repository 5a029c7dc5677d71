"""Time and memory of `companion reviews add`, and how long it keeps other writers waiting."""

import argparse
import csv
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from datetime import datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

import psutil

from companion.reviews.exports.export import Export
from companion.store.database import open_store

PACKAGE = "com.example.benchmark"


def grow(export: Path, rows: int, target: Path, *, times: bool = True) -> None:
    """The export's reviews over and over, each at a new time, so that none is skipped as known."""
    start = datetime(2020, 1, 1)
    with target.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["text", "rating", "date"])
        for at, review in enumerate(islice(cycle(Export(export, PACKAGE)), rows)):
            moment = start + timedelta(minutes=at)
            writer.writerow([review.text, review.rating, moment if times else moment.date()])


def measure(export: Path, home: Path) -> str:
    command = [sys.executable, "-m", "companion", "reviews", "add", PACKAGE, str(export)]
    start = time.perf_counter()
    child = subprocess.Popen(command, env={**os.environ, "COMPANION_HOME": str(home)})
    process = psutil.Process(child.pid)
    memory, processor, longest_wait = 0, 0.0, 0.0
    with closing(sqlite3.connect(home / "companion.db", timeout=600, isolation_level=None)) as db:
        while child.poll() is None:
            with suppress(psutil.Error):
                memory = max(memory, process.memory_info().rss)
                processor = sum(process.cpu_times()[:2])
            asked = time.perf_counter()
            db.executescript("BEGIN IMMEDIATE; COMMIT")
            longest_wait = max(longest_wait, time.perf_counter() - asked)
            time.sleep(0.05)
    if child.returncode:
        sys.exit("The import failed.")
    return (
        f"{time.perf_counter() - start:.1f} s, {processor:.1f} CPU s, peak {memory / 1e6:.0f} MB, "
        f"another writer waited {longest_wait:.2f} s at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path, help="a review export")
    parser.add_argument("--rows", type=int, help="repeat its reviews up to this many")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home, export = Path(folder), args.export
        if args.rows:
            export = home / "grown.csv"
            grow(args.export, args.rows, export)
        with open_store(home / "companion.db"):
            pass
        print("first import:", measure(export, home), flush=True)
        print("same file again:", measure(export, home))
        if args.rows:
            grow(args.export, args.rows, export, times=False)
            print("same reviews without their times:", measure(export, home))
        print(f"store: {(home / 'companion.db').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
