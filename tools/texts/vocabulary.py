"""Cuts the encoder's 250,000 pieces of 100 languages down to those that our screens need."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from tools.texts.network import BASE

MAX_TOKENS = 48
SPECIAL_PIECES = 4
# English words beyond the examples' own, as spelt by the English MiniLM.
ENGLISH_WORDS = "sentence-transformers/all-MiniLM-L6-v2", "vocab.txt"
# The commonest pieces of each script stay too, so that a new word is split much as it was before.
COMMONEST = {
    r"[ -@\[-~¡-¿ß-ÿœ‐-›€。、，！？：（）《》「」]+": 17_000,
    r"[\u4e00-\u9fff]": 4_500,
    r"[\u4e00-\u9fff]{2,}": 4_500,
    r"[а-яё]{1,3}": 600,
    r"[\u3040-\u30ff]{1,2}": 400,
}


def cut_tokenizer(texts: Iterable[str]) -> tuple[Tokenizer, list[int]]:
    """The smaller tokenizer, and the number that each of its pieces had before."""
    source = Path(hf_hub_download(BASE, "tokenizer.json")).read_text("utf-8")
    # NFKC does what the original's 300 kB table of characters does.
    plan = json.loads(source) | {
        "normalizer": {"type": "NFKC"},
        "padding": None,
        "added_tokens": [],
    }
    plan["truncation"]["max_length"] = MAX_TOKENS
    whole, pieces = Tokenizer.from_str(json.dumps(plan)), plan["model"]["vocab"]
    words = filter(str.isalpha, Path(hf_hub_download(*ENGLISH_WORDS)).read_text("utf-8").split())
    kept = set(range(SPECIAL_PIECES))
    for encoding in whole.encode_batch([*texts, *filter(str.isascii, words)]):
        kept.update(encoding.ids)
    by_frequency = sorted(range(len(pieces)), key=lambda index: -pieces[index][1])
    for script, count in COMMONEST.items():
        pattern = re.compile(f"▁?{script}")
        kept.update([i for i in by_frequency if pattern.fullmatch(pieces[i][0])][:count])
    plan["model"]["vocab"] = [pieces[index] for index in sorted(kept)]
    return Tokenizer.from_str(json.dumps(plan)), sorted(kept)
