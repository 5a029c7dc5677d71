"""Step 2, in the training environment: cuts the vocabulary, and runs the frozen layers."""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from tools.texts.examples import batches, read_examples
from tools.texts.network import WIDTH, Network
from tools.texts.vocabulary import cut_tokenizer

BATCH = 64


class States:
    """Each example's token states, after the sieve's layers ("bottom") or all frozen ones."""

    def __init__(self, work: Path, part: str) -> None:
        self.lengths = np.load(work / "lengths.npy").tolist()
        self._rows = torch.from_numpy(np.load(work / f"{part}.npy")).split(self.lengths)

    def stack(self, batch: list[int]) -> Tensor:
        return torch.stack([self._rows[index] for index in batch]).float()


def network_of(work: Path) -> Network:
    return Network(json.loads((work / "kept_tokens.json").read_text()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `prepare` wrote")
    work = parser.parse_args().work
    examples = read_examples(work)
    tokenizer, kept = cut_tokenizer(e.text for e in examples if e.source != "slip")
    tokenizer.save(str(work / "tokenizer.json"), pretty=False)
    (work / "kept_tokens.json").write_text(json.dumps(kept))
    ids = [encoding.ids for encoding in tokenizer.encode_batch([e.text for e in examples])]
    lengths = [len(row) for row in ids]
    starts = np.cumsum([0, *lengths])
    print(f"{len(kept)} pieces, {starts[-1]} tokens", flush=True)
    network = network_of(work).eval()
    bottom, middle = np.zeros((2, starts[-1], WIDTH), dtype=np.float16)
    with torch.inference_mode():
        for batch in batches(range(len(ids)), lengths, BATCH, np.random.default_rng(0)):
            rows = np.concatenate([np.arange(starts[i], starts[i + 1]) for i in batch])
            states = network.bottom(network.embeddings(torch.tensor([ids[i] for i in batch])))
            bottom[rows] = states.flatten(0, 1).numpy()
            middle[rows] = network.middle(states).flatten(0, 1).numpy()
    for name, array in (("lengths", lengths), ("bottom", bottom), ("middle", middle)):
        np.save(work / f"{name}.npy", array)


if __name__ == "__main__":
    main()
