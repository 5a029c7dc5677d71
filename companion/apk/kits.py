"""Our table of kits, and which of them a list of classes holds."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from companion.core.trackers import Kit, KitKind
from companion.files.rules import Rules, load_rules

_TABLE = Path(__file__).with_name("kits.yaml")


class KitRow(Rules, frozen=True):
    maker: str
    kinds: tuple[KitKind, ...]
    prefixes: tuple[str, ...]
    known_as: tuple[str, ...] = ()
    source: str | None = None


@cache
def known_kits() -> dict[str, KitRow]:
    return load_rules(_TABLE, dict[str, KitRow])


def table_digest() -> str:
    return hashlib.sha256(_TABLE.read_bytes()).hexdigest()[:12]


def kits_among(classes: Iterable[str]) -> tuple[Kit, ...]:
    # With a dot after both, "com.adjust" cannot match "com.adjustable".
    names = sorted(f"{name}." for name in classes)

    def holds(prefix: str) -> bool:
        place = bisect_left(names, f"{prefix}.")
        return place < len(names) and names[place].startswith(f"{prefix}.")

    return tuple(
        Kit(name, row.maker, row.kinds, row.known_as)
        for name, row in sorted(known_kits().items(), key=lambda item: item[0].casefold())
        if any(map(holds, row.prefixes))
    )
