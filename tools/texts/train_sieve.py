"""Step 5, in the training environment: trains the head that lets plain texts leave early."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn

from tools.texts.encode import States
from tools.texts.examples import HELD_FOLD, batches, read_examples
from tools.texts.network import Head

BATCH, EPOCHS = 64, 3
HELD_EPOCHS = 2  # the held fold sets the threshold, and then joins in
LOST = 0.02  # the share of unseen contexts that it may stop; the gate misses most of those anyway


def threshold(head: Head, states: States, typed: np.ndarray, held: np.ndarray, work: Path) -> float:
    """Of the sum of its log odds and the spelling model's highest."""
    odds = np.zeros(len(typed))
    with torch.no_grad():
        for batch in batches(np.flatnonzero(held), states.lengths, BATCH, np.random.default_rng(0)):
            odds[batch] = head.eval()(states.stack(batch))[:, 0].numpy()
    head.train()
    odds += np.load(work / "held_spelling_odds.npy").max(axis=1)
    np.save(work / "held_sieve_odds.npy", odds)
    least = float(np.quantile(odds[held & typed], LOST))
    print(f"It passes {np.mean(odds[held & ~typed] > least):.0%} of texts with no type.")
    return least


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `encode` wrote")
    work = parser.parse_args().work
    torch.manual_seed(0)
    examples, states, random = read_examples(work), States(work, "bottom"), np.random.default_rng(0)
    typed = np.array([bool(example.types) for example in examples])
    held = np.array([example.fold == HELD_FOLD for example in examples])
    plan = [
        batches(np.flatnonzero(~held | (epoch >= HELD_EPOCHS)), states.lengths, BATCH, random)
        for epoch in range(EPOCHS)
    ]
    head, truth, least = Head(1), torch.from_numpy(typed).float(), 0.0
    optimizer = torch.optim.AdamW(head.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, 3e-3, sum(map(len, plan)), pct_start=0.1
    )
    for epoch, steps in enumerate(plan):
        if epoch == HELD_EPOCHS:
            least = threshold(
                head, states, typed, held & [e.source != "slip" for e in examples], work
            )
        for batch in steps:
            loss = nn.functional.binary_cross_entropy_with_logits(
                head(states.stack(batch))[:, 0], truth[batch], reduction="sum"
            )
            optimizer.zero_grad()
            (loss / BATCH).backward()
            optimizer.step()
            schedule.step()
    head.from_text.bias.data -= least  # so that zero is the threshold
    torch.save(head.state_dict(), work / "sieve.pt")


if __name__ == "__main__":
    main()
