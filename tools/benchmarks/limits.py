"""Time and memory of the real command on usual input, on ten times that, and past each limit.

Every run has a cap on memory and processor time. It needs Linux and GNU time.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from companion.core.geometry import Box
from companion.core.screen import MAX_NODES, Node
from companion.files.tree_xml import write_tree
from companion.policy.load import load_source
from companion.policy.parse import parse_source
from companion.simulator.frames import SAMPLE_APP
from tools.benchmarks.policies import page_of

MAX_BYTES, MAX_SECONDS = 3 << 30, 120
SIGN_UP = Image.open(SAMPLE_APP / "01-sign-up.png").convert("RGB")

Case = tuple[str, list[object]]


def picture(path: Path, screens: int = 1, views: int = 0) -> Path:
    width, height = SIGN_UP.size
    image = Image.new("RGB", (width, height * screens))
    for number in range(screens):
        image.paste(SIGN_UP, (0, number * height))
    image.save(path, compress_level=1)
    if views:
        places = ((n % 12 * 90, n // 12 % 78 * 30) for n in range(views))
        nodes = [
            Node(Box(x, y, x + 88, y + 28), 0, text=f"Shelf {n}") for n, (x, y) in enumerate(places)
        ]
        path.with_suffix(".xml").write_bytes(write_tree([Node(Box(0, 0, width, height)), *nodes]))
    return path


def written(path: Path, data: bytes) -> Path:
    path.write_bytes(data)
    return path


def cases(folder: Path) -> Iterator[Case]:
    yield "One screen", ["analyze", picture(folder / "one.png")]
    yield "A screenshot ten screens long", ["analyze", picture(folder / "long.png", 10)]
    Image.new("1", (20_000, 20_000)).save(folder / "huge.png")
    yield "400 million pixels", ["analyze", folder / "huge.png"]
    for views in (200, 2000, 2 * MAX_NODES):
        yield f"A tree of {views:,} views", ["analyze", picture(folder / "tree.png", views=views)]
    blocks = parse_source(load_source(SAMPLE_APP / "policy.html")).blocks
    pages = {f"A policy of {n:,} words": page_of(blocks, n, 1) for n in (5000, 50_000, 500_000)}
    pages["A policy of 30 MB"] = b"<html>" + b"<p>We collect data.</p>" * 1_300_000
    pages["HTML nested 100,000 deep"] = b"<html>" + b"<div>" * 100_000 + b"We collect data."
    for name, page in pages.items():
        yield name, ["policy", "read", written(folder / "policy.html", page)]
    export = written(folder / "reviews.csv", b"text\n" + b"word " * 40_000_000)
    yield "A review of 200 MB", ["reviews", "add", "com.example.shop", export]


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))


def measure(arguments: list[object], home: str) -> str:
    # GNU time, since a child's own count would include this process's memory at the fork.
    command = ["time", "-f", "%M", sys.executable, "-m", "companion", *map(str, arguments)]
    start, env = time.perf_counter(), os.environ | {"COMPANION_HOME": home}
    done = subprocess.run(command, capture_output=True, text=True, env=env, preexec_fn=cap)
    seconds, megabytes = time.perf_counter() - start, int(done.stderr.split()[-1]) / 1000
    refused = done.returncode == 1 and done.stderr.startswith("Error:")
    outcome = "read" if done.returncode == 0 else "refused" if refused else "CRASHED"
    return f"{outcome} | {seconds:.1f} s | {megabytes:.0f} MB"


def main() -> None:
    print("| Input | Outcome | Time | Peak memory |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in cases(Path(folder)):
            print(f"| {name} | {measure(arguments, folder)} |", flush=True)


if __name__ == "__main__":
    main()
