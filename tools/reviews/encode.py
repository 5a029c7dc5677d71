"""Step 3 (product environment): save the encoder's token states for every training text."""

import argparse
from pathlib import Path

import numpy as np

from companion.inference.encoder import shared_encoder
from companion.reviews.features import normalised, passages
from tools.reviews.corpus import (
    emotion_rows,
    json_lines,
    ordinary_reviews,
    phrases,
    states_path,
    written_reviews,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reviews data folder")
    parser.add_argument("work", type=Path, help="a folder for intermediate files")
    args = parser.parse_args()
    texts = [row["text"] for row in json_lines(args.data / "train.jsonl")]
    texts += [*written_reviews(), *phrases(), *ordinary_reviews(args.data)]
    for split in ("train", "test"):
        texts += [text for text, _ in emotion_rows(args.data, split)]
    (args.work / "states").mkdir(parents=True, exist_ok=True)
    encoder = shared_encoder()
    for text in texts:
        if not (path := states_path(args.work, text)).exists():
            states = [encoder.token_states(passage) for passage in passages(normalised(text))]
            np.save(path, np.concatenate(states).astype(np.float16))


if __name__ == "__main__":
    main()
