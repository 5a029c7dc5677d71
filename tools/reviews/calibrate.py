"""Step 4 (product environment): choose the vote on the eighth of the reviews that was held out."""

import argparse
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import msgspec
import numpy as np

from companion.reviews.features import excerpt
from companion.reviews.gate import ReviewGate
from companion.reviews.labeller import Vote
from companion.reviews.models import ReviewReader, ReviewScores
from tools.reviews.corpus import Row, review_rows

GATE_FLOOR = -2.1  # set by the time that an import may take; the report gives what it loses
SHARES = (0.2, 0.3, 0.4, 0.5)
THRESHOLDS = tuple(np.arange(-2, 2.01, 0.25).tolist())
SOURCES = ("authors", "export", "written")


class Scored(NamedTuple):
    row: Row
    gate: float
    reading: ReviewScores


def figures(vote: Vote, scored: Sequence[Scored]) -> tuple[float, float, float]:
    """Precision, recall and F1."""
    passing = (one for one in scored if vote.may_pass(one.gate, one.reading))
    found = [one for one in passing if vote.log_odds(one.gate, one.reading.privacy) >= 0]
    right, wanted = (sum(one.row.privacy for one in group) for group in (found, scored))
    return right / max(1, len(found)), right / wanted, 2 * right / (len(found) + wanted)


def choose(scored: Sequence[Scored]) -> Vote:
    """By F1 around each threshold too, as so few reviews make the best single one a fluke."""

    def worth(vote: Vote) -> float:
        near = (Vote(GATE_FLOOR, vote.gate_share, vote.threshold + by) for by in (-0.4, 0, 0.4))
        return mean(figures(one, scored)[2] for one in near)

    return max((Vote(GATE_FLOOR, *pair) for pair in product(SHARES, THRESHOLDS)), key=worth)


def report(vote: Vote, scored: Sequence[Scored]) -> None:
    print(vote)
    for source in SOURCES:
        own = [one for one in scored if one.row.source == source]
        lost = mean(one.gate < vote.gate_floor for one in own if one.row.privacy)
        print(
            source, "precision {:.3f} recall {:.3f} f1 {:.3f};".format(*figures(vote, own)), end=""
        )
        tagged = [one for one in own if one.row.tags.intersection(one.reading.practices)]
        best = mean(
            max(reading.practices, key=reading.practices.__getitem__) in row.tags
            for row, _, reading in tagged
        )
        praise = mean((reading.praise > 0) == ("praise" in row.tags) for row, _, reading in tagged)
        print(f" lost at the gate {lost:.3f}; best practice {best:.3f}; praise {praise:.3f}")


def scored_rows(data: Path, work: Path) -> list[Scored]:
    gate, reader = ReviewGate(work / "gate.npz"), ReviewReader()
    parts = {row: excerpt(row.text, gate.log_odds) for row in review_rows(data) if row.held_out}
    return [Scored(row, gate.log_odds(part), reader.read(part)) for row, part in parts.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reviews data folder")
    parser.add_argument("work", type=Path, help="the folder that gate.py filled")
    parser.add_argument("--out", type=Path, default=Path("onnx/review_reader.json"))
    args = parser.parse_args()
    scored = scored_rows(args.data, args.work)
    vote = choose(scored)
    report(vote, scored)
    args.out.write_bytes(msgspec.json.encode(vote) + b"\n")


if __name__ == "__main__":
    main()
