"""Step 2: tunes ResNet-18, with dropout in each block, for a set time on one CPU thread."""

import argparse
import math
import random
import time
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import timm
import torch
from torch import nn

from tools.icons.collect import KINDS
from tools.icons.last_layer import speed_up
from tools.icons.samples import Samples
from tools.icons.warm_start import EarlyLayers, load_exported

BATCH = 128
MOST_REPEATS = 28  # of a batch, drawn from the kinds that the batch before got wrong
PEAK_RATE = 1.5e-3
# An exported model's weights hold the batch norms' scales, so each tensor needs a rate of its own.
WARM_RATE = 0.02  # of each weight tensor's root mean square


def network(*, pretrained: bool) -> nn.Module:
    model = timm.create_model(
        "resnet18.a1_in1k", pretrained=pretrained, in_chans=2, num_classes=len(KINDS)
    )
    for block in model.modules():
        if isinstance(block, timm.models.resnet.BasicBlock):
            block.drop_block = nn.Dropout2d(0.03)
    return model.to(memory_format=torch.channels_last)


def sample_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("icons", type=Path, help="the .npz file from collect.py")
    parser.add_argument("photos", type=Path, help="a folder of photographs")
    parser.add_argument("fonts", type=Path, help="a folder of .ttf fonts, and a Chinese .ttc")
    parser.add_argument("checkpoint", type=Path, help="the trained weights")


def _warm_rate(weights: torch.Tensor) -> float:
    return WARM_RATE * weights.detach().square().mean().sqrt().item()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sample_arguments(parser)
    parser.add_argument("--minutes", type=float, default=30, help="of CPU time")
    parser.add_argument(
        "--from",
        dest="start",
        type=Path,
        help="an exported model to go on from; its early layers stay as they are",
    )
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        seed(0)
    samples = Samples(args.icons, args.photos, args.fonts)
    model = network(pretrained=not args.start)
    early: Callable[[torch.Tensor], torch.Tensor] = nn.Identity()
    trained = model
    if args.start:
        load_exported(model, args.start, torch.from_numpy(samples.batch(2 * BATCH)[0]))
        early = EarlyLayers(args.start)
        trained = nn.Sequential(model.layer3, model.layer4, model.global_pool, model.fc)
    model.train()
    speed_up(model.layer4)
    groups = [
        {"params": [weights], "peak": _warm_rate(weights) if args.start else PEAK_RATE}
        for weights in trained.parameters()
    ]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    started, step, losses = time.process_time(), 0, []
    missed: list[int] = []
    while (done := (time.process_time() - started) / (60 * args.minutes)) < 1:
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min(done / 0.01, (1 + math.cos(math.pi * done)) / 2)
        glyphs, labels = map(torch.from_numpy, samples.batch(BATCH, again=missed))
        logits = trained(early(glyphs).contiguous(memory_format=torch.channels_last))
        loss = nn.functional.cross_entropy(logits, labels, label_smoothing=0.05)
        missed = labels[logits.argmax(dim=1) != labels].tolist()[-MOST_REPEATS:]
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        step += 1
        losses.append(loss.item())
        if step % 25 == 0:
            print(
                f"{done:.0%} {step * BATCH} samples, loss {np.mean(losses[-25:]):.3f}", flush=True
            )
            torch.save(model.state_dict(), args.checkpoint)
    torch.save(model.state_dict(), args.checkpoint)


if __name__ == "__main__":
    main()
