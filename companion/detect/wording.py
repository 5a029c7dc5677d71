"""The patterns of wording.yaml, and which texts are worth the classifier's time."""

import re
from pathlib import Path

from companion.core.datatypes import DataType
from companion.detect.clues import Clue
from companion.detect.text.labels import Flag
from companion.files.rules import Rules, load_rules


class _Wording(Rules, frozen=True):
    field_ids: dict[DataType, str]
    icon_ids: dict[DataType, str]
    spoken_only: str
    addresses_user: str
    value: str
    own_email: str
    caption_words: str


def _pattern(source: str, around: str = "{}") -> re.Pattern[str]:
    joined = source.replace(" |", "|").replace("| ", "|")
    return re.compile(around.format(joined), re.IGNORECASE)


def _whole_words(sources: dict[DataType, str]) -> dict[DataType, re.Pattern[str]]:
    return {data_type: _pattern(words, r"\b({})\b") for data_type, words in sources.items()}


_RULES = load_rules(Path(__file__).with_suffix(".yaml"), _Wording)
FIELD_IDS, ICON_IDS = _whole_words(_RULES.field_ids), _whole_words(_RULES.icon_ids)
SPOKEN_ONLY = _pattern(_RULES.spoken_only)
OWN_EMAIL = _pattern(_RULES.own_email)
_ADDRESSES_USER = _pattern(_RULES.addresses_user)
_VALUE = _pattern(_RULES.value)
_CAPTION_WORDS = _pattern(_RULES.caption_words)

MAX_CHARACTERS = 2000  # of one view; no screen shows more
_MAX_LABEL_WORDS = 7

_SENTENCE = re.compile(r"\S.*?(?:[.!?]+(?=\s+[^a-z\s])|[\u3002\uff01\uff1f]+|$)")
_WEB_ADDRESS = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)*\.[a-z]{2,}(/\S*)?")
_HAN = re.compile(r"[\u4e00-\u9fff]")
_HAN_PER_WORD = 2
_WORD = re.compile(r"[^\W\d_]{2}|[我男女姓]")  # any other lone character is a misread icon
_ID_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_UNSEEN = re.compile("[\ue000-\uf8ff\u200b-\u200f\ufeff\ufffc\ud800-\udfff]")  # icon fonts too
_LIST_JOINT = re.compile(r",? (?:and|or|&|und|oder|y|et|ou|e) |, |[\u3001\u548c\u53ca]")
_MAX_LISTED, _THING_WORDS = 12, 4
_PERSONAL = {DataType.NAME, DataType.BIRTHDAY, DataType.ADDRESS}


def tidy(text: str) -> str:
    return " ".join(_UNSEEN.sub("", text[:MAX_CHARACTERS]).split())


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def word_count(text: str) -> int:
    """Chinese has no spaces, so its words are estimated."""
    others, characters = _HAN.subn(" ", text)
    return len(others.split()) + characters // _HAN_PER_WORD


def is_label(text: str) -> bool:
    return word_count(text) <= _MAX_LABEL_WORDS


def ends_in_han(text: str) -> bool:
    return bool(_HAN.search(text[-2:]))


def sentences(text: str) -> list[re.Match[str]]:
    """The sentences of a text, already passed through `tidy`, that could be contexts."""
    found = list(_SENTENCE.finditer(text))
    prose = word_count(text) > 4 * _MAX_LABEL_WORDS
    return [
        sentence
        for sentence in found
        if (has_words(sentence[0]) or _VALUE.search(sentence[0]))
        and not _WEB_ADDRESS.fullmatch(sentence[0])
        and (not prose or _ADDRESSES_USER.search(sentence[0]))
    ]


def listed_things(text: str) -> list[str]:
    """The items of a list such as "…your camera, files and contacts". The models tend to miss
    the middle of a list, and do not read to the end of a long sentence."""
    things = _LIST_JOINT.split(text.rstrip(".!?\u3002"))[1:_MAX_LISTED]
    short = [thing for thing in things if has_words(thing) and word_count(thing) <= _THING_WORDS]
    return short if things[1:] else []


def id_words(resource_id: str) -> str:
    return " ".join(_ID_WORD.findall(resource_id[-200:].rpartition("/")[2]))


def named_types(words: str, patterns: dict[DataType, re.Pattern[str]]) -> tuple[DataType, ...]:
    return tuple(kind for kind, pattern in patterns.items() if pattern.search(words))


def without_values(clue: Clue, kind: DataType) -> str:
    """Its text, or "" if that may be the user's own data."""
    own = Flag.VALUE in clue.flags or _VALUE.search(clue.text)
    return "" if own or (kind in _PERSONAL and not _CAPTION_WORDS.search(clue.text)) else clue.text
