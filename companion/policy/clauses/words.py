"""A clause as words, and as the encoder's tokens. Training and the product share this."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

MAX_TOKENS = 192
_START, _END = 101, 102  # BERT's [CLS] and [SEP]

WORD = re.compile(r"\w+|[^\w\s]")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"\*{2,}|(?<!\w)_+|_+(?!\w)")
_BULLET = re.compile(r"^(?:[*#>•·|-]+\s+|\d{1,2}[.)]\s+|\(?[a-z]\)\s+)+")


def without_markup(text: str) -> str:
    """Markdown's links, emphasis and bullets are no part of what a clause says."""
    text = _EMPHASIS.sub("", _LINK.sub(r"\1", text))
    return _BULLET.sub("", " ".join(text.replace("\u200b", "").split()))


def tokens(tokenizer: "CompiledTokenizer", text: str) -> tuple[list[int], list[int]]:
    """Token ids, and the place of each word's first token, for as many words as fit."""
    ids, starts = [_START], []
    for word in WORD.findall(text)[:MAX_TOKENS]:
        pieces = tokenizer.encode(word, add_special_tokens=False).ids
        if len(ids) + len(pieces) >= MAX_TOKENS:
            break
        starts.append(len(ids))
        ids += pieces
    return [*ids, _END], starts
