"""Recovery phrases. Wallets draw them from one list of words, BIP-39, so no label is needed."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from mnemonic import Mnemonic

from companion.blanking.kinds import Kind, KindSpan
from companion.blanking.vocabulary import is_prose, unknown_words

_WALLET_WORDS = frozenset(Mnemonic("english").wordlist)
_LETTERS = re.compile(r"[^\W\d_]+")
_NUMBERED = r"(?:#?\d{1,2}[.):]? ?)?"
_LISTED = re.compile(rf"{_NUMBERED}[a-z]{{3,8}}(?:,?\s+{_NUMBERED}[a-z]{{3,8}})*,?", re.I)
_WORDS_WITH_LABEL = 6
_WORDS_ALONE = 9  # of the shortest phrase's 12, as some may be misread or scrolled away


def phrases_in(text: str) -> Iterator[KindSpan]:
    """A sentence soon has a word that the list lacks, such as "the", "to" or a plural."""
    found = _LETTERS.finditer(text)
    for is_listed, group in groupby(found, lambda word: word[0].lower() in _WALLET_WORDS):
        if is_listed and len(run := list(group)) >= _WORDS_ALONE:
            yield KindSpan(Kind.RECOVERY, run[0].start(), run[-1].end())


def phrase_among(texts: Mapping[int, str], *, labelled: bool) -> list[int]:
    """The keys of the texts that together make a phrase, as the cells of a grid do."""
    cells = {key: _LETTERS.findall(text.lower()) for key, text in texts.items() if _is_cell(text)}
    found = [word for cell in cells.values() for word in cell]
    listed = sum(word in _WALLET_WORDS for word in found)
    if labelled and len(found) >= _WORDS_WITH_LABEL:
        return list(cells)
    if listed >= max(_WORDS_ALONE, 0.75 * len(found)):
        return list(cells)
    return []


def is_wallet_word(text: str) -> bool:
    return text.lower() in _WALLET_WORDS


def _is_cell(text: str) -> bool:
    """A phrase may hold any word, "address" and "phone" among them. A button has a capital."""
    if not _LISTED.fullmatch(text):
        return False
    if is_prose(text) and not all(map(is_wallet_word, _LETTERS.findall(text))):
        return False
    return text.islower() or text[0].isdigit() or bool(unknown_words(text))
