"""Step 3, in the training environment: tunes the gate's last layers and its head.

The held fold joins the training near the end. Its log odds from before then are written to
WORK/held_odds.npy for `tune`, and each example's loss to WORK/losses.npy for `train_llm`.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from companion.detect.text.labels import Flag, ScreenLanguage
from tools.texts.encode import States, network_of
from tools.texts.examples import (
    FLAGS,
    HELD_FOLD,
    TYPES,
    Example,
    batches,
    flag_targets,
    read_examples,
    scores,
    targets,
)
from tools.texts.network import Top

BATCH = 40
LAYER_RATE, HEAD_RATE = 1.6e-4, 1.5e-3
WARM_UP, HELD_UNTIL = 0.03, 0.82  # shares of the time
EASY_LOSS = 0.15  # an example with less is drawn less often, down to these chances
LEAST_CHANCE_TYPED, LEAST_CHANCE_NONE = 0.25, 0.12
FLAG_WEIGHT = 0.3


def own_languages(examples: list[Example]) -> np.ndarray:
    english = np.array([example.language == "en" for example in examples])
    return np.where(english, ScreenLanguage.ENGLISH, ScreenLanguage.OTHER)


class Lesson:
    def __init__(self, examples: list[Example], states: States) -> None:
        self.states, self.random = states, np.random.default_rng(0)
        self.truth = torch.from_numpy(np.hstack([targets(examples), flag_targets(examples)]))
        self.typed = np.array([bool(example.types) for example in examples])
        weights = np.ones(self.truth.shape, dtype=np.float32)
        for column, flag in enumerate(FLAGS, len(TYPES)):  # only typed texts have the others
            weights[:, column] = FLAG_WEIGHT * (self.typed | (flag is Flag.ENGLISH))
        self.weights = torch.from_numpy(weights * [[e.weight] for e in examples]).float()
        self._languages = own_languages(examples)
        counts = Counter(example.text for example in examples)
        self._in_two_languages = np.array([counts[example.text] > 1 for example in examples])

    def languages(self, batch: list[int]) -> Tensor:
        """A screen's language may be unknown, or another than that of one text on it."""
        own, dice = self._languages[batch], self.random.random(len(batch))
        told = np.where(dice < 0.25, self.random.integers(len(ScreenLanguage), size=len(own)), own)
        english = own == ScreenLanguage.ENGLISH
        keeps = self._in_two_languages[batch] & ~(english & (told == ScreenLanguage.UNKNOWN))
        return torch.from_numpy(np.where(keeps, own, told))

    def losses(self, top: Top, batch: list[int]) -> Tensor:
        odds = top(self.states.stack(batch), self.languages(batch))
        return nn.functional.binary_cross_entropy_with_logits(
            odds, self.truth[batch], self.weights[batch], reduction="none"
        )


def measure_held(top: Top, examples: list[Example], states: States, work: Path) -> None:
    held = [i for i, e in enumerate(examples) if e.fold == HELD_FOLD and e.source != "slip"]
    odds = np.full((len(examples), len(TYPES) + len(FLAGS)), np.nan, dtype=np.float32)
    languages = torch.from_numpy(own_languages(examples))
    with torch.no_grad():
        for batch in batches(held, states.lengths, 64, np.random.default_rng(0)):
            odds[batch] = top.eval()(states.stack(batch), languages[batch]).numpy()
    top.train()
    np.save(work / "held_odds.npy", odds)
    truth = targets(examples) > 0.5
    for group in sorted({(examples[i].source, examples[i].language) for i in held}):
        rows = [i for i in held if (examples[i].source, examples[i].language) == group]
        print(*group, scores(odds[rows, : len(TYPES)] > 0, truth[rows]), flush=True)


def train(top: Top, work: Path, minutes: float) -> None:
    examples = read_examples(work)
    lesson = Lesson(examples, States(work, "middle"))
    held = np.array([example.fold == HELD_FOLD for example in examples])
    least = np.where(lesson.typed, LEAST_CHANCE_TYPED, LEAST_CHANCE_NONE)
    last_loss = np.where(lesson.typed, 1.0, EASY_LOSS / 2)
    groups = [top.layers.parameters(), [*top.head.parameters(), top.language]]
    optimizer = torch.optim.AdamW([{"params": group} for group in groups], fused=True)
    started, done, measured = time.process_time(), 0.0, False
    while done < 1:
        chance = np.clip(last_loss / EASY_LOSS, least, 1) * (measured | ~held)
        drawn = np.flatnonzero(lesson.random.random(len(chance)) < chance).tolist()
        for batch in batches(drawn, lesson.states.lengths, BATCH, lesson.random):
            done = (time.process_time() - started) / (60 * minutes)
            if done >= (1 if measured else HELD_UNTIL):
                break
            for group, rate in zip(optimizer.param_groups, (LAYER_RATE, HEAD_RATE), strict=True):
                group["lr"] = rate * min(done / WARM_UP, 1 - done)
            losses = lesson.losses(top, batch)
            optimizer.zero_grad()
            (losses.sum() / BATCH).backward()
            nn.utils.clip_grad_norm_(top.parameters(), 2.0)
            optimizer.step()
            last_loss[batch] = losses[:, : len(TYPES)].sum(1).detach().numpy()
        print(f"{done:.0%}: {len(drawn)} texts, loss {last_loss[drawn].mean():.3f}", flush=True)
        torch.save(top.state_dict(), work / "top.pt")
        if done < 0.5:  # later on, even the hard ones are known by heart
            np.save(work / "losses.npy", last_loss)
        if done >= HELD_UNTIL and not measured:
            measure_held(top, examples, lesson.states, work)
            measured = True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `encode` wrote")
    parser.add_argument("--minutes", type=float, default=24, help="of processor time")
    parser.add_argument("--start", type=Path, help="a top.pt to go on from")
    options = parser.parse_args()
    torch.manual_seed(0)
    top = network_of(options.work).top
    if options.start:
        top.load_state_dict(torch.load(options.start))
    train(top.train(), options.work, options.minutes)


if __name__ == "__main__":
    main()
