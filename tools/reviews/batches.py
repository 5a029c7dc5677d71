"""Examples as tensors, and the loss on them."""

import random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence

from tools.reviews.examples import UNKNOWN, Example

BATCH_TOKENS = 560
USUAL_BATCH = 16  # examples


class Batch(NamedTuple):
    tokens: Tensor
    tags: Tensor
    marks: Tensor


def batches(examples: list[Example]) -> list[Batch]:
    """A batch's examples are of similar lengths, so little time goes on padding."""
    groups: list[list[Example]] = [[]]
    for one in sorted(examples, key=lambda one: len(one.tokens) + random.random() * 3):
        if (len(groups[-1]) + 1) * len(one.tokens) > BATCH_TOKENS:
            groups.append([])
        groups[-1].append(one)
    return [
        Batch(
            pad_sequence([torch.tensor(one.tokens) for one in group], True),
            torch.tensor([one.tags for one in group]),
            pad_sequence([torch.tensor(one.marks) for one in group], True, UNKNOWN),
        )
        for group in groups
    ]


def losses(tags: Tensor, marks: Tensor, batch: Batch) -> Tensor:
    """For privacy, tone, practices, marks and their practices. They are sums, so that an example
    counts the same in a batch of any size."""
    by_tag = _known_loss(tags, batch.tags)
    practices = batch.tags[:, 3:].clamp(min=0)
    # Ranking the practices teaches the rare ones sooner than judging each alone does.
    ranking = -(tags[:, 3:].log_softmax(1) * practices).sum(1) / practices.sum(1).clamp(min=1)
    owners = cross_entropy(
        marks[..., 2:].transpose(1, 2), batch.marks[..., 2], ignore_index=UNKNOWN, reduction="sum"
    )
    parts = [
        2.5 * by_tag[:, 0].sum(),
        by_tag[:, 1].sum() + 0.3 * by_tag[:, 2].sum(),
        0.4 * by_tag[:, 3:].sum() + 0.5 * ranking.sum(),
        0.5 * _known_loss(marks[..., :2], batch.marks[..., :2].float()).sum(),
        0.15 * owners,
    ]
    return torch.stack(parts) / USUAL_BATCH


def _known_loss(log_odds: Tensor, wanted: Tensor) -> Tensor:
    loss = binary_cross_entropy_with_logits(log_odds, wanted.clamp(min=0), reduction="none")
    return loss * (wanted != UNKNOWN)
