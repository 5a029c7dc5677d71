"""A sentence and its context as the encoder's tokens. Training and the product share this."""

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from companion.core.policy import Block, Span
from companion.inference.encoder import load_tokenizer
from companion.policy.segment.sentences import Sentence

WORD = re.compile(r"\w+|[^\w\s]")

SENTENCE_TOKENS = 256
_HEADING_TOKENS, _LEAD_TOKENS, _PREVIOUS_TOKENS = 14, 36, 36
_ROW_TOKENS, _COLUMN_TOKENS, _CELL_TOKENS = 48, 10, 12
_MAX_WORD = 40  # characters
_ANSWER_CHARACTERS = 20
_START, _END = 101, 102  # BERT's [CLS] and [SEP]
# The encoder's vocabulary has no ticks or crosses.
_SIGNS = dict.fromkeys("✓✔✅☑🗸", "yes :") | dict.fromkeys("✗✘❌❎✕✖×🚫⛔☒", "no :") | {"_": " "}
_SPELT_OUT = str.maketrans(_SIGNS | {"’": "'", "“": '"', "”": '"'})


class Encoded(NamedTuple):
    context: list[int]  # [CLS], the heading, the lead-in and the row
    previous: list[int]
    own: list[int]  # the sentence, between two [SEP]
    words: list[Span]  # the sentence's words, as far as they fit
    firsts: list[int]  # where each word's first token is in `own`

    @property
    def before(self) -> list[int]:
        return self.context + self.previous


def encode(sentence: Sentence) -> Encoded:
    context = [_START, *_part("#", sentence.heading, _HEADING_TOKENS)]
    context += _part("*", sentence.lead, _LEAD_TOKENS)
    context += _row(sentence.row)
    own, words, firsts = [_END], [], []
    for word in WORD.finditer(sentence.text):
        pieces = _pieces(word[0][:_MAX_WORD])
        if len(own) + len(pieces) >= SENTENCE_TOKENS:
            break
        words.append(word.span())
        firsts.append(len(own))
        own += pieces
    previous = _part("<", sentence.previous, _PREVIOUS_TOKENS)
    return Encoded(context, previous, [*own, _END], words, firsts)


def is_answer(cell: Block) -> bool:
    """Whether a cell is as short as "Yes", "Not collected" or a tick."""
    return len(cell.text) <= _ANSWER_CHARACTERS


def _row(cells: tuple[Block, ...]) -> list[int]:
    """Answers come first, since they decide what the row says."""
    ids: list[int] = []
    for cell in sorted(cells, key=lambda cell: not is_answer(cell)):
        column = _part("|", cell.lead, _COLUMN_TOKENS)
        ids += column + _part(":" if column else "|", cell.text, _CELL_TOKENS)
    return ids[:_ROW_TOKENS]


def _part(sign: str, text: str | None, limit: int) -> list[int]:
    """A long text keeps its start, which has its subject and verb, and its end."""
    if not text:
        return []
    words = islice(WORD.finditer(text), SENTENCE_TOKENS)
    ids = [piece for word in words for piece in _pieces(word[0][:_MAX_WORD])]
    if len(ids) > limit:
        ids = ids[: limit // 2] + ids[-limit // 2 :]
    return [*_pieces(sign), *ids]


@lru_cache(maxsize=20_000)
def _pieces(word: str) -> tuple[int, ...]:
    text = word.translate(_SPELT_OUT).encode(errors="replace").decode()
    return tuple(load_tokenizer().encode(text, add_special_tokens=False).ids)
