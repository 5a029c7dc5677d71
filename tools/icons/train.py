"""Step 2: tunes ResNet-18, with dropout in each block, for a set time on one CPU thread."""

import argparse
import math
import random
import time
from pathlib import Path

import cv2
import numpy as np
import timm
import torch
from torch import nn

from tools.icons.collect import KINDS
from tools.icons.samples import Samples

BATCH = 96
PEAK_RATE = 1.5e-3
SMALL_UNTIL = 0.45  # smaller pictures are quicker, and good enough for the early steps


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
    parser.add_argument("fonts", type=Path, help="a folder of .ttf fonts")
    parser.add_argument("checkpoint", type=Path, help="the trained weights")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sample_arguments(parser)
    parser.add_argument("--minutes", type=float, default=30, help="of CPU time")
    args = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        seed(0)
    samples = Samples(args.icons, args.photos, args.fonts)
    model = network(pretrained=True).train()
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    started, step, losses = time.process_time(), 0, []
    while (done := (time.process_time() - started) / (60 * args.minutes)) < 1:
        rate = PEAK_RATE * min(done / 0.01, (1 + math.cos(math.pi * done)) / 2)
        optimizer.param_groups[0]["lr"] = rate
        glyphs, labels = map(torch.from_numpy, samples.batch(BATCH))
        if done < SMALL_UNTIL:
            glyphs = nn.functional.interpolate(glyphs, 48, mode="bilinear")
        with torch.autocast("cpu", torch.bfloat16):
            logits = model(glyphs.contiguous(memory_format=torch.channels_last))
        loss = nn.functional.cross_entropy(logits.float(), labels, label_smoothing=0.05)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        step += 1
        losses.append(loss.item())
        if step % 100 == 0:
            print(
                f"{done:.0%} {step * BATCH} samples, loss {np.mean(losses[-100:]):.3f}", flush=True
            )
            torch.save(model.state_dict(), args.checkpoint)
    torch.save(model.state_dict(), args.checkpoint)


if __name__ == "__main__":
    main()
