"""Pairs ordinary reviews with their nearest privacy hypotheses (product environment).

NLI on every pair would take hours, so MiniLM picks the pairs that are worth asking about.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from companion.files.rules import load_rules
from companion.inference.encoder import shared_encoder
from tools.reviews.corpus import HERE, ordinary_reviews

POOL_SIZE = 900
HYPOTHESES_EACH = 2
MIN_WORDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reviews data folder")
    parser.add_argument("work", type=Path, help="a folder for intermediate files")
    args = parser.parse_args()
    taxonomy = load_rules(HERE / "taxonomy.yaml", dict[str, list[str]])
    hypotheses = [hypothesis for listed in taxonomy.values() for hypothesis in listed]
    texts = [text for text in ordinary_reviews(args.data) if len(text.split()) >= MIN_WORDS]
    encoder = shared_encoder()
    nearness = encoder.embed(texts) @ encoder.embed(hypotheses).T
    args.work.mkdir(parents=True, exist_ok=True)
    with (args.work / "pool.jsonl").open("w", encoding="utf-8") as file:
        for row in np.argsort(-nearness.max(axis=1))[:POOL_SIZE]:
            nearest = [hypotheses[i] for i in np.argsort(-nearness[row])[:HYPOTHESES_EACH]]
            print(json.dumps({"text": texts[row], "hypotheses": nearest}), file=file)


if __name__ == "__main__":
    main()
