"""Step 2, in the training environment: trains the gate's head on the encoded texts.

With --folds it cross-validates, and writes the out-of-fold log odds to
WORK/gate_folds.npy. Without, it learns from every text and writes onnx/text_gate.onnx.
"""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import onnx
from tools.texts.examples import TYPES, Example, batches, read_examples, scores, targets

WIDTH = 256
BATCH = 64


class Head(nn.Module):
    """The strongest token finds the key word; the mean tells a prompt from a mere mention."""

    def __init__(self) -> None:
        super().__init__()
        self.token = nn.Sequential(nn.Dropout(0.1), nn.Linear(384, WIDTH), nn.ReLU())
        self.text = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(2 * WIDTH, WIDTH),
            nn.ReLU(),
            nn.Linear(WIDTH, len(TYPES)),
        )

    def forward(self, states: Tensor) -> Tensor:
        tokens = self.token(states)
        return self.text(torch.cat([tokens.amax(1), tokens.mean(1)], 1))


class States:
    """Each example's token states, as `prepare` stored them."""

    def __init__(self, work: Path) -> None:
        stored = np.load(work / "states.npz")
        self.lengths = stored["lengths"].tolist()
        self._rows = torch.from_numpy(stored["states"]).split(self.lengths)

    def stack(self, batch: list[int]) -> Tensor:
        return torch.stack([self._rows[index] for index in batch]).float()


def train(examples: list[Example], states: States, chosen: list[int], epochs: int) -> Head:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    truth = torch.from_numpy(targets(examples))
    weights = torch.tensor([example.weight for example in examples])
    plan = [b for _ in range(epochs) for b in batches(chosen, states.lengths, BATCH, random)]
    head = Head()
    optimizer = torch.optim.AdamW(head.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, len(plan), pct_start=0.1)
    for batch in plan:
        losses = nn.functional.binary_cross_entropy_with_logits(
            head(states.stack(batch)), truth[batch], reduction="none"
        )
        optimizer.zero_grad()
        (losses.sum(1) @ weights[batch] / BATCH).backward()
        optimizer.step()
        schedule.step()
    return head.eval()


def cross_validate(examples: list[Example], states: States, folds: int, epochs: int) -> np.ndarray:
    odds = np.full((len(examples), len(TYPES)), np.nan, dtype=np.float32)
    for fold in range(folds):
        head = train(
            examples, states, [i for i, e in enumerate(examples) if e.fold != fold], epochs
        )
        held = [i for i, e in enumerate(examples) if e.fold == fold]
        with torch.no_grad():
            for batch in batches(held, states.lengths, BATCH, np.random.default_rng(0)):
                odds[batch] = head(states.stack(batch)).numpy()
    return odds


def export(head: Head, path: Path) -> None:
    torch.onnx.export(
        head,
        (torch.zeros(1, 5, 384),),
        path,
        input_names=["states"],
        output_names=["log_odds"],
        dynamic_axes={"states": {1: "tokens"}},
        dynamo=False,
    )
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"types": json.dumps(TYPES)})
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `prepare` wrote")
    parser.add_argument("--folds", type=int, default=0, help="how many of the 5 folds to try")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--out", type=Path, default=Path("onnx/text_gate.onnx"))
    options = parser.parse_args()
    examples, states = read_examples(options.work), States(options.work)
    if not options.folds:
        export(train(examples, states, list(range(len(examples))), options.epochs), options.out)
        return
    odds = cross_validate(examples, states, options.folds, options.epochs)
    np.save(options.work / "gate_folds.npy", odds)
    for source in ("train", "unlabelled", "plain", "written"):
        tried = ~np.isnan(odds[:, 0]) & [example.source == source for example in examples]
        print(source, scores(odds[tried] > 0, targets(examples)[tried] > 0.5))


if __name__ == "__main__":
    main()
