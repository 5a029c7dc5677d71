"""TF-IDF logistic regression over token pairs, as a module that exports with the encoder.

It errs on other sentences than the encoder does, which helps most on the rare flags.
"""

from typing import Any

import numpy as np
import torch
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

VOCABULARY = 30_522
PAIR_BUCKETS = 65_521


def grams(ids: torch.Tensor) -> torch.Tensor:
    """For one sentence: its tokens, and a hash of each neighbouring pair."""
    pairs = (ids[:-1] * 40_009 + ids[1:]) % PAIR_BUCKETS
    return torch.cat([ids, VOCABULARY + pairs])


class Ngrams(torch.nn.Module):
    def __init__(
        self, rows: list[dict[str, Any]], heads: list[str], balanced: tuple[str, ...]
    ) -> None:
        """`balanced` lists the heads whose few positives count as much as their negatives."""
        super().__init__()
        found = [grams(torch.tensor(row["own"])).numpy() for row in rows]
        size = VOCABULARY + PAIR_BUCKETS
        holders = np.bincount(np.concatenate([np.unique(each) for each in found]), minlength=size)
        idf = np.where(holders > 1, 1 + np.log(len(rows) / np.maximum(holders, 1)), 0)
        values = np.concatenate([idf[each] / np.linalg.norm(idf[each]) for each in found])
        starts = np.cumsum([0, *map(len, found)])
        matrix = csr_matrix((values, np.concatenate(found), starts), (len(rows), size))
        matrix.sum_duplicates()
        fits = [
            LogisticRegression(
                C=5, solver="liblinear", class_weight="balanced" if head in balanced else None
            ).fit(matrix[labels >= 0], labels[labels >= 0] >= 0.5)
            for head in heads
            for labels in [np.array([row["heads"].get(head, -1) for row in rows])]
        ]
        weights = np.stack([fit.coef_[0] for fit in fits], axis=1)
        self.register_buffer("weights", torch.tensor(weights).float())
        self.register_buffer("idf", torch.tensor(idf).float())
        self.register_buffer("bias", torch.tensor([fit.intercept_[0] for fit in fits]).float())

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        found = grams(ids)
        idf = self.idf[found]
        votes = (self.weights[found] * idf[:, None]).sum(0)
        return (votes / (idf * idf).sum().sqrt().clamp(min=1) + self.bias)[None]
