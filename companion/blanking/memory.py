"""Knowing a value again where it comes back with no label. Nothing here reaches the disk."""

import re
from collections import deque
from collections.abc import Iterator
from datetime import date
from difflib import get_close_matches
from typing import NamedTuple

from companion.blanking.chinese import is_chinese_name
from companion.blanking.dates import DATE, days_meant
from companion.blanking.kinds import Kind, KindSpan
from companion.blanking.letters import HAN, has_han
from companion.blanking.plain import plain
from companion.blanking.vocabulary import (
    WORD,
    YES_OR_NO,
    is_hint,
    is_known,
    unknown_words,
    without_quantities,
)

_REMEMBERED = 500
_SHORTEST_VALUE, _SHORTEST_WORD, _SHORTEST_INEXACT = 3, 4, 6
_SAME_WORD = 0.84
_LONGEST_NAME_WORDS = 5  # a longer value is running text, whose single words say little
_RUN_WORDS = 3
_LOOKALIKES = str.maketrans("01i|58", "olllsb")
_HAN_RUN = 5  # characters of a longer Chinese value that give it away


class _Value(NamedTuple):
    kind: Kind
    whole: str  # its letters and digits, run together
    words: frozenset[str]  # those that give it away alone
    runs: frozenset[tuple[str, ...]]
    dates: frozenset[date]
    han: frozenset[str]  # the stretches of Chinese that give it away, wherever its words part


class Memory:
    """Matches allow for OCR's slips, for a value read half typed, and for a date reworded."""

    def __init__(self) -> None:
        self._values: deque[_Value] = deque(maxlen=_REMEMBERED)

    def remember(self, text: str, kind: Kind) -> None:
        text = plain(text).text
        if is_hint(text) or YES_OR_NO.fullmatch(text):
            return
        found = [_folded(word) for word in WORD.findall(text)]
        is_short = len(found) <= _LONGEST_NAME_WORDS or kind is Kind.ADDRESS
        dates = frozenset(day for match in DATE.finditer(text) for day in days_meant(match[0]))
        # Many people share a mail provider, a year and a month.
        own = DATE.sub("", re.sub(r"(?<=\w)@\S+", "", text))
        telling = [
            _folded(word)
            for word in unknown_words(own)
            if len(word) >= (_SHORTEST_VALUE if word.isalpha() else _SHORTEST_WORD)
            and (is_short or not word.isalpha())
            and not has_han(word)
        ]
        runs = frozenset(() if is_short and not telling else _runs(found))
        whole = "".join(found) if telling or len(found) > 1 or text.isdigit() else ""
        value = _Value(kind, whole, frozenset(telling), runs, dates, _han_parts(own))
        if (value.han or len("".join(found)) >= _SHORTEST_VALUE) and value not in self._values:
            self._values.append(value)

    def echoes(self, text: str) -> list[KindSpan]:
        read = plain(text)
        return list(map(read.original_span, self._echoes_in_plain(read.text)))

    def _echoes_in_plain(self, text: str) -> list[KindSpan]:
        tokens = list(WORD.finditer(without_quantities(text))) if self._values else []
        if not tokens:
            return []
        folded = [_folded(token[0]) for token in tokens]
        days = [(match, set(days_meant(match[0]))) for match in DATE.finditer(text)]
        places = [place for place, sign in enumerate(text) if sign != " "]
        unspaced = text.replace(" ", "") if has_han(text) else ""
        found = []
        for value in self._values:
            found += [
                KindSpan(value.kind, places[match.start()], places[match.end() - 1] + 1)
                for part in value.han
                if part in unspaced
                for match in re.finditer(re.escape(part), unspaced)
            ]
            found += [
                KindSpan(value.kind, *match.span()) for match, day in days if day & value.dates
            ]
            for first, last in _matches(value, tokens, folded):
                first, last = _widened(text, tokens, first, last)
                found.append(KindSpan(value.kind, tokens[first].start(), tokens[last].end()))
        return found


def _han_parts(text: str) -> frozenset[str]:
    """A short value whole, and a given name without its surname; a long one by each stretch."""
    parts = {text.replace(" ", "")[-2:]} if is_chinese_name(text) and "*" not in text else set()
    for run in re.findall(f"[{HAN}]{{2,}}", text.replace(" ", "")):
        parts |= {run[at : at + _HAN_RUN] for at in range(max(1, len(run) - _HAN_RUN + 1))}
    return frozenset(part for part in parts if unknown_words(part))


def _matches(
    value: _Value, tokens: list[re.Match[str]], folded: list[str]
) -> Iterator[tuple[int, int]]:
    """The first and last token of each match."""
    for first, word in enumerate(folded):
        if word in value.words or (
            not is_known(tokens[first][0].lower()) and _is_nearly(word, value.words)
        ):
            yield first, first
        if tuple(folded[first : first + _RUN_WORDS]) in value.runs:
            run = " ".join(token[0] for token in tokens[first : first + _RUN_WORDS])
            if unknown_words(run) or len(value.runs & set(_runs(folded))) >= _RUN_WORDS:
                yield first, first + _RUN_WORDS - 1
        joined, last = word, first
        while value.whole.startswith(joined):
            if joined == value.whole:
                yield first, last
            if (last := last + 1) == len(folded):
                break
            joined += folded[last]


def _is_nearly(word: str, remembered: frozenset[str]) -> bool:
    if len(word) < _SHORTEST_INEXACT - 1:
        return False
    long = [other for other in remembered if len(other) >= _SHORTEST_INEXACT - 1]
    if any(other in word or (word in other and len(word) >= _SHORTEST_INEXACT) for other in long):
        return True
    # Comparing is slow, and one slip leaves the start or the end of a word whole.
    near = [other for other in long if other[:2] == word[:2] or other[-2:] == word[-2:]]
    return len(word) >= _SHORTEST_INEXACT and bool(
        near and get_close_matches(word, near, 1, _SAME_WORD)
    )


def _widened(text: str, tokens: list[re.Match[str]], first: int, last: int) -> tuple[int, int]:
    """Takes in the names and numbers on either side: a field may have shown only part of them."""

    def goes_on(index: int, neighbour: int) -> bool:
        if not 0 <= index < len(tokens):
            return False
        left, right = sorted((index, neighbour))
        between, word = text[tokens[left].end() : tokens[right].start()], tokens[index][0]
        if re.fullmatch(r"[._'’/-]", between):
            return word != "s"
        if has_han(word):
            return False  # nothing says where a Chinese name ends and the sentence goes on
        is_abbreviated = between == ". " and len(tokens[left][0]) <= 3 and not word.islower()
        if is_abbreviated and index == left:  # "58 C. del Olmo"
            return True
        return between in (" ", ", ") and not word.islower() and bool(unknown_words(word))

    while goes_on(first - 1, first):
        first -= 1
    while goes_on(last + 1, last):
        last += 1
    return first, last


def _runs(words: list[str]) -> list[tuple[str, ...]]:
    return [tuple(words[n : n + _RUN_WORDS]) for n in range(len(words) - _RUN_WORDS + 1)]


def _folded(word: str) -> str:
    return word.lower().translate(_LOOKALIKES)
