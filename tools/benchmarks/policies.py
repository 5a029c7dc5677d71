"""Times indexing a policy at two sizes, and a live look-up in a store of many apps."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from html import escape
from itertools import cycle
from pathlib import Path

from companion.core.policy import Block, Source
from companion.jobs.policies.read import add_policy, read_document
from companion.policy.load import load_source
from companion.policy.parse import parse_source
from companion.simulator.frames import SAMPLE_APP
from companion.store.database import open_store, transaction
from companion.store.policies import Origin, PolicyStore

_TAGS = {"heading": "<h2>{}</h2>", "item": "<ul><li>{}</ul>"}


def page_of(blocks: list[Block], words: int, run: int) -> bytes:
    """Every sentence is numbered, so that no cache can answer for a repeat."""
    parts = []
    for number, block in enumerate(cycle(blocks), 100_000 * run):
        text = block.text.replace(". ", f" ({number}). ").removesuffix(".")
        text += f" ({number})." if block.text.endswith(".") else ""
        parts.append(_TAGS.get(block.kind, "<p>{}</p>").format(escape(text)))
        words -= len(block.text.split())
        if words <= 0:
            break
    return "".join(["<html>", *parts]).encode()


def timed(work: Callable[[], object]) -> tuple[float, float]:
    wall, processor = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - processor


def indexing(blocks: list[Block], words: int, folder: Path) -> None:
    """Each small run reads its own stretch of the large run's text, so both are equally dense."""
    file, step = folder / "policy.html", max(1, len(blocks) // 10)
    with open_store(folder / "indexing.db") as db:

        def index(run: int, start: int, size: int) -> tuple[float, float]:
            file.write_bytes(page_of(blocks[start:] + blocks[:start], size, run))
            return timed(partial(add_policy, db, f"app.run{run}", file))

        index(0, 0, 300)  # loads the models
        small = [index(run, (run - 1) * 2 * step, words) for run in range(1, 6)]
        wall, processor = (statistics.mean(column) for column in zip(*small, strict=True))
        print(f"{words:,} words: {wall:.2f} s ({processor:.2f} s of CPU), mean of 5")
        large = index(6, 0, 10 * words)
    print(f"{10 * words:,} words: {large[0]:.2f} s ({large[1]:.2f} s of CPU)")
    print(f"ratio: {large[0] / wall:.1f} ({large[1] / processor:.1f} by CPU)")


def look_ups(blocks: list[Block], words: int, apps: int, folder: Path) -> None:
    source = Source("policy.html", page_of(blocks, words, 7))
    edition = read_document(source, parse_source(source))
    packages = [f"app.number{number}" for number in range(apps)]
    with open_store(folder / "many.db") as db, transaction(db):
        for package in packages:
            PolicyStore(db).set_origin(package, Origin("file", None, datetime.now(UTC)))
            PolicyStore(db).add(package, edition)
    with open_store(folder / "many.db") as db:
        times = sorted(timed(partial(PolicyStore(db).current, name))[0] for name in packages)
    median, worst = times[apps // 2] * 1000, times[apps * 99 // 100] * 1000
    print(f"look-up among {apps} apps: median {median:.2f} ms, 99th percentile {worst:.2f} ms")
    print(f"store: {(folder / 'many.db').stat().st_size / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "policies",
        nargs="*",
        type=Path,
        default=[SAMPLE_APP / "policy.html"],
        help="where the text comes from",
    )
    parser.add_argument("--words", type=int, default=5000)
    parser.add_argument("--apps", type=int, default=500)
    options = parser.parse_args()
    blocks = [
        block for path in options.policies for block in parse_source(load_source(path)).blocks
    ]
    with tempfile.TemporaryDirectory() as folder:
        indexing(blocks, options.words, Path(folder))
        look_ups(blocks, options.words, options.apps, Path(folder))


if __name__ == "__main__":
    main()
