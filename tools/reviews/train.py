"""Step 4 (training environment): fit the review models and write them to a folder."""

import argparse
import json
import random
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from sklearn.metrics import f1_score, precision_score, recall_score, roc_auc_score
from torch import Tensor

import onnx
from companion.reviews.issues import load_practices
from tools.reviews import corpus
from tools.reviews.fitting import Example, fit_gate, fit_head, ngram_matrix, predict
from tools.reviews.network import ENCODER_WIDTH, Exported, Head

GATE_FLOOR = -3.0
GATE_SHARE = 0.4
THRESHOLD = -0.6
SEEDS = 2
REPEATS = {"labelled": 1, "export": 2, "written": 3}  # the scarcer kinds of review count for more


class Row(NamedTuple):
    text: str
    source: str
    privacy: bool
    tags: set[str]  # empty where only `privacy` is known


def review_rows(data: Path) -> list[Row]:
    labels = corpus.model_labels()
    rows = [
        Row(row["text"], "labelled", row["privacy"], labels.get(corpus.key(row["text"]), set()))
        for row in corpus.json_lines(data / "train.jsonl")
    ]
    for text, tags in corpus.written_reviews().items():
        rows.append(Row(text, "written", "other" not in tags, tags))
    for text in corpus.ordinary_reviews(data):
        tags = labels.get(corpus.key(text), set())
        if "unsure" not in tags:
            rows.append(Row(text, "export", bool(tags - {"other"}), tags))
    return rows


class Trainer:
    def __init__(self, data: Path, work: Path, validate: bool) -> None:
        self.data = data
        self.states = cache(lambda text: torch.from_numpy(np.load(corpus.states_path(work, text))))
        rows = review_rows(data)
        self.held = [row for row in rows if validate and int(corpus.key(row.text), 16) % 4 == 0]
        held_texts = {row.text for row in self.held}
        kept = [row for row in rows if row.text not in held_texts]
        self.rows = [row for row in kept for _ in range(REPEATS[row.source] if row.tags else 1)]
        self.ordinary = [
            row.text
            for row in kept
            if row.source != "labelled" and not row.privacy and 30 < len(row.text) < 300
        ]
        self.tags = [*load_practices(), "praise", "clear"]
        self.emotions = (data / "goemotions/labels.txt").read_text(encoding="utf-8").split()

    def among_others(self, row: Row) -> Tensor:
        """Real reviews often mention privacy in passing, so short ones get unrelated company."""
        parts = [self.states(row.text)]
        if row.tags and len(row.text) < 200 and random.random() < 0.3:
            parts.append(self.states(random.choice(self.ordinary)))
            random.shuffle(parts)
            return torch.cat(parts)
        return parts[0]

    def privacy_head(self) -> Head:
        def epoch() -> list[Example]:
            return [
                Example(self.among_others(row), torch.tensor([0.985 if row.privacy else 0.003]))
                for row in self.rows
            ]

        return fit_head(epoch, width=64, epochs=4)

    def tag_head(self) -> Head:
        def example(row: Row) -> Example:
            states = self.among_others(row)
            padded = len(states) > len(self.states(row.text))
            quality = 0 if "vague" in row.tags else 1 if "clear" in row.tags else 0.5
            wanted = [float(tag in row.tags) for tag in self.tags[:-1]]
            return Example(states, torch.tensor([*wanted, quality * (0.6 if padded else 1)]))

        rows = [row for row in self.rows if row.tags and "other" not in row.tags]
        return fit_head(lambda: [example(row) for row in rows], width=96, epochs=18)

    def emotion_head(self) -> Head:
        rows = corpus.emotion_rows(self.data, "train")
        counts = Counter(label for _, labels in rows for label in labels)
        # A third of GoEmotions is neutral; unweighted, nearly every review would be.
        weights = torch.tensor([counts[at] ** -0.4 for at in range(len(self.emotions))])
        examples = [
            Example(self.states(text), torch.eye(len(self.emotions))[labels].mean(0))
            for text, labels in rows
        ]
        loss = torch.nn.CrossEntropyLoss(weights / weights.mean())
        return fit_head(lambda: examples, width=96, epochs=3, loss=loss)

    def phrase_head(self) -> Head:
        examples = [
            Example(self.states(phrase), torch.tensor([float(personal)]))
            for phrase, personal in corpus.phrases().items()
        ]
        return fit_head(lambda: examples, width=16, epochs=20)

    def report(self, heads: dict[str, list[Head]], gate: np.ndarray) -> None:
        states = [self.states(row.text) for row in self.held]
        network = predict(heads["privacy"], states)[:, 0]
        odds = GATE_SHARE * gate + (1 - GATE_SHARE) * network
        for source in REPEATS:
            chosen = np.array([row.source == source for row in self.held])
            wanted = np.array([row.privacy for row in self.held])[chosen]
            passed = gate[chosen] >= GATE_FLOOR
            print(
                f"{source}: auc {roc_auc_score(wanted, odds[chosen]):.3f}; the gate passes "
                f"{passed[wanted].mean():.3f} of privacy, {passed[~wanted].mean():.3f} of others"
            )
            for cut in (THRESHOLD - 0.5, THRESHOLD, THRESHOLD + 0.5, THRESHOLD + 1):
                found = passed & (odds[chosen] >= cut)
                scores = (
                    score(wanted, found) for score in (precision_score, recall_score, f1_score)
                )
                print("  at {:.1f}: precision {:.3f} recall {:.3f} f1 {:.3f}".format(cut, *scores))
        tagged = [row for row in self.held if row.tags and "other" not in row.tags]
        tags = predict(heads["tags"], [self.states(row.text) for row in tagged])
        best = [self.tags[at] for at in tags[:, :-2].argmax(1)]
        right = [
            tag in row.tags
            for tag, row in zip(best, tagged, strict=True)
            if "praise" not in row.tags
        ]
        praise = f1_score(["praise" in row.tags for row in tagged], tags[:, -2] > 0)
        judged = [at for at, row in enumerate(tagged) if row.tags & {"clear", "vague"}]
        quality = roc_auc_score(["clear" in tagged[at].tags for at in judged], tags[judged, -1])
        print(
            f"best practice {np.mean(right):.3f}; praise f1 {praise:.3f}; quality auc {quality:.3f}"
        )
        rows = corpus.emotion_rows(self.data, "test")
        found = predict(heads["emotions"], [self.states(text) for text, _ in rows]).argmax(1)
        hits = [one in labels for one, (_, labels) in zip(found, rows, strict=True)]
        print(f"emotion among GoEmotions' test labels {np.mean(hits):.3f}")


