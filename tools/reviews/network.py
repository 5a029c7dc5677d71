"""The review reader: MiniLM, tuned, with heads for the whole review and for each token."""

import torch
from torch import Tensor, nn
from transformers import AutoModel

from companion.reviews.practices import load_practices

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 384
FROZEN_LAYERS = 1
PRACTICES = list(load_practices())
TAGS = ["privacy", "praise", "clear", *PRACTICES]
MARKS = ["subject", "topic", *PRACTICES]  # what a token is part of, and for which practice


class Network(nn.Module):
    """Each tag attends to its own words, so one sentence can decide a long review."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, attention_probs_dropout_prob=0, hidden_dropout_prob=0.08
        )
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        self.attend, self.vote, self.overall = (nn.Linear(WIDTH, len(TAGS)) for _ in range(3))
        self.mark = nn.Linear(WIDTH, len(MARKS))
        with torch.no_grad():
            self.overall.bias[3:] = -3.5
            self.mark.bias[:2] = -3.0

    def forward(self, tokens: Tensor) -> tuple[Tensor, Tensor]:
        """Log-odds by review and tag, and by review, token and mark."""
        return self.judge(self.encode(tokens), tokens)

    def encode(self, tokens: Tensor) -> Tensor:
        return self.encoder(tokens, attention_mask=(tokens > 0).long()).last_hidden_state

    def judge(self, states: Tensor, tokens: Tensor) -> tuple[Tensor, Tensor]:
        mask = (tokens > 0).float()[..., None]
        attention = (self.attend(states) + (mask - 1) * 1e4).softmax(1)
        mean = (states * mask).sum(1) / mask.sum(1)
        return (attention * self.vote(states)).sum(1) + self.overall(mean), self.mark(states)

    def head_weights(self) -> list[nn.Parameter]:
        return [weight for name, weight in self.named_parameters() if "encoder" not in name]
