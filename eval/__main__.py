"""Scores companion on the labelled cases, and fails if a figure is under its floor."""

import argparse
import sys
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from eval.checks import Check, Suite
from eval.floors import Figures, fault, load_floors, raised, save_floors
from eval.suites import SUITES

ChecksByFigure = dict[str, list[Check]]


def run(suite: Suite) -> ChecksByFigure:
    checks = defaultdict(list)
    with TemporaryDirectory() as scratch:
        for check in suite(Path(scratch)):
            checks[check.figure].append(check)
    return dict(checks)


def measure(checks: ChecksByFigure) -> Figures:
    return {name: sum(c.passed for c in each) / len(each) for name, each in sorted(checks.items())}


def report(checks: ChecksByFigure, floors: Figures, *, all_misses: bool) -> bool:
    """Prints each figure, with the misses of those that fail. True if none fails."""
    measured = measure(checks)
    passed = True
    for name in sorted(measured.keys() | floors.keys()):
        value, floor, made = measured.get(name), floors.get(name), checks.get(name, [])
        why = fault(value, floor)
        verdict = f"  FAILED: it {why}" if why else ""
        print(f"  {name:<24}{value or 0:.3f} of {len(made):<5}floor {floor}{verdict}")
        if why or all_misses:
            print("".join(f"      {check.case}\n" for check in made if not check.passed), end="")
        passed &= why is None
    return passed


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m eval", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--misses", action="store_true", help="list every case that is wrong")
    parser.add_argument("--raise-floors", action="store_true", help="to just under each figure")
    options = parser.parse_args(arguments)
    floors = load_floors()
    if unknown := {*options.suites, *floors} - SUITES.keys():
        parser.error(f"no suite is named {min(unknown)}. The suites are: {', '.join(SUITES)}")
    failed = []
    for name in options.suites or SUITES:
        start = time.process_time()
        checks = run(SUITES[name])
        print(f"{name} ({time.process_time() - start:.1f} CPU seconds)")
        if options.raise_floors:
            floors[name] = raised(floors.get(name, {}), measure(checks))
            save_floors(floors)
        if not report(checks, floors.get(name, {}), all_misses=options.misses):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}. See eval/README.md." if failed else "Every floor holds.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
