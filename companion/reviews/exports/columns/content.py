"""What a column's values show that it holds."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache

from companion.core.review import DateOrder
from companion.reviews.exports.columns.names import vocabulary
from companion.reviews.exports.dates import parse_date

_RATING = re.compile(r"(?:rated )?([1-5])(?:[.,]0+)?(?: ?(?:/ ?5|stars?|★|out of 5)\D*)?", re.I)
_STARS = re.compile("((?:[★⭐]\ufe0f?){1,5})☆*")
_NUMBER = re.compile(r"[-+#]?[\d.,:/ TZ+-]*\d[Z%]?")
_CODE = re.compile(r"https?://\S+|\S+@\S+|(?=\S*\d)[!-~]{6,}|\w+(?:\.\w+){2,}|True|False", re.ASCII)
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_MISSING = frozenset(("", "nan", "nat", "null", "none", "n/a", "na", "#n/a", "-", "unknown"))
_PROSE_WORDS = 4


def is_missing(value: str) -> bool:
    """For any column but a review's text, where "None" may be what was written."""
    return value.casefold() in _MISSING


def parse_rating(value: str) -> int | None:
    if found := _RATING.fullmatch(unicodedata.normalize("NFKC", value)):
        return int(found[1])
    found = _STARS.fullmatch(value)
    return len(found[1].replace("\ufe0f", "")) if found else None


def is_date(value: str) -> bool:
    return any(parse_date(value, order) for order in DateOrder)


def is_number(value: str) -> bool:
    """Or a date, time or version in digits."""
    return len(value) < 40 and _NUMBER.fullmatch(value) is not None


def is_words(value: str) -> bool:
    if len(value) < 40 and any(map(str.isdigit, value)) and (parse_rating(value) or is_date(value)):
        return False
    return not (is_number(value) or _CODE.fullmatch(value[:500]) or _STARS.fullmatch(value))


def share(values: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(value)) for value in values) / (len(values) or 1)


def amount_of_text(values: Iterable[str]) -> int:
    """A value that repeats, as a category or the app's description does, counts once."""
    return sum(map(len, set(values)))


def is_prose(values: Sequence[str]) -> bool:
    """Many real reviews are one word, so a quarter of sentences is enough."""
    distinct = list(set(values))
    return share(distinct, _is_sentence) >= 0.25 and share(distinct, is_name) < 0.5


def _is_sentence(value: str) -> bool:
    is_unspaced = len(value) > 10 and max(value) >= "\u0e00"  # as Thai, Chinese and Japanese are
    return len(value.split()) >= _PROSE_WORDS or is_unspaced


def is_name(value: str) -> bool:
    """Two to four capitalised words, none of them a common one: "Pat Example", "J. van Dijk"."""
    words = _WORD.findall(value)
    return (
        2 <= len(words) <= 4
        and words[0][0].isupper()
        and words[-1][0].isupper()
        and common_words().isdisjoint(word.lower() for word in words if len(word) > 1)
    )


def are_headlines(titles: Sequence[str], texts: Iterable[str]) -> bool:
    """Whether most titles are made of everyday words, which names and nicknames are not."""
    everyday: Collection[str] = common_words() | {
        word for text in texts for word in _WORD.findall(text) if word.islower()
    }

    def is_headline(title: str) -> bool:
        words = _WORD.findall(title.lower().replace("’", "'"))
        return 2 * sum(word in everyday for word in words) >= len(words) > 0 and not is_name(title)

    return share(list(set(titles)), is_headline) > 0.5


@cache
def common_words() -> frozenset[str]:
    return frozenset(vocabulary().common_words.split())
