"""A suite yields checks. A figure is the share of its checks that pass."""

from collections.abc import Callable, Iterable, Iterator, Set
from pathlib import Path
from typing import NamedTuple


class Check(NamedTuple):
    figure: str
    passed: bool
    case: str  # what to print if it fails


# A suite is given an empty folder to write in.
Suite = Callable[[Path], Iterable[Check]]


def compare(case: str, found: Set[str], wanted: Set[str], prefix: str = "") -> Iterator[Check]:
    """One check of precision for each thing found, and one of recall for each thing wanted."""
    for each in sorted(found):
        yield Check(f"{prefix}precision", each in wanted, f"{case}: {each} is wrong")
    for each in sorted(wanted):
        yield Check(f"{prefix}recall", each in found, f"{case}: {each} is missed")
