"""Step 4, in the training environment: a linear model over runs of letters, which votes too.

The encoder guesses wildly at words that it barely knows, and misses a key word inside a compound.
"""

import argparse
import warnings
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from companion.detect.text.ngrams import ngrams
from tools.texts.examples import HELD_FOLD, read_examples, targets

KEPT = 60_000  # those with the largest weights
PASSES = 30  # enough for the signs of the answers, though the solver would go on


def fit(rows: csr_matrix, truth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    model = LogisticRegression(
        C=100, solver="liblinear", dual=True, max_iter=PASSES, random_state=0
    )
    fits = [(*model.fit(rows, column).coef_[0], model.intercept_[0]) for column in truth.T]
    table = np.array(fits, dtype=np.float32).T
    return table[:-1], table[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `prepare` wrote")
    work = parser.parse_args().work
    warnings.simplefilter("ignore", ConvergenceWarning)
    examples = read_examples(work)
    counter = CountVectorizer(analyzer=ngrams, min_df=2, dtype=np.float64)
    present = counter.fit_transform(example.text for example in examples)
    scales = np.array([[max(1, len(ngrams(example.text))) ** -0.5] for example in examples])
    rows, truth = present.multiply(scales).tocsr(), targets(examples) > 0.5
    seen = np.array([example.fold != HELD_FOLD for example in examples])
    weights, bias = fit(rows[seen], truth[seen])
    np.save(work / "held_spelling_odds.npy", rows @ weights + bias)
    weights, bias = fit(rows, truth)
    kept = np.sort(np.argsort(-np.abs(weights).max(axis=1))[:KEPT])
    runs = counter.get_feature_names_out()[kept].astype(str)
    np.savez(work / "spelling.npz", runs=runs, weights=weights[kept], bias=bias)


if __name__ == "__main__":
    main()
