"""The labelled policies that have questions, and their vectors."""

import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from companion.inference.encoder import Vectors, shared_encoder
from companion.policy.ask.search import Embed
from tools.reader.corpus import LabelledPolicy


def load_policies(file: Path, *, held_out: bool) -> list[LabelledPolicy]:
    policies = pickle.loads(file.read_bytes())
    return [policy for policy in policies if policy.questions and policy.held_out == held_out]


@contextmanager
def cached_embed(work: Path) -> Iterator[Embed]:
    """Embedding takes most of the time, so vectors are kept in `work` for the next run."""
    work.mkdir(parents=True, exist_ok=True)
    file = work / "vectors.pickle"
    known = pickle.loads(file.read_bytes()) if file.exists() else {}

    def embed(texts: Sequence[str]) -> Vectors:
        if new := list({*texts} - known.keys()):
            known.update(zip(new, shared_encoder().embed(new), strict=True))
        return np.array([known[text] for text in texts])

    yield embed
    file.write_bytes(pickle.dumps(known))
