"""The reader's network: one encoder, and heads for types, sentences and words."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HIDDEN = 384, 256
FROZEN_LAYERS = 2  # they cost a third as much to run as to train


class Network(nn.Module):
    """Each data type looks for its own words, and its aspects are read where it looked. So one
    sentence can collect one type and deny another, and a rare type learns from the common ones."""

    def __init__(self, layout: dict[str, Any]) -> None:
        super().__init__()
        types, heads = len(layout["types"]), len(layout["heads"])
        self.encoder = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, attention_probs_dropout_prob=0, hidden_dropout_prob=0.05
        )
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        self.type_of_token, self.type_of_mean = nn.Linear(WIDTH, types), nn.Linear(WIDTH, types)
        self.head_of_token, self.head_of_mean = nn.Linear(WIDTH, heads), nn.Linear(WIDTH, heads)
        self.type_vectors = nn.Parameter(torch.zeros(types, HIDDEN))
        self.from_place, self.from_mean = nn.Linear(WIDTH, HIDDEN), nn.Linear(WIDTH, HIDDEN)
        self.aspects = nn.Linear(HIDDEN, len(layout["aspects"]) - 1)
        self.words = nn.Linear(WIDTH, len(layout["words"]))
        for layer in (self.type_of_token, self.head_of_token):
            nn.init.constant_(layer.bias, -7.0)
        nn.init.constant_(self.words.bias, -3.0)

    def forward(self, ids: Tensor, own: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Logits by type and aspect, by head, by token and word head, and by token and type.

        `own` is 1 for the sentence's tokens and 0 for its context.
        """
        real = ids > 0
        states = self.encoder(ids, attention_mask=real.long(), token_type_ids=own).last_hidden_state
        mean = (states * own[..., None]).sum(1) / own.sum(1, keepdim=True)
        padding = (real.float()[..., None] - 1) * 1e4
        # A type is seldom taken from the context, so looking there starts at a cost.
        places = self.type_of_token(states) + padding + 2.0 * (own[..., None] - 1)
        named = places.logsumexp(1) + self.type_of_mean(mean)
        looked_at = places.softmax(1).transpose(1, 2) @ self.from_place(states)
        hidden = nn.functional.gelu(looked_at + self.from_mean(mean)[:, None] + self.type_vectors)
        claims = torch.cat([named[..., None], self.aspects(hidden)], dim=2)
        in_sentence = self.head_of_token(states) + (own[..., None] - 1) * 1e4
        heads = in_sentence.logsumexp(1) + self.head_of_mean(mean)
        return claims, heads, self.words(states), places
