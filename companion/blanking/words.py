"""Personal values in text: what they look like, and taking them out."""

import re
from collections import deque
from collections.abc import Iterable
from importlib.resources import files

import yaml

BLANK = "[blanked]"
TYPED = "typed value"

_PHRASES = yaml.safe_load(files(__package__).joinpath("phrases.yaml").read_text(encoding="utf-8"))
_VALUES = {kind: re.compile(pattern, re.I) for kind, pattern in _PHRASES["values"].items()}
_NOT_VALUES = re.compile(_PHRASES["not_values"])
_PASSWORD = re.compile(_PHRASES["password"], re.I)
_FORM_WORDS = frozenset(_PHRASES["form_words"].split())
SHADE_IDS = re.compile(_PHRASES["shade"], re.I)

WORD = re.compile(r"[^\W_]+")
# Apps wrap phone numbers in direction marks, and break long addresses with unseen spaces.
_UNSEEN = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SHORTEST_ECHO = 3
_LONGEST_ECHO_WORDS = 12
_REMEMBERED = 500


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def unknown_words(text: str, known: Iterable[str] = ()) -> set[str]:
    """The words that are neither a form's usual wording nor in the `known` texts."""
    return set(words(text)) - _FORM_WORDS - set(words(" ".join(known)))


def names_password(text: str) -> bool:
    """For captions, and for ids such as `loginPin` or `et_pwd`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text)
    return _PASSWORD.search(spaced) is not None


class Scrubber:
    """Blanks values by their shape, and typed values wherever the app shows them again."""

    def __init__(self, *, by_shape: bool) -> None:
        self._shapes = _VALUES if by_shape else {}
        self._typed: deque[str] = deque(maxlen=_REMEMBERED)
        self._echo: re.Pattern[str] | None = None

    def remember(self, typed: Iterable[str]) -> None:
        """The values stay in memory only."""
        for value in typed:
            start = words(value)[:_LONGEST_ECHO_WORDS]
            pattern = r"[\W_]{0,4}".join(map(re.escape, start))
            telling = len("".join(start)) >= _SHORTEST_ECHO and unknown_words(value)
            if telling and pattern not in self._typed:
                self._typed.append(pattern)
        if self._typed:
            longest_first = "|".join(sorted(self._typed, key=len, reverse=True))
            self._echo = re.compile(rf"(?<![^\W_])(?:{longest_first})(?![^\W_])", re.I)

    def kind(self, text: str) -> str | None:
        """What the text gives away, if anything."""
        return next((kind for kind, _, _ in self._found(_UNSEEN.sub("", text))), None)

    def scrub(self, text: str) -> str:
        seen = _UNSEEN.sub("", text)
        pieces, done = [], 0
        for start, end in sorted(span[1:] for span in self._found(seen)):
            if start >= done:
                pieces += [seen[done:start], BLANK]
            done = max(done, end)
        return "".join(pieces) + seen[done:] if pieces else text

    def _found(self, text: str) -> list[tuple[str, int, int]]:
        undated = _NOT_VALUES.sub(lambda found: "_" * len(found[0]), text)
        found = [
            (kind, *value.span())
            for kind, pattern in self._shapes.items()
            for value in pattern.finditer(undated)
        ]
        if self._echo:
            found += [(TYPED, *echo.span()) for echo in self._echo.finditer(text)]
        return found
