"""The icon model's accuracy, as shipped. The folder's manifest.jsonl has `file`, `type` (a data
type or "none") and, for a transparent picture, `bg`; each subfolder is scored apart. A type that
the manifest never uses counts as "none"."""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from companion.detect.icons.classifier import LIKELY, IconClassifier


def on_background(path: Path, colour: str | None) -> np.ndarray:
    image = Image.open(path).convert("RGBA")
    if colour:  # a drawable may touch its own edges; on a screen the background goes on
        image = ImageOps.expand(image, max(2, max(image.size) // 16), (0, 0, 0, 0))
    ground = Image.new("RGBA", image.size, colour or "white")
    return np.asarray(Image.alpha_composite(ground, image).convert("RGB"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", type=Path, help="an ONNX file in place of the shipped one")
    args = parser.parse_args()
    lines = (args.folder / "manifest.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines]
    crops = [on_background(args.folder / row["file"], row.get("bg")) for row in rows]
    outcomes: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    labelled = {row["type"] for row in rows}
    for row, verdict in zip(rows, IconClassifier(args.model).classify(crops), strict=True):
        counts_as_type = verdict.probability >= LIKELY and verdict.type in labelled
        said = verdict.type if counts_as_type else "none"
        outcomes[row["file"].split("/")[0]][row["type"], str(said)] += 1
    for part, counts in outcomes.items():
        wrong = Counter({pair: count for pair, count in counts.items() if pair[0] != pair[1]})
        print(f"{part}: accuracy {1 - wrong.total() / counts.total():.3f} of {counts.total()}")
        for (wanted, said), count in wrong.most_common(6):
            print(f"  {count:3} {wanted} taken for {said}")


if __name__ == "__main__":
    main()
