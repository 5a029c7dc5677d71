"""Step 2, in the tools' environment: tunes the encoder on all tasks at once."""

import argparse
import json
import os
import random
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from tools.reader.network import Network

Example = dict[str, Any]

BATCH_TOKENS = 1100
ENCODER_RATE, HEAD_RATE = 1.6e-4, 2e-3
UNKNOWN = -1.0
DISTRACTED = 0.35
WEIGHTS = {"denied": 3, "on_device": 2, "good": 1.5, "flag.risky": 2, "flag.sensitive": 2}
# Heads that hold for so many sentences that an epoch need not show them all.
COMMON = ("to.", "for.", "only.", "right.", "best.", "leans", "yes.can_delete", "yes.authorities")
RARE = ("no.", "yes.trains_ai", "yes.background", "yes.reads_messages", "yes.collects_nothing")


def showings(example: Example) -> float:
    """How often an epoch shows it. Time goes to what is rare or easily mistaken."""
    held = [head for head, value in example["heads"].items() if value > 0]
    if example["source"] == "appsi":
        is_rare = example["words"] or {"flag.risky", "flag.sensitive"} & set(held)
        return 1.5 if is_rare else 0.45
    if any(head.startswith(RARE) and head != "no.sells" for head in held):
        return 2.5
    claims = example["claims"]
    if any(
        claim["denied"] or claim["on_device"] for kind, claim in claims.items() if kind != "any"
    ):
        return 1.5 if example["source"] == "written" else 2
    if example["source"] != "policies" or claims.keys() - {"any"}:
        return 1
    if any(not head.startswith(COMMON) for head in held):
        return 1
    return 0.55 if example["hints"] else 0.35 if held or claims else 0.12


def previous_for(example: Example, share: float, distractions: list[list[int]]) -> list[int]:
    """The sentence before. Where it is not needed, it is at times left out to save work, or
    swapped for a stranger that names other data, so that the model learns not to borrow from it."""
    unnamed = (example["claims"] or {}).keys() - example["hints"].keys() - {"any"}
    if example["source"] == "appsi" or example["heads"].get("leans") or unnamed:
        return example["previous"]
    if example["source"] == "written":
        if not example["previous"] and random.random() < DISTRACTED:
            return random.choice(distractions)
        return example["previous"]
    return example["previous"] if random.random() < share else []


def epoch(examples: list[Example], previous_share: float, real_share: float) -> list[list[Example]]:
    """Batches of like length. `real_share` thins out all but our own texts."""
    distractions = [
        after["previous"]
        for before, after in pairwise(examples)
        if before["claims"] and before["hints"] and 0 < len(after["previous"]) < 30
    ]
    shown = []
    for example in examples:
        times = showings(example) * (1 if example["source"] == "written" else real_share)
        for _ in range(int(times + random.random())):
            previous = previous_for(example, previous_share, distractions)
            shown.append(example | {"before": example["context"] + previous})
    batches: list[list[Example]] = [[]]
    for example in sorted(shown, key=lambda example: length(example) + random.uniform(0, 3)):
        if len(batches[-1]) * max(length(example), 30) > BATCH_TOKENS:
            batches.append([])
        batches[-1].append(example)
    random.shuffle(batches)
    return batches


def length(example: Example) -> int:
    return len(example["before"]) + len(example["own"])


def tensors(batch: list[Example], layout: dict[str, Any]) -> tuple[Tensor, Tensor, list[Tensor]]:
    """The network's inputs, and a target for each of its outputs."""
    types, aspects, names = layout["types"], layout["aspects"], layout["heads"]
    size, width = len(batch), max(map(length, batch))
    ids, own = torch.zeros(2, size, width, dtype=torch.long)
    claims = torch.full((size, len(types), len(aspects)), UNKNOWN)
    heads = torch.tensor([[float(each["heads"].get(h, UNKNOWN)) for h in names] for each in batch])
    words = torch.full((size, width, len(layout["words"])), UNKNOWN)
    places = torch.full((size, width, len(types)), UNKNOWN)
    for row, example in enumerate(batch):
        start, end = len(example["before"]), length(example)
        ids[row, :end], own[row, start:end] = torch.tensor(example["before"] + example["own"]), 1
        if example["claims"] is not None:
            claims[row, :, 0] = 0
        for kind, claim in (example["claims"] or {}).items():
            column = types.index(kind)
            claims[row, column] = torch.tensor([1, *(claim.get(a, UNKNOWN) for a in aspects[1:])])
            places[row, [start + at for at in example["hints"].get(kind, [])], column] = 1
        for name, targets in example["words"].items():
            at = [start + int(first) for first in targets]
            words[row, at, layout["words"].index(name)] = torch.tensor([*targets.values()]).float()
    return ids, own, [claims, heads, words, places]


def train(
    network: Network, steps: list[list[Example]], layout: Any, rate: float, out: Path
) -> None:
    tuned = [each for each in network.encoder.parameters() if each.requires_grad]
    heads = [each for name, each in network.named_parameters() if not name.startswith("encoder")]
    groups = [
        {"params": tuned, "lr": ENCODER_RATE * rate},
        {"params": heads, "lr": HEAD_RATE * rate},
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 120, 1, 1.4 * (1 - step / len(steps)))
    )
    weights = [
        torch.tensor([float(WEIGHTS.get(name, 1)) for name in layout["aspects"]]),
        torch.tensor(
            [WEIGHTS.get(h, 2 if h[:3] in ("yes", "no.") else 0.7) for h in layout["heads"]]
        ),
        torch.tensor([0.1, 0.2, 0.2]),
        torch.tensor(0.15),
    ]
    network.train()
    began, recent = time.monotonic(), torch.zeros(4)
    for step, batch in enumerate(steps, 1):
        torch.set_num_threads(len(os.sched_getaffinity(0)))  # follows `taskset` as it runs
        ids, own, targets = tensors(batch, layout)
        losses = torch.stack(
            [
                binary_cross_entropy_with_logits(
                    logits, target, weight * (target >= 0), reduction="sum"
                )
                for logits, target, weight in zip(network(ids, own), targets, weights, strict=True)
            ]
        )
        (losses.sum() / 20).backward()
        torch.nn.utils.clip_grad_norm_(tuned + heads, 5.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent += losses.detach() / 100
        if step % 100 == 0 or step == len(steps):
            seconds = time.monotonic() - began
            print(
                f"{step}/{len(steps)} {seconds:.0f} s, losses {recent.numpy().round(1)}", flush=True
            )
            recent.zero_()
            torch.save(network.state_dict(), out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--resume", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--rate", type=float, default=1.0, help="scales the learning rates")
    parser.add_argument(
        "--previous", type=float, default=0.4, help="the share shown in full context"
    )
    parser.add_argument("--real", type=float, default=1.0, help="the share of real texts shown")
    arguments = parser.parse_args()
    random.seed(arguments.rate)  # each stage draws its own sample
    torch.manual_seed(0)
    layout = json.loads((arguments.work / "examples.json").read_text())
    examples = [example for example in layout.pop("examples") if not example["held_out"]]
    network = Network(layout)
    if arguments.resume:
        network.load_state_dict(torch.load(arguments.resume))
    steps = [
        b
        for _ in range(arguments.epochs)
        for b in epoch(examples, arguments.previous, arguments.real)
    ]
    train(network, steps, layout, arguments.rate, arguments.work / "reader.pt")


if __name__ == "__main__":
    main()
