"""Scores the pairs of pool.py with NLI, to choose reviews for labelling (training environment)."""

import argparse
import json
import time
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from tools.reviews.corpus import json_lines

MODEL = "facebook/bart-large-mnli"
REVIEWS_A_BATCH = 8
MAX_TOKENS = 96


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that holds pool.jsonl")
    parser.add_argument("--cpu-seconds", type=float, default=330, help="stop after this long")
    args = parser.parse_args()
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL, dtype=torch.bfloat16).eval()
    entailment = model.config.label2id["entailment"]
    pool = sorted(json_lines(args.work / "pool.jsonl"), key=lambda row: len(row["text"]))
    with (args.work / "entailed.jsonl").open("w", encoding="utf-8") as file, torch.inference_mode():
        for start in range(0, len(pool), REVIEWS_A_BATCH):
            if time.process_time() > args.cpu_seconds:
                break
            rows = pool[start : start + REVIEWS_A_BATCH]
            pairs = [(row["text"], hypothesis) for row in rows for hypothesis in row["hypotheses"]]
            inputs = tokenizer(
                pairs,
                padding=True,
                truncation="only_first",
                max_length=MAX_TOKENS,
                return_tensors="pt",
            )
            chances = model(**inputs).logits.float().softmax(-1)[:, entailment]
            for row, best in zip(rows, chances.view(len(rows), -1).amax(1).tolist(), strict=True):
                print(json.dumps({"text": row["text"], "entailment": best}), file=file, flush=True)
    print(f"{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
