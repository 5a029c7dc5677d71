"""Step 4: the two thresholds, and figures beside the search's own, on held-out policies."""

import argparse
import pickle
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from companion.policy.ask.model import AnswerModel, Thresholds, fused
from companion.policy.ask.question import shared_weights
from companion.policy.ask.search import Embed, Scores, Search
from tools.answers.corpus import cached_embed, load_policies
from tools.reader.corpus import LabelledPolicy

DECLINED = 0.8  # the share of unanswerable questions on which no sentence fits well enough
KEPT_BEHIND = 0.9  # the share of right second and third quotes that `behind_best` keeps
LONG = 200  # sentences


class Trial(NamedTuple):
    """One question's candidates, in the search's order."""

    logits: list[float]
    scores: Scores
    right: NDArray[np.bool_]
    answerable: bool
    is_long: bool
    is_close: bool  # the sentence that fits best, by the search

    def best(self) -> tuple[Scores, NDArray[np.bool_]]:
        """The fits of the best three, and which of them are right."""
        fits = fused(self.logits, self.scores)
        order = np.argsort(-fits)[:3]
        return fits[order], self.right[order]

    def is_answered(self, thresholds: Thresholds) -> bool:
        return self.is_close or bool(self.best()[0][0] >= thresholds.answers)


def trials(policies: Sequence[LabelledPolicy], model: AnswerModel, embed: Embed) -> Iterator[Trial]:
    for policy in policies:
        search, is_long = Search(policy.sentences, embed), len(policy.sentences) > LONG
        for text, answers in policy.questions:
            question = shared_weights().question(text, embed([text])[0])
            scores = search.scores(question)
            best = search.candidates(scores)
            logits = model.logits(text, [policy.sentences[index] for index in best])
            is_close = search.is_close(question, best[fused(logits, scores[best]).argmax()])
            right = np.isin(best, answers)
            yield Trial(logits, scores[best], right, bool(answers), is_long, is_close)


def calibrated(tried: Sequence[Trial]) -> Thresholds:
    least = np.quantile([trial.best()[0][0] for trial in tried if not trial.answerable], DECLINED)
    gaps = [
        gap for fits, right in map(Trial.best, tried) for gap in (fits[0] - fits[1:])[right[1:]]
    ]
    return Thresholds(round(float(least), 2), round(float(np.quantile(gaps, KEPT_BEHIND)), 2))


def figures(tried: Sequence[Trial], thresholds: Thresholds) -> dict[str, list[bool]]:
    answerable = [trial for trial in tried if trial.answerable]
    ranked = [trial.best() for trial in answerable]
    shown = [
        right & (fits >= fits[0] - thresholds.behind_best) & trial.is_answered(thresholds)
        for trial, (fits, right) in zip(answerable, ranked, strict=True)
    ]
    return {
        "first": [right[0] for right in shown],
        "top3": [right.any() for right in shown],
        "declined": [not t.is_answered(thresholds) for t in tried if not t.answerable],
        "first, if none is declined": [right[0] for _, right in ranked],
        "top3, if none is declined": [right.any() for _, right in ranked],
        "the search's first": [trial.right[0] for trial in answerable],
        "the search's top3": [trial.right[:3].any() for trial in answerable],
        "among its candidates": [trial.right.any() for trial in answerable],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", type=Path, help="policies.pickle, from tools.reader.prepare")
    parser.add_argument("work", type=Path, help="it has answers.onnx, and gets trials.pickle")
    parser.add_argument("--out", type=Path, default=Path("onnx/answers.json"))
    arguments = parser.parse_args()
    policies = load_policies(arguments.policies, held_out=True)
    with cached_embed(arguments.work) as embed:
        tried = list(trials(policies, AnswerModel(arguments.work / "answers.onnx"), embed))
    (arguments.work / "trials.pickle").write_bytes(pickle.dumps([*map(tuple, tried)]))
    thresholds = calibrated(tried)
    arguments.out.write_bytes(msgspec.json.encode(thresholds) + b"\n")
    for name, part in {"All": tried, "Long": [t for t in tried if t.is_long]}.items():
        print(f"{name} policies")
        for figure, hits in figures(part, thresholds).items():
            print(f"  {figure}: {np.mean(hits):.3f} of {len(hits)}")


if __name__ == "__main__":
    main()
