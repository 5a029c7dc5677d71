"""Small attention heads over the frozen encoder's token states."""

import torch
from torch import Tensor, nn

ENCODER_WIDTH = 384


class Head(nn.Module):
    """Each output attends to its own words, so one sentence can decide a long review."""

    def __init__(self, outputs: int, width: int, window: int = 3) -> None:
        super().__init__()
        self.drop = nn.Dropout(0.2)
        self.narrow = nn.Linear(ENCODER_WIDTH, width)
        self.context = nn.Conv1d(width, width, window, padding=window // 2)
        self.attend = nn.Linear(width, outputs)
        self.vote = nn.Linear(width, outputs)
        self.overall = nn.Linear(ENCODER_WIDTH, outputs)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        """States are [review, token, 384], and the mask is [review, token, 1]."""
        words = nn.functional.gelu(self.narrow(states)) * mask
        phrases = nn.functional.gelu(self.context(self.drop(words).transpose(1, 2)).transpose(1, 2))
        hidden = self.drop(words + phrases)
        attention = (self.attend(hidden) * 3 - 1e4 * (1 - mask)).softmax(1)
        mean = (states * mask).sum(1) / mask.sum(1)
        return (attention * self.vote(hidden)).sum(1) * 3 + self.overall(self.drop(mean))


class Exported(nn.Module):
    """All heads on one review. Heads of one task, trained from different seeds, are averaged."""

    def __init__(self, tasks: dict[str, list[Head]]) -> None:
        super().__init__()
        self.tasks = nn.ModuleDict({name: nn.ModuleList(heads) for name, heads in tasks.items()})

    def forward(self, states: Tensor) -> tuple[Tensor, ...]:
        mask = torch.ones_like(states[None, :, :1])
        return tuple(
            torch.cat([head(states[None], mask) for head in heads]).mean(0)
            for heads in self.tasks.values()
        )
