"""Fits the heads for privacy and emotion, over the unchanged encoder (training environment)."""

import argparse
import json
import random
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

import onnx
from companion.reviews.features import normalised
from tools.reviews.corpus import review_rows, tsv
from tools.reviews.gate import WEIGHTS
from tools.reviews.network import BASE, WIDTH

BATCH = 32
SEEDS = 2

Batch = tuple[Tensor, Tensor, Tensor]  # token states, their mask, and the targets


class Head(nn.Module):
    """Each output attends to its own words."""

    def __init__(self, outputs: int, width: int) -> None:
        super().__init__()
        self.drop = nn.Dropout(0.2)
        self.narrow = nn.Linear(WIDTH, width)
        self.context = nn.Conv1d(width, width, 3, padding=1)
        self.attend, self.vote = nn.Linear(width, outputs), nn.Linear(width, outputs)
        self.overall = nn.Linear(WIDTH, outputs)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        """States are [text, token, 384], and the mask is [text, token, 1]."""
        words = nn.functional.gelu(self.narrow(states)) * mask
        phrases = nn.functional.gelu(self.context(self.drop(words).transpose(1, 2)).transpose(1, 2))
        hidden = self.drop(words + phrases)
        attention = (self.attend(hidden) * 3 - 1e4 * (1 - mask)).softmax(1)
        mean = (states * mask).sum(1) / mask.sum(1)
        return (attention * self.vote(hidden)).sum(1) * 3 + self.overall(self.drop(mean))


class Exported(nn.Module):
    """Both tasks on one review. The privacy heads, trained from different seeds, are averaged."""

    def __init__(self, privacy: list[Head], emotions: Head) -> None:
        super().__init__()
        self.privacy, self.emotions = nn.ModuleList(privacy), emotions

    def forward(self, states: Tensor) -> tuple[Tensor, Tensor]:
        inputs = states[None], torch.ones_like(states[None, :, :1])
        privacy = torch.cat([head(*inputs) for head in self.privacy]).mean(0)
        return privacy, self.emotions(*inputs)[0]


@torch.no_grad()
def encoded(rows: list[tuple[str, Tensor]]) -> list[Batch]:
    tokenizer, encoder = AutoTokenizer.from_pretrained(BASE), AutoModel.from_pretrained(BASE).eval()
    ordered = sorted(rows, key=lambda row: len(row[0]))
    batches = []
    for at in range(0, len(ordered), BATCH):
        texts, targets = zip(*ordered[at : at + BATCH], strict=True)
        inputs = tokenizer(list(texts), padding=True, truncation=True, return_tensors="pt")
        states = encoder(**inputs).last_hidden_state.half()
        batches.append((states, inputs["attention_mask"].float()[..., None], torch.stack(targets)))
    return batches


def fit(batches: list[Batch], width: int, epochs: int, loss: nn.Module) -> Head:
    head = Head(batches[0][2].shape[1], width)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, total_steps=epochs * len(batches), pct_start=0.15
    )
    for _ in range(epochs):
        for states, mask, targets in random.sample(batches, len(batches)):
            optimiser.zero_grad()
            loss(head(states.float(), mask), targets).backward()
            optimiser.step()
            schedule.step()
    return head


def emotion_head(data: Path, emotions: int, limit: int) -> Head:
    rows = [
        (normalised(text), torch.eye(emotions)[[int(one) for one in labels.split(",")]].mean(0))
        for text, labels, _ in tsv(data / "goemotions/train.tsv")[:limit]
    ]
    # A third of GoEmotions is neutral; unweighted, nearly every review would be.
    weights = sum(shares > 0 for _, shares in rows).clamp(min=1) ** -0.4
    return fit(encoded(rows), 96, 3, nn.CrossEntropyLoss(weights / weights.mean()))


def privacy_heads(data: Path, limit: int) -> list[Head]:
    rows = [
        (row.text, torch.tensor([0.985 if row.privacy else 0.003]))
        for row in review_rows(data)[:limit]
        for _ in range(WEIGHTS[row.source] if row.tags else 1)
    ]
    batches = encoded(rows)
    return [fit(batches, 64, 4, nn.BCEWithLogitsLoss()) for _ in range(SEEDS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reviews data folder")
    parser.add_argument("--rows", type=int, default=30_000, help="at most, for each task")
    parser.add_argument("--out", type=Path, default=Path("onnx/review_heads.onnx"))
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    names = (args.data / "goemotions/labels.txt").read_text(encoding="utf-8").split()
    heads = privacy_heads(args.data, args.rows), emotion_head(args.data, len(names), args.rows)
    torch.onnx.export(
        Exported(*heads).eval(),
        (torch.zeros(8, WIDTH),),
        args.out,
        input_names=["states"],
        output_names=["privacy", "emotions"],
        dynamic_axes={"states": {0: "tokens"}},
        dynamo=False,
    )
    model = onnx.load(args.out)
    onnx.helper.set_model_props(model, {"emotions": json.dumps(names)})
    onnx.save(model, args.out)


if __name__ == "__main__":
    main()
