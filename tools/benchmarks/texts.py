"""Accuracy, time and memory of text typing, for each stage."""

import argparse
import statistics
import time
from pathlib import Path

import msgspec
import psutil

from companion.core.datatypes import DataType
from companion.detect.text.decision import in_doubt
from companion.detect.text.gate import TextGate
from companion.detect.text.labels import TextLabel
from companion.detect.text.trim import trimmed
from companion.detect.text.typer import Stage, TextTyper

SCREEN_TEXTS = 30


class Row(msgspec.Struct):
    text: str
    types: set[DataType]
    unsure: bool = False


def accuracy(rows: list[Row], labels: list[TextLabel]) -> str:
    known = set().union(*(row.types for row in rows))  # a set may be labelled for only some types
    found = [known.intersection(label.types) for label in labels]
    hits = sum(len(row.types.intersection(types)) for row, types in zip(rows, found, strict=True))
    given, wanted = sum(map(len, found)), sum(len(row.types) for row in rows)
    return (
        f"precision {hits / max(given, 1):.3f}, recall {hits / max(wanted, 1):.3f}, "
        f"F1 {2 * hits / max(given + wanted, 1):.3f}"
    )


def speed(typer: TextTyper, texts: list[str]) -> str:
    """The texts go in a screenful at a time."""
    wall, processor = [], []
    for start in range(0, len(texts), SCREEN_TEXTS):
        began, used = time.perf_counter(), time.process_time()
        typer.labels(texts[start : start + SCREEN_TEXTS])
        wall.append(1000 * (time.perf_counter() - began))
        processor.append(1000 * (time.process_time() - used))
    return (
        f"median {statistics.median(wall):.1f} ms, worst {max(wall):.1f} ms "
        f"(median {statistics.median(processor):.1f} ms of CPU)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path, help='JSON Lines like {"text": ..., "types": [...]}')
    parser.add_argument("--stage", type=Stage, action="append", choices=list(Stage))
    parser.add_argument("--llm", type=Path, help="an instruction model, as GGUF")
    options = parser.parse_args()
    rows = msgspec.json.Decoder(Row).decode_lines(options.rows.read_bytes())
    rows = [row for row in rows if not row.unsure]
    texts = [row.text for row in rows]
    for stage in options.stage or Stage:
        typer = TextTyper(options.llm, stage)
        typer.warm_up()
        print(f"{stage}\n  {SCREEN_TEXTS} new texts: {speed(typer, texts)}")
        print(f"  {SCREEN_TEXTS} texts seen before: {speed(typer, texts)}")
        print(f"  {accuracy(rows, typer.labels(texts))}")
        print(f"  resident: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
    used = time.process_time()
    time.sleep(2)
    print(f"idle: {1000 * (time.process_time() - used):.1f} ms of CPU in 2 s")
    doubted = sum(in_doubt(odds) for odds, _ in TextGate().judge([trimmed(text) for text in texts]))
    print(f"the gate doubts {doubted} of {len(texts)} texts")


if __name__ == "__main__":
    main()
