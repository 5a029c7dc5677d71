"""Step 2, in the tools' environment: tunes MiniLM on all tasks at once, and exports it as int8.

A sixth of the sentences is held out, and sets the thresholds on the exported model.
"""

import argparse
import json
import random
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, get_linear_schedule_with_warmup

from tools.clauses.ngrams import Ngrams

Row = dict[str, Any]

BASE = "sentence-transformers/all-MiniLM-L6-v2"
BATCH_TOKENS = 1024
RARE_FLAGS = ("risky", "sensitive")
NGRAM_SHARE = 0.4
BADGE_PRECISION = 0.85  # the promise is 0.7, and so few sentences give a rough estimate
BADGE_SUPPORT = 5  # held-out sentences above a threshold, before its precision is believed


class Network(torch.nn.Module):
    def __init__(self, heads: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(BASE, add_pooling_layer=False)
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        self.heads = torch.nn.Linear(384, heads)
        self.drop = torch.nn.Linear(384, 1)
        torch.nn.init.constant_(self.heads.bias[1:], -2.0)

    def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        mask = (ids > 0).long()
        states = self.encoder(ids, attention_mask=mask).last_hidden_state
        pooled = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        return self.heads(pooled), self.drop(states)[..., 0]


class Ensemble(torch.nn.Module):
    def __init__(self, network: Network, ngrams: Ngrams) -> None:
        super().__init__()
        self.network, self.ngrams = network, ngrams

    def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        heads, drop = self.network(ids)
        return torch.lerp(heads, self.ngrams(ids), NGRAM_SHARE).sigmoid(), drop.sigmoid()


def held_out(row: Row) -> bool:
    return zlib.crc32(str(row["ids"]).encode()) % 6 == 0


def batches(rows: list[Row]) -> list[list[Row]]:
    """Sentences of like length together. Rare flags and rewrites are shown twice."""
    rare = [row for row in rows if max(row["heads"][1:3]) > 0 or max(row["drop"]) >= 0]
    grouped: list[list[Row]] = [[]]
    for row in sorted(rows + rare, key=lambda row: len(row["ids"]) + random.uniform(0, 4)):
        if len(grouped[-1]) * max(len(row["ids"]), 24) > BATCH_TOKENS:
            grouped.append([])
        grouped[-1].append(row)
    random.shuffle(grouped)
    return grouped


def masked_loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    return cross_entropy(logits.float(), labels.clamp(min=0), reduction="none") * (labels >= 0)


def train(network: Network, rows: list[Row], epochs: int) -> None:
    steps = [batch for _ in range(epochs) for batch in batches(rows)]
    groups = [
        {"params": [p for p in network.encoder.parameters() if p.requires_grad], "lr": 1.2e-4},
        {"params": [*network.heads.parameters(), *network.drop.parameters()], "lr": 2e-3},
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(steps) // 16, len(steps))
    weights = torch.tensor([1.0, 2.0, 2.0] + [1.0] * (network.heads.out_features - 3))
    network.train()
    for step, batch in enumerate(steps):
        ids = pad_sequence([torch.tensor(row["ids"]) for row in batch], True)
        drops = pad_sequence([torch.tensor(row["drop"]).float() for row in batch], True, -1)
        labels = torch.tensor([row["heads"] for row in batch]).float()
        with torch.autocast("cpu", torch.bfloat16):
            heads, drop = network(ids)
        loss = (masked_loss(heads, labels) * weights).sum() + masked_loss(drop, drops).sum() / 10
        (loss / 32).backward()
        torch.nn.utils.clip_grad_norm_(groups[0]["params"], 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 100 == 0:
            print(f"{step}/{len(steps)} loss {loss.item() / len(batch):.3f}", flush=True)


def export(model: Ensemble, work: Path, target: Path) -> None:
    full = work / "clauses-fp32.onnx"
    torch.onnx.export(
        model.eval(),
        (torch.tensor([[101, 2057, 8145, 2951, 102]]),),
        full,
        input_names=["ids"],
        output_names=["heads", "drop"],
        dynamic_axes={"ids": {1: "tokens"}, "drop": {1: "tokens"}},
        dynamo=False,
    )
    # The reduced range avoids overflow on processors without VNNI.
    quantize_dynamic(full, target, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)


def best_threshold(scores: np.ndarray, truth: np.ndarray) -> float:
    """The best F1, smoothed over neighbouring thresholds, as rare flags make it jagged."""
    grid = np.linspace(0.05, 0.9, 35)
    f1 = np.array(
        [2 * (truth & (scores >= t)).sum() / (truth.sum() + (scores >= t).sum()) for t in grid]
    )
    smooth = np.convolve(np.pad(f1, 2, "edge"), np.ones(5) / 5, "valid")
    print(f"held-out F1 {smooth.max():.3f} at {grid[smooth.argmax()]:.3f}")
    return round(float(grid[smooth.argmax()]), 3)


def badge_threshold(scores: np.ndarray, truth: np.ndarray) -> float | None:
    order = np.argsort(-scores)
    precision = np.cumsum(truth[order]) / np.arange(1, len(order) + 1)
    good = [n for n in np.flatnonzero(precision >= BADGE_PRECISION) if n + 1 >= BADGE_SUPPORT]
    print("held-out precision of the best 20:", precision[:20].round(2))
    return round(float(scores[order[good[-1]]]), 3) if good else None


def thresholds(model: Path, heads: list[str], rows: list[Row]) -> dict[str, dict[str, float]]:
    session = onnxruntime.InferenceSession(model)
    scores = np.array([session.run(None, {"ids": np.array([r["ids"]])})[0][0] for r in rows])
    labels = np.array([row["heads"] for row in rows])

    def labelled(columns: slice) -> tuple[np.ndarray, np.ndarray]:
        known = labels[:, columns] >= 0
        return scores[:, columns][known], labels[:, columns][known] >= 0.5

    flags = {flag: labelled(slice(index, index + 1)) for index, flag in enumerate(heads[:3])}
    label = {flag: best_threshold(*pair) for flag, pair in flags.items()}
    label |= dict.fromkeys(heads[3:], best_threshold(*labelled(slice(3, None))))
    badge = {flag: badge_threshold(*flags[flag]) for flag in RARE_FLAGS}
    return {"label": label, "badge": {flag: at for flag, at in badge.items() if at is not None}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--out", type=Path, default=Path("onnx/clauses.onnx"))
    arguments = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    examples = json.loads((arguments.work / "examples.json").read_text())
    network = Network(len(examples["heads"]))
    checkpoint = arguments.work / "clauses.pt"
    rows = [row for row in examples["rows"] if not held_out(row)]
    if not checkpoint.exists():
        train(network, rows, arguments.epochs)
        torch.save(network.state_dict(), checkpoint)
    network.load_state_dict(torch.load(checkpoint))
    rare = {examples["heads"].index(flag) for flag in RARE_FLAGS}
    export(Ensemble(network, Ngrams(rows, rare)), arguments.work, arguments.out)
    chosen = thresholds(arguments.out, examples["heads"], list(filter(held_out, examples["rows"])))
    arguments.out.with_suffix(".json").write_text(json.dumps(chosen, indent=1) + "\n")


if __name__ == "__main__":
    main()
