"""Step 2: the search's thresholds and figures, on held-out policies."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from companion.policy.ask.question import Question, shared_weights
from companion.policy.ask.search import Search, Thresholds
from tools.answers.corpus import cached_embed, load_policies

WORDS_WEIGHTS = (0.0, 0.1, 0.2, 0.3, 0.4)
DECLINED = 0.73  # the share of unanswerable questions that the threshold turns away
KEPT_BEHIND = 0.9  # the share of right second and third quotes that `behind_best` keeps

Trial = tuple[Search, Question, list[int]]  # the last is the sentences that answer


def calibrated(trials: Sequence[Trial], weight: float) -> tuple[Thresholds, dict[str, float]]:
    ranked, unanswerable = [], []
    for search, question, answers in trials:
        scores = search.scores(question, weight)
        best = search.candidates(scores)[:3]
        closeness = search.closeness(question, best[0])
        if answers:
            ranked.append((scores[best], np.isin(best, answers), closeness))
        else:
            unanswerable.append(closeness)
    least = round(float(np.quantile(unanswerable, DECLINED)), 3)
    gaps = [gap for top, right, _ in ranked for gap in (top[0] - top[1:])[right[1:]]]
    behind = round(float(np.quantile(gaps, KEPT_BEHIND)), 3)
    shown = [right & (top >= top[0] - behind) & (close >= least) for top, right, close in ranked]
    figures = {
        "first": np.mean([right[0] for right in shown]),
        "top3": np.mean([right.any() for right in shown]),
        "declined": np.mean(np.array(unanswerable) < least),
        "first, if none is declined": np.mean([right[0] for _, right, _ in ranked]),
        "top3, if none is declined": np.mean([right.any() for _, right, _ in ranked]),
    }
    return Thresholds(weight, least, behind), {k: round(float(v), 3) for k, v in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", type=Path, help="policies.pickle, from tools.reader.prepare")
    parser.add_argument("work", type=Path)
    parser.add_argument("--out", type=Path, default=Path("onnx/answers.json"))
    arguments = parser.parse_args()
    trials: list[Trial] = []
    with cached_embed(arguments.work) as embed:
        for policy in load_policies(arguments.policies, held_out=True):
            search = Search(policy.sentences, embed)
            for text, answers in policy.questions:
                trials.append((search, shared_weights().question(text, embed([text])[0]), answers))
    results = [calibrated(trials, weight) for weight in WORDS_WEIGHTS]
    print(*results, sep="\n")
    best, _ = max(results, key=lambda result: result[1]["first"] + result[1]["top3"])
    arguments.out.write_bytes(msgspec.json.encode(best) + b"\n")


if __name__ == "__main__":
    main()
