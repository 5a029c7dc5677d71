"""Step 2 (training environment): tune the review reader, for a set time."""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

import torch

from tools.reviews.batches import Batch, batches, losses
from tools.reviews.examples import Examples
from tools.reviews.network import Network

ENCODER_RATE, HEAD_RATE = 1.2e-4, 2e-3
WARM_UP = 0.05
REPORT_STEPS = 100


def endless(examples: Examples) -> Iterator[Batch]:
    while True:
        epoch = batches(examples.epoch())
        print(f"an epoch of {len(epoch)} steps", flush=True)
        yield from random.sample(epoch, len(epoch))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reviews data folder")
    parser.add_argument("work", type=Path, help="the folder that gate.py filled")
    parser.add_argument("--cpu-minutes", type=float, default=14)
    parser.add_argument("--minutes", type=float, default=60, help="a limit by the clock as well")
    parser.add_argument("--start-from", type=Path, help="weights from an earlier run")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    random.seed(2)
    examples = Examples(args.data, args.work)
    network = Network().train()
    if args.start_from:
        network.load_state_dict(torch.load(args.start_from))
    tuned = [weight for weight in network.encoder.parameters() if weight.requires_grad]
    heads = network.head_weights()
    optimiser = torch.optim.AdamW([{"params": tuned}, {"params": heads}], fused=True)
    cpu_start, start, recent = time.process_time(), time.monotonic(), torch.zeros(5)
    for step, batch in enumerate(endless(examples), 1):
        done = max(
            (time.process_time() - cpu_start) / (60 * args.cpu_minutes),
            (time.monotonic() - start) / (60 * args.minutes),
        )
        if done >= 1:
            break
        for group, rate in zip(optimiser.param_groups, (ENCODER_RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        optimiser.zero_grad()
        parts = losses(*network(batch.tokens), batch)
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_([*tuned, *heads], 10.0)
        optimiser.step()
        recent += parts.detach() / REPORT_STEPS
        if step % REPORT_STEPS == 0:
            print(f"step {step}, {done:.0%}:", recent.numpy().round(3), flush=True)
            torch.save(network.state_dict(), args.work / "reader.pt")
            recent.zero_()
    torch.save(network.state_dict(), args.work / "reader.pt")


if __name__ == "__main__":
    main()
