"""The answer model's network: a cross-encoder, with one logit for a question and a sentence."""

import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification

BASE = "cross-encoder/ms-marco-MiniLM-L6-v2"
REVISION = "233902d25c440f23af6f7d6e94d2946bac0bee0a"
FROZEN_LAYERS = 2
HEADS = 12
# The base model gives most right answers to our questions a logit far below 0.
SCALE, SHIFT = 0.45, 3.0


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base = AutoModelForSequenceClassification.from_pretrained(BASE, revision=REVISION)
        self.embeddings, self.layers = base.bert.embeddings, base.bert.encoder.layer
        self.pooler, self.classifier = base.bert.pooler, base.classifier
        self.embeddings.requires_grad_(False)
        self.layers[:FROZEN_LAYERS].requires_grad_(False)

    def forward(self, ids: Tensor, in_sentence: Tensor) -> Tensor:
        """`in_sentence` is 0 for the question's tokens and 1 for the sentence's."""
        states = self.embeddings(input_ids=ids, token_type_ids=in_sentence)
        padding = (ids == 0).float()[:, None, None] * -1e4
        for layer in self.layers[:-1]:
            states = _run(layer, states, states, padding)
        # Only [CLS] is read at the end, so the last layer works out no other token.
        first = _run(self.layers[-1], states[:, :1], states, padding)
        return self.classifier(self.pooler(first))[:, 0] * SCALE + SHIFT


def _run(layer: nn.Module, wanted: Tensor, states: Tensor, padding: Tensor) -> Tensor:
    attention = layer.attention.self
    query, key, value = (
        each.reshape(each.shape[0], each.shape[1], HEADS, -1).transpose(1, 2)
        for each in (attention.query(wanted), attention.key(states), attention.value(states))
    )
    weights = torch.softmax(query @ key.transpose(2, 3) * attention.scaling + padding, dim=-1)
    attended = layer.attention.output((weights @ value).transpose(1, 2).flatten(2), wanted)
    return layer.output(layer.intermediate(attended), attended)
