"""The gate's network: a multilingual MiniLM in three parts, and a head on the first and last."""

import torch
from torch import Tensor, nn
from transformers import AutoModel

from companion.detect.text.labels import ScreenLanguage
from tools.texts.examples import FLAGS, TYPES

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH, HIDDEN = 384, 256
SIEVE_LAYERS = 2  # most texts are plainly no context, and go no further
FROZEN_LAYERS = 8  # run once for each example, so that training pays only for the last four


class Layers(nn.ModuleList):
    def forward(self, states: Tensor) -> Tensor:
        for layer in self:
            states = layer(states)
        return states


class Head(nn.Module):
    """The strongest token finds the key word; the mean tells a prompt from a mere mention."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.token = nn.Sequential(nn.Dropout(0.1), nn.Linear(WIDTH, HIDDEN), nn.GELU())
        self.text = nn.Sequential(nn.Linear(2 * HIDDEN, HIDDEN), nn.GELU())
        self.from_text = nn.Linear(HIDDEN, outputs)
        self.from_token = nn.Linear(WIDTH, outputs, bias=False)
        nn.init.constant_(self.from_text.bias, -4.0 if outputs > 1 else 0.0)

    def forward(self, states: Tensor) -> Tensor:
        tokens = self.token(states)
        text = self.text(torch.cat([tokens.amax(1), tokens.mean(1)], 1))
        return self.from_text(text) + self.from_token(states).amax(1)


class Top(nn.Module):
    """The tuned part. It gives log odds for the types, then the flags."""

    def __init__(self, layers: Layers) -> None:
        super().__init__()
        self.layers = layers
        self.language = nn.Parameter(torch.zeros(len(ScreenLanguage), WIDTH))
        self.head = Head(len(TYPES) + len(FLAGS))

    def forward(self, states: Tensor, language: Tensor) -> Tensor:
        return self.head(self.layers(states + self.language[language][:, None]))


class Network(nn.Module):
    def __init__(self, kept_tokens: list[int]) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(
            BASE,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0,
            hidden_dropout_prob=0.05,
            attn_implementation="eager",
        )
        words = base.embeddings.word_embeddings.weight[kept_tokens]
        base.embeddings.word_embeddings = nn.Embedding.from_pretrained(words)
        layers = base.encoder.layer
        self.embeddings = base.embeddings
        self.bottom = Layers(layers[:SIEVE_LAYERS])
        self.sieve = Head(1)
        self.middle = Layers(layers[SIEVE_LAYERS:FROZEN_LAYERS])
        self.top = Top(Layers(layers[FROZEN_LAYERS:]))
