"""Fitting the n-gram gate and the attention heads."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from companion.reviews.features import HASH_BUCKETS, hashed_ngrams, ngram_value, normalised
from tools.reviews.network import Head

BATCH = 32
LEARNING_RATE = 3e-3


class Example(NamedTuple):
    states: Tensor
    target: Tensor


def ngram_matrix(texts: Sequence[str]) -> csr_matrix:
    rows = [hashed_ngrams(normalised(text)) for text in texts]
    values = [ngram_value(len(row)) for row in rows for _ in row]
    columns = [column for row in rows for column in row]
    starts = np.cumsum([0, *map(len, rows)])
    return csr_matrix((values, columns, starts), shape=(len(rows), HASH_BUCKETS))


def fit_gate(texts: Sequence[str], privacy: Sequence[bool]) -> tuple[NDArray[np.float16], float]:
    """Logistic regression that shrinks an n-gram less where naive Bayes finds it telling."""
    matrix, wanted = ngram_matrix(texts), np.array(privacy)
    inside, outside = (1 + (matrix[rows] > 0).sum(0).A1 for rows in (wanted, ~wanted))
    scale = np.abs(np.log(inside / inside.sum() * outside.sum() / outside)) ** 0.5
    model = LogisticRegression(C=1.5, solver="liblinear").fit(matrix.multiply(scale), wanted)
    return (model.coef_[0] * scale).astype(np.float16), float(model.intercept_[0])


def fit_head(
    draw_epoch: Callable[[], list[Example]],
    width: int,
    epochs: int,
    loss: Callable[[Tensor, Tensor], Tensor] = torch.nn.functional.binary_cross_entropy_with_logits,
) -> Head:
    batches = [batch for _ in range(epochs) for batch in _batches(draw_epoch())]
    head = Head(len(batches[0][0].target), width)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, total_steps=len(batches), pct_start=0.15
    )
    for batch in batches:
        optimiser.zero_grad()
        outputs = head(*_padded([example.states for example in batch]))
        loss(outputs, torch.stack([example.target for example in batch])).backward()
        optimiser.step()
        schedule.step()
    return head.eval()


def predict(heads: Sequence[Head], states: Sequence[Tensor]) -> NDArray[np.float32]:
    with torch.inference_mode():
        rows = [torch.cat([head(*_padded([one])) for head in heads]).mean(0) for one in states]
    return torch.stack(rows).numpy()


def _batches(examples: list[Example]) -> list[list[Example]]:
    """Of similar lengths, so that little time goes on padding."""
    ordered = sorted(examples, key=lambda example: len(example.states) * random.uniform(0.7, 1.4))
    batches = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    return random.sample(batches, len(batches))


def _padded(states: list[Tensor]) -> tuple[Tensor, Tensor]:
    padded = torch.nn.utils.rnn.pad_sequence(states, batch_first=True).float()
    lengths = torch.tensor([len(one) for one in states])
    return padded, (torch.arange(padded.shape[1]) < lengths[:, None]).float()[..., None]
