"""Times the whole `policy compare` command, from its start, over a store of many apps."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path

from companion.jobs.policies.read import read_document
from companion.policy.load import load_source
from companion.policy.parse import parse_source
from companion.simulator.frames import SAMPLE_APP
from companion.store.database import open_store, transaction
from companion.store.policies import Origin, PolicyStore

_RUNS = 3
# The command, which then fails if it has imported a library that runs a model.
_PROGRAM = """
import sys
from companion.cli.main import app
app(["policy", "compare", *sys.argv[1:]], standalone_mode=False)
assert not {"onnxruntime", "tokenizers", "spacy", "llama_cpp"} & set(sys.modules)
"""


def fill_store(home: Path, policies: list[Path], apps: int) -> None:
    sources = list(map(load_source, policies))
    editions = [read_document(source, parse_source(source)) for source in sources]
    words = statistics.mean(sum(len(b.text.split()) for b in each.blocks) for each in editions)
    print(f"{apps} apps, with policies of {words:,.0f} words on average")
    with open_store(home / "companion.db") as db, transaction(db):
        for number, edition in zip(range(apps), cycle(editions)):
            package = f"com.example.app{number}"
            PolicyStore(db).set_origin(package, Origin("file", None, datetime.now(UTC)))
            PolicyStore(db).add(package, edition)


def timed(home: Path, options: list[str]) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    wall, before = time.perf_counter(), os.times()
    subprocess.run(
        [sys.executable, "-c", _PROGRAM, *options],
        env={**os.environ, "COMPANION_HOME": str(home), "FORCE_COLOR": "1"},
        capture_output=True,
        check=True,
    )
    after = os.times()
    return time.perf_counter() - wall, sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", nargs="*", type=Path, default=[SAMPLE_APP / "policy.html"])
    parser.add_argument("--apps", type=int, default=300)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        fill_store(home, arguments.policies, arguments.apps)
        for options in ([], ["--json"], ["--shared", "location"], ["--out", folder]):
            runs = [timed(home, options) for _ in range(_RUNS)]
            wall, processor = map(statistics.median, zip(*runs, strict=True))
            print(f"compare {' '.join(options[:1])}: {wall:.2f} s ({processor:.2f} s of CPU)")
        print(f"page: {(home / 'compare.html').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
