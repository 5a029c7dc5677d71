"""Matches the passages of two versions, and leaves those that differ."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from companion.core.text import likeness
from companion.notes.changes.passages import ComparedPassage

_ALIKE = 0.5  # the share of their words that two wordings of one sentence have in common
_ALIKE_IN_PLACE = 0.25  # enough where one stands exactly where the other stood
_MAX_COMPARISONS = 250_000
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")


class Edit(NamedTuple):
    """A passage that was added (no `old`), removed (no `new`), reworded or moved."""

    old: ComparedPassage | None
    new: ComparedPassage | None


def edits_between(
    old: Sequence[ComparedPassage],
    new: Sequence[ComparedPassage],
    renamed: Callable[[str], str] = str,
) -> list[Edit]:
    """In the new version's order. `renamed` gives an old text in the new version's terms."""
    before, after = [_Key.of(p, renamed) for p in old], [_Key.of(p, str) for p in new]
    partners: dict[int, int] = {}
    _match_equal(before, after, partners, lambda key: key)
    _match_equal(before, after, partners, lambda key: key.text)
    settings = [{setting for key in keys for setting in key.settings} for keys in (before, after)]
    lasting = settings[0] & settings[1]
    same = {i for i, j in partners.items() if not _has_moved(before[i], after[j], lasting)}
    _match_alike(before, after, partners)
    _match_in_place(before, after, partners)

    placed: list[tuple[float, Edit]] = []
    place = -1
    for index, passage in enumerate(old):
        place = partners.get(index, place)
        if index not in partners:
            placed.append((place + 0.5, Edit(passage, None)))
        elif index not in same:
            placed.append((place, Edit(passage, new[place])))
    taken = set(partners.values())
    placed += [(index, Edit(None, p)) for index, p in enumerate(new) if index not in taken]
    return [edit for _, edit in sorted(placed, key=lambda pair: pair[0])]


class _Key(NamedTuple):
    text: str
    settings: tuple[str, str]  # its heading and its lead-in

    @classmethod
    def of(cls, passage: ComparedPassage, renamed: Callable[[str], str]) -> "_Key":
        parts = (passage.text, passage.heading or "", passage.lead or "")
        text, heading, lead = (renamed(part).translate(_TYPOGRAPHY) for part in parts)
        return cls(text, (heading, lead))


def _has_moved(old: _Key, new: _Key, lasting: set[str]) -> bool:
    """The same words can mean the opposite under another lead-in or heading. One that was only
    reworded is a change of its own, and does not move what is under it."""
    pairs = zip(old.settings, new.settings, strict=True)
    return any(was and now and was != now and {was, now} & lasting for was, now in pairs)


def _unmatched(count: int, matched: set[int]) -> list[int]:
    return [index for index in range(count) if index not in matched]


def _match_equal(
    old: list[_Key], new: list[_Key], partners: dict[int, int], part: Callable[[_Key], Hashable]
) -> None:
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for index in _unmatched(len(new), set(partners.values())):
        waiting[part(new[index])].append(index)
    for index in _unmatched(len(old), set(partners)):
        if queue := waiting.get(part(old[index])):
            partners[index] = queue.popleft()


def _match_alike(old: list[_Key], new: list[_Key], partners: dict[int, int]) -> None:
    """The most alike first. In a long rewrite, only passages at about the same place are tried."""
    removed = _unmatched(len(old), set(partners))
    added = [(j, _words(new[j])) for j in _unmatched(len(new), set(partners.values()))]
    reach = _MAX_COMPARISONS // (2 * len(removed) or 1) + 1
    pairs = []
    for rank, i in enumerate(removed):
        words, middle = _words(old[i]), rank * len(added) // len(removed)
        for j, others in added[max(0, middle - reach) : middle + reach]:
            if (share := likeness(words, others)) >= _ALIKE:
                pairs.append((-share, i, j))
    taken = set()
    for _, i, j in sorted(pairs):
        if i not in partners and j not in taken:
            partners[i] = j
            taken.add(j)


def _match_in_place(old: list[_Key], new: list[_Key], partners: dict[int, int]) -> None:
    places = {-1: -1, len(old): len(new)} | partners
    free = set(_unmatched(len(new), set(partners.values())))
    for i in _unmatched(len(old), set(partners)):
        j = places.get(i - 1, len(new)) + 1
        is_in_place = j in free and places.get(i + 1) == j + 1
        if is_in_place and likeness(_words(old[i]), _words(new[j])) >= _ALIKE_IN_PLACE:
            partners[i] = j


def _words(key: _Key) -> set[str]:
    return set(re.findall(r"\w+", key.text.lower()))
