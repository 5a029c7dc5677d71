"""Step 1: the two linear models of a question, in answers.npz."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from companion.inference.encoder import DIMENSIONS, Vectors
from companion.policy.ask.question import NO_FACT, fact_features
from companion.policy.ask.search import Embed, statement
from companion.policy.ask.words import stems
from tools.answers.corpus import cached_embed, load_policies
from tools.reader.corpus import LabelledPolicy
from tools.reader.notation import FACTS

EXAMPLES = Path(__file__).with_name("fact_questions.yaml")
BROAD = Path(__file__).with_name("broad_questions.yaml")
RIDGE, LEARNT_SHARE = 1.0, 3.0
STEPS, RATE, MOMENTUM, DECAY = 500, 8.0, 0.95, 3e-5
UNTAGGED_WEIGHT = 0.08  # beside 1 for a written example


def fit_target(policies: Sequence[LabelledPolicy], embed: Embed) -> Vectors:
    """Ridge regression from a question to its answers, added to the question's own vector. It
    learns that "abroad" is answered by "transferred to other countries"."""
    pairs = [
        (question, [statement(policy.sentences[at]) for at in answers])
        for policy in policies
        for question, answers in policy.questions
        if answers
    ]
    broad = msgspec.yaml.decode(BROAD.read_bytes())
    pairs += [(question, group["answers"]) for group in broad for question in group["questions"]]
    questions = embed([question for question, _ in pairs])
    answers = np.array([embed(sentences).mean(0) for _, sentences in pairs])
    centred, identity = questions - questions.mean(0), np.eye(DIMENSIONS)
    learnt = np.linalg.solve(centred.T @ centred + RIDGE * identity, centred.T @ answers)
    learnt *= LEARNT_SHARE
    return np.vstack([identity + learnt, -questions.mean(0) @ learnt])


def on_no_fact(policies: Sequence[LabelledPolicy]) -> list[str]:
    """The questions whose answers bear on none of the ten facts."""
    return [
        question
        for policy in policies
        for question, answers in policy.questions
        if (labels := [policy.labels[at] for at in answers]) and all(labels)
        if not any(tag.partition("=")[0] in FACTS for each in labels for tag in each.tags)
    ]


def softmax_regression(features: Vectors, targets: Vectors, weights: Vectors) -> Vectors:
    fitted, speed = np.zeros((2, features.shape[1], targets.shape[1]), dtype=np.float32)
    shares = (weights / weights.sum())[:, None]
    for _ in range(STEPS):
        odds = np.exp(features @ fitted)
        errors = (odds / odds.sum(1, keepdims=True) - targets) * shares
        speed = MOMENTUM * speed - RATE * (features.T @ errors + DECAY * fitted)
        fitted += speed
    return fitted


def fit_facts(policies: Sequence[LabelledPolicy], embed: Embed) -> dict[str, object]:
    examples = msgspec.yaml.decode(EXAMPLES.read_bytes(), type=dict[str, list[str]])
    facts = list(examples)
    rows = [(text, facts.index(fact), 1.0) for fact in facts for text in examples[fact]]
    rows += [(text, facts.index(NO_FACT), UNTAGGED_WEIGHT) for text in on_no_fact(policies)]
    texts, classes, weights = zip(*rows, strict=True)
    counts = Counter(stem for text in texts for stem in set(stems(text).values()))
    vocabulary = sorted(stem for stem, count in counts.items() if count > 1)
    features = np.array(
        [fact_features(t, v, vocabulary) for t, v in zip(texts, embed(texts), strict=True)]
    )
    data = features, np.eye(len(facts), dtype=np.float32)[list(classes)], np.float32(weights)
    return {"to_facts": softmax_regression(*data), "facts": facts, "vocabulary": vocabulary}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", type=Path, help="policies.pickle, from tools.reader.prepare")
    parser.add_argument("work", type=Path)
    parser.add_argument("--out", type=Path, default=Path("onnx/answers.npz"))
    arguments = parser.parse_args()
    policies = load_policies(arguments.policies, held_out=False)
    with cached_embed(arguments.work) as embed:
        to_target = fit_target(policies, embed).astype(np.float16)
        np.savez_compressed(arguments.out, to_target=to_target, **fit_facts(policies, embed))


if __name__ == "__main__":
    main()
