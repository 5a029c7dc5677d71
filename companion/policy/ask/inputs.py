"""A question and a sentence as the answer model's tokens. Training and the product share this."""

from companion.inference.encoder import load_tokenizer
from companion.policy.segment.sentences import Sentence

_QUESTION_TOKENS, _HEADING_TOKENS, _LEAD_TOKENS, _SENTENCE_TOKENS = 64, 8, 16, 96
_MAX_CHARACTERS = 2000
_START, _END = 101, 102  # BERT's [CLS] and [SEP]


def question_ids(question: str) -> list[int]:
    return [_START, *_ids(question)[:_QUESTION_TOKENS], _END]


def sentence_ids(sentence: Sentence) -> list[int]:
    """A long lead-in keeps its start, which has its subject and verb, and its end."""
    heading, lead = _ids(sentence.heading)[:_HEADING_TOKENS], _ids(sentence.lead)
    if len(lead) > _LEAD_TOKENS:
        lead = lead[: _LEAD_TOKENS // 2] + lead[-_LEAD_TOKENS // 2 :]
    context = [*heading, *_ids("|"), *lead] if heading else lead
    return [*context, *_ids(sentence.text)[:_SENTENCE_TOKENS], _END]


def _ids(text: str | None) -> list[int]:
    clean = (text or "")[:_MAX_CHARACTERS].encode(errors="replace").decode()
    return list(load_tokenizer().encode(clean, add_special_tokens=False).ids)
