"""Terms that were renamed throughout a policy, such as a company's name."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from companion.notes.changes.alignment import Edit

_LEAST_PLACES = 3
_MOST_WORDS = 4
_MOST_LEFT = 0.25  # "X, formerly Twitter" keeps the old name in a few places
_MAX_PASSAGE = 3000  # characters; comparing words takes quadratic time
# Swapping one of these changes what a sentence promises, however often it is done.
_NOT_A_NAME = re.compile(
    r"\d|n['’]t\b|\b(no|not|never|none|nor|cannot|yes|may|might|can|could|will|shall|must|do|does"
    r"|only|always|with|without|unless|except|and|or|days?|weeks?|months?|years?"
    r"|(sell|sold|shar|disclos|collect|delet|retain|keep|stor)(e|es|ed|s|ing)?)\b",
    re.IGNORECASE,
)


class Rename(NamedTuple):
    old: str
    new: str
    places: int


def renames_in(edits: Iterable[Edit], old_text: str, new_text: str) -> list[Rename]:
    swaps = Counter(
        swap for old, new in edits if old and new for swap in _swaps(old.text, new.text)
    )
    found: dict[str, Rename] = {}
    for (old, new), places in swaps.most_common():
        if places < _LEAST_PLACES or old in found or _NOT_A_NAME.search(f"{old} {new}"):
            continue
        before, left = (len(_any_of([old]).findall(text)) for text in (old_text, new_text))
        if left <= _MOST_LEFT * before:
            found[old] = Rename(old, new, before - left)
    return list(found.values())


def renamer(renames: Sequence[Rename]) -> Callable[[str], str]:
    """A function that puts a text into the new terms."""
    terms = {rename.old: rename.new for rename in renames}
    pattern = _any_of(terms)
    return lambda text: pattern.sub(lambda found: terms[found[0]], text)


def _any_of(terms: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(terms, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")


def _swaps(old: str, new: str) -> Iterator[tuple[str, str]]:
    if max(len(old), len(new)) > _MAX_PASSAGE:
        return
    was, now = (list(re.finditer(r"\w+", text)) for text in (old, new))
    matcher = SequenceMatcher(None, [w[0] for w in was], [w[0] for w in now], autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag == "replace" and max(end - start, new_end - new_start) <= _MOST_WORDS:
            yield (
                old[was[start].start() : was[end - 1].end()],
                new[now[new_start].start() : now[new_end - 1].end()],
            )
