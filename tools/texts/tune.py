"""Step 4, in the product's environment: compares settings for companion/detect/text/decision.py.

It scores the real texts of the held fold, which neither the LLM nor that fold's gate learnt from.
"""

import argparse
from itertools import product
from pathlib import Path

import numpy as np

from companion.detect.text.decision import blended, in_doubt
from companion.detect.text.tuned import TunedModel
from tools.texts.examples import HELD_FOLD, TYPES, read_examples, scores, targets

THRESHOLDS = (0.0, 0.5, 1.0, 1.5)
DOUBTS = ((0.0, 0.0), (-1.0, 3.0), (-2.0, 7.0), (-5.0, 7.0))
SHARES = (0.5, 0.7, 1.0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder with gate_folds.npy")
    work = parser.parse_args().work
    examples = read_examples(work)
    held = [i for i, e in enumerate(examples) if e.real and e.fold == HELD_FOLD]
    truth = targets(examples)[held] > 0.5
    gate = np.load(work / "gate_folds.npy")[held]
    model, llm = TunedModel(TYPES), gate.copy()
    for row, index in enumerate(held):
        if in_doubt(gate[row], *DOUBTS[-1]):
            llm[row] = model.log_odds(examples[index].text)
    print(f"{len(held)} texts, {truth.sum()} labels")
    for threshold, doubt, share in product(THRESHOLDS, DOUBTS, SHARES):
        asked = np.array([in_doubt(row, *doubt) for row in gate])
        odds = np.where(asked[:, np.newaxis], blended(gate, llm, share), gate)
        if asked.any() or share == SHARES[0]:
            result = scores(odds > threshold, truth)
            print(f"{threshold=} {doubt=} {share=} asked={asked.mean():.1%} {result}")


if __name__ == "__main__":
    main()
