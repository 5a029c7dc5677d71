"""Step 1 (training environment): fit the n-gram gate, and find the reviews that fool it."""

import argparse
import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from companion.reviews.features import HASH_BUCKETS, hashed_ngrams, ngram_value
from tools.reviews.corpus import key, review_rows

FOLDS = 4
WEIGHTS = {"authors": 1, "export": 2, "written": 3}  # the scarcer kinds of review count for more


def ngram_matrix(texts: list[str]) -> csr_matrix:
    rows = [hashed_ngrams(text) for text in texts]
    values = [ngram_value(len(row)) for row in rows for _ in row]
    columns = [column for row in rows for column in row]
    starts = np.cumsum([0, *map(len, rows)])
    return csr_matrix((values, columns, starts), shape=(len(rows), HASH_BUCKETS))


def fit(
    matrix: csr_matrix, privacy: NDArray[np.bool_], counts: NDArray[np.int_]
) -> tuple[NDArray[np.float16], float]:
    """Logistic regression that shrinks an n-gram less where naive Bayes finds it telling."""
    inside, outside = (1 + (matrix[rows] > 0).T @ counts[rows] for rows in (privacy, ~privacy))
    scale = np.abs(np.log(inside / inside.sum() * outside.sum() / outside)) ** 0.5
    model = LogisticRegression(C=1.5, solver="liblinear")
    model.fit(matrix.multiply(scale), privacy, counts)
    return (model.coef_[0] * scale).astype(np.float16), float(model.intercept_[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reviews data folder")
    parser.add_argument("work", type=Path, help="a folder for intermediate files")
    parser.add_argument("--out", type=Path, default=Path("onnx/review_gate.npz"))
    args = parser.parse_args()
    rows = review_rows(args.data)
    matrix = ngram_matrix([row.text for row in rows])
    privacy = np.array([row.privacy for row in rows])
    counts = np.array([WEIGHTS[row.source] if row.tags else 1 for row in rows])
    kept = np.array([not row.held_out for row in rows])
    args.work.mkdir(parents=True, exist_ok=True)
    for path, chosen in ((args.work / "gate.npz", kept), (args.out, np.ones_like(kept))):
        weights, bias = fit(matrix[chosen], privacy[chosen], counts[chosen])
        np.savez_compressed(path, weights=weights, bias=bias)
    odds = np.zeros(len(rows))
    for fold in range(FOLDS):
        unseen = np.arange(len(rows)) % FOLDS == fold
        seen = kept & ~unseen
        weights, bias = fit(matrix[seen], privacy[seen], counts[seen])
        odds[unseen] = matrix[unseen] @ weights.astype(np.float32) + bias
    by_key = {key(row.text): value for row, value in zip(rows, odds.tolist(), strict=True)}
    (args.work / "gate_odds.json").write_text(json.dumps(by_key))


if __name__ == "__main__":
    main()