def export(trainer: Trainer, heads: dict[str, list[Head]], path: Path) -> None:
    torch.onnx.export(
        Exported(heads).eval(),
        (torch.zeros(8, ENCODER_WIDTH),),
        path,
        input_names=["states"],
        output_names=list(heads),
        dynamic_axes={"states": {0: "tokens"}},
        dynamo=False,
    )
    model = onnx.load(path)
    names = {"tags": trainer.tags, "emotions": trainer.emotions}
    settings = names | {"gate_share": GATE_SHARE, "threshold": THRESHOLD}
    onnx.helper.set_model_props(model, {key: json.dumps(value) for key, value in settings.items()})
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reviews data folder")
    parser.add_argument("work", type=Path, help="the folder that encode.py filled")
    parser.add_argument("out", type=Path, help="where to write the models: onnx, to replace ours")
    parser.add_argument("--validate", action="store_true", help="hold a quarter out, and score it")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    random.seed(0)
    trainer = Trainer(args.data, args.work, args.validate)
    weights, bias = fit_gate(
        [row.text for row in trainer.rows], [row.privacy for row in trainer.rows]
    )
    heads = {
        "privacy": [trainer.privacy_head() for _ in range(SEEDS)],
        "tags": [trainer.tag_head() for _ in range(SEEDS)],
        "emotions": [trainer.emotion_head()],
        "personal": [trainer.phrase_head()],
    }
    args.out.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(args.out / "review_gate.npz", weights=weights, bias=bias, floor=GATE_FLOOR)
    export(trainer, heads, args.out / "review_heads.onnx")
    if args.validate:
        matrix = ngram_matrix([row.text for row in trainer.held])
        trainer.report(heads, matrix @ weights.astype(np.float32) + bias)


if __name__ == "__main__":
    main()
