"""Step 8, in the product's environment: compares settings for companion/detect/text/decision.py.

It scores the held fold, with the gate's odds from before it learnt those texts.
"""

import argparse
from itertools import product
from pathlib import Path

import numpy as np

from companion.detect.text.decision import blended, in_doubt
from companion.detect.text.tuned import TunedModel
from tools.texts.examples import SPELLING_SHARE, TYPES, read_examples, scores, targets

THRESHOLDS = (-0.5, 0.0, 0.5, 1.0)
DOUBTS = ((0.0, 0.0), (-1.5, 2.0), (-2.5, 3.0), (-3.5, 5.0))
SHARES = (0.35, 0.5, 0.7)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder with held_odds.npy")
    work = parser.parse_args().work
    odds = np.load(work / "held_odds.npy")[:, : len(TYPES)]
    odds += SPELLING_SHARE * (np.load(work / "held_spelling_odds.npy") - odds)
    held = ~np.isnan(odds[:, 0])
    examples = [e for e, is_held in zip(read_examples(work), held, strict=True) if is_held]
    truth, gate = targets(examples) > 0.5, odds[held]
    model, llm = TunedModel(TYPES), gate.copy()
    for row, example in enumerate(examples):
        if in_doubt(gate[row], *DOUBTS[-1]):
            llm[row] = model.log_odds(example.text)
    groups = {
        "real": np.array([e.source == "screen" for e in examples]),
        "English": np.array([e.language == "en" for e in examples]),
        "others": np.array([e.language != "en" for e in examples]),
    }
    print(
        {name: f"{rows.sum()} texts, {truth[rows].sum()} labels" for name, rows in groups.items()}
    )
    for threshold, doubt, share in product(THRESHOLDS, DOUBTS, SHARES):
        asked = np.array([in_doubt(row, *doubt) for row in gate])
        found = np.where(asked[:, np.newaxis], blended(gate, llm, share), gate) > threshold
        if asked.any() or share == SHARES[0]:
            results = {
                name: [*scores(found[rows], truth[rows]).values()] for name, rows in groups.items()
            }
            print(
                f"{threshold=} {doubt=} {share=} asked={asked[groups['real']].mean():.1%}", results
            )


if __name__ == "__main__":
    main()
