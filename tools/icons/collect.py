"""Step 1: draws the icons that kinds.yaml names, from the npm package @iconify/json."""

import argparse
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import resvg_py

from companion.core.datatypes import DataType
from companion.files.rules import Rules, load_rules


class IconRules(Rules, frozen=True):
    licences: list[str]
    skipped_sets: str
    style_words: str
    corner_words: str
    kinds: dict[str, tuple[DataType | None, str]]
    exceptions: dict[str, str]
    unsure_words: str


RULES = load_rules(Path(__file__).with_name("kinds.yaml"), IconRules)
KINDS: dict[str, str | None] = {kind: rule[0] for kind, rule in RULES.kinds.items()}
KINDS |= {"other": None, "letters": None, "chinese": None, "photo": None, "artwork": None}
SIDE = 72
MOST_OF_A_KIND, MOST_OF_A_COMMON_KIND, MOST_OTHERS = 900, 450, 14_000


class Source(NamedTuple):
    icon_set: str
    name: str
    svg: str


def _words(source: str) -> re.Pattern[str]:
    return re.compile(source.replace(" ", ""))


_STYLE, _CORNER, _UNSURE = map(_words, (RULES.style_words, RULES.corner_words, RULES.unsure_words))
_PATTERNS = {kind: re.compile(rule[1]) for kind, rule in RULES.kinds.items()}


@cache
def _kind_named(plain: str) -> str | None:
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(plain)), None)


def _plain_words(name: str) -> list[str]:
    return [word for word in name.split("-") if not _STYLE.fullmatch(word)]


def _plainest_first(found: list[Source]) -> list[Source]:
    """In random order, but those with a sign in the corner last."""
    shuffled = random.sample(found, len(found))
    return sorted(shuffled, key=lambda source: not _kind_named("-".join(_plain_words(source.name))))


def kind_of(icon_set: str, name: str) -> str | None:
    words = _plain_words(name)
    plain = "-".join(words)
    if re.fullmatch(RULES.exceptions.get(plain, ""), icon_set):
        return None
    if kind := _kind_named(plain):
        return kind
    if len(words) > 1 and _CORNER.fullmatch(words[-1]):
        kind = kind_of(icon_set, "-".join(words[:-1]))
        if kind is None or KINDS[kind]:
            return kind
    return None if any(map(_UNSURE.fullmatch, words)) else "other"


def sources(package: Path) -> Iterator[Source]:
    sets: dict[str, Any] = json.loads((package / "collections.json").read_bytes())
    for icon_set, about in sets.items():
        open_licence = about["license"].get("spdx") in RULES.licences
        if not open_licence or re.fullmatch(RULES.skipped_sets, icon_set):
            continue
        data = json.loads((package / "json" / f"{icon_set}.json").read_bytes())
        for name, icon in data["icons"].items():
            frame = {"left": 0, "top": 0, "width": 16, "height": 16}
            view = " ".join(str(icon.get(key, data.get(key, frame[key]))) for key in frame)
            head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
            if len(icon["body"]) < 8000:
                yield Source(icon_set, name, f"{head}{icon['body']}</svg>")


def drawn(svg: str) -> np.ndarray | None:
    """RGBA, trimmed and centred on a square."""
    try:
        png = resvg_py.svg_to_bytes(svg_string=svg, width=SIDE + 16, skip_system_fonts=True)
    except ValueError:
        return None
    image = cv2.imdecode(np.frombuffer(bytes(png), np.uint8), cv2.IMREAD_UNCHANGED)
    left, top, width, height = cv2.boundingRect(image[..., 3])
    if min(width, height) < 4:
        return None
    side = max(width, height)
    square = np.zeros((side, side, 4), np.uint8)
    x, y = (side - width) // 2, (side - height) // 2
    square[y : y + height, x : x + width] = image[top : top + height, left : left + width]
    return cv2.resize(square[..., [2, 1, 0, 3]], (SIDE, SIDE), interpolation=cv2.INTER_AREA)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the unpacked @iconify/json")
    parser.add_argument("out", type=Path, help="the .npz file to write")
    args = parser.parse_args()
    by_kind: dict[str, dict[str, list[Source]]] = defaultdict(lambda: defaultdict(list))
    for source in sources(args.package):
        if kind := kind_of(source.icon_set, source.name):
            by_kind[kind][source.icon_set].append(source)
    random.seed(0)
    rows = []
    for kind, by_set in by_kind.items():
        # Each set gives one icon in turn, so that a huge set cannot crowd the others out.
        turns = [
            (turn, random.random(), source)
            for found in by_set.values()
            for turn, source in enumerate(_plainest_first(found))
        ]
        most = MOST_OF_A_KIND if KINDS[kind] else MOST_OF_A_COMMON_KIND
        for *_, source in sorted(turns)[: MOST_OTHERS if kind == "other" else most]:
            if (image := drawn(source.svg)) is not None:
                rows.append((image, kind, source.icon_set, source.name))
        print(kind, len(turns), flush=True)
    images, kinds, sets, names = map(np.array, zip(*rows, strict=True))
    np.savez(args.out, images=images, kinds=kinds, sets=sets, names=names)


if __name__ == "__main__":
    main()
