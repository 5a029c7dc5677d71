"""The words of words.yaml: which ones label a value, and which texts are an app's own wording."""

import re
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from companion.files.rules import Rules, load_rules


class Kind(StrEnum):
    """What was blanked, as the report names it."""

    SECRET = "password or code"
    RECOVERY = "recovery phrase"
    CARD_NUMBER = "card number"
    CARD = "card details"
    ID = "ID number"
    BIRTH = "birth date"
    PHONE = "phone number"
    EMAIL = "email address"
    USERNAME = "username"
    NAME = "name"
    ADDRESS = "address"
    LOCATION = "location"
    DETAIL = "personal detail"
    NOTE = "note"
    TYPED = "typed value"
    UNREAD = "unreadable text"
    NOTIFICATION = "notification"
    KEYBOARD = "keyboard"


SECRETS = frozenset({Kind.SECRET, Kind.RECOVERY})
NUMBERS = frozenset({Kind.CARD, Kind.ID, Kind.BIRTH, Kind.PHONE, Kind.LOCATION})


class KindSpan(NamedTuple):
    """A stretch of a text that holds, or labels, a value of this kind."""

    kind: Kind
    start: int
    end: int


class _Language(Rules, frozen=True):
    """words.yaml explains each field."""

    labels: dict[Kind, list[str]]
    bare_labels: dict[Kind, list[str]]
    lead_ins: dict[Kind, list[str]]
    endings: list[str]
    label_starts: str
    label_ends: str
    secret_questions: str
    address_lists: str
    after_names: str
    states: str
    vague_labels: str
    links: str
    not_personal: str
    public_captions: str
    instructions: str
    actions: str
    placeholders: str
    tags: str
    months: str
    streets: str
    streets_first: str
    street_endings: str
    premises: str
    last_digits: str
    units: str
    also_names: str
    grammar_words: str
    form_words: str
    interface_words: str


_LANGUAGES = load_rules(Path(__file__).with_name("words.yaml"), dict[str, _Language]).values()


def _joined(patterns: Iterable[str]) -> str:
    source = "|".join(patterns).replace("| ", "|").replace(" ", r"[\s‐‑-]?")
    return rf"(?<![^\W_])(?:{source})(?![^\W_])"


def pattern_source(key: str) -> str:
    return _joined(getattr(language, key) for language in _LANGUAGES)


def _pattern(key: str) -> re.Pattern[str]:
    return re.compile(pattern_source(key), re.I)


def _patterns_by_kind(key: str) -> list[tuple[Kind, re.Pattern[str]]]:
    return [
        (kind, re.compile(_joined([pattern]), re.I))
        for language in _LANGUAGES
        for kind, patterns in getattr(language, key).items()
        for pattern in patterns
    ]


def _word_set(key: str) -> frozenset[str]:
    return frozenset(word for language in _LANGUAGES for word in getattr(language, key).split())


_LABELS, _BARE_LABELS = _patterns_by_kind("labels"), _patterns_by_kind("bare_labels")
_LEAD_INS = _patterns_by_kind("lead_ins")
_NOT_PERSONAL = re.compile(pattern_source("not_personal") + r"\W{0,2}$", re.I)
_ENDINGS = [ending for language in _LANGUAGES for ending in language.endings]
_FORM_WORDS = _word_set("form_words")
_SENTENCE_WORDS = _word_set("grammar_words") | _word_set("also_names")
_KNOWN_WORDS = _FORM_WORDS | _word_set("grammar_words") | _word_set("interface_words")

LINK, ACTION, INSTRUCTION = _pattern("links"), _pattern("actions"), _pattern("instructions")
PLACEHOLDER, TAG = _pattern("placeholders"), _pattern("tags")
VAGUE_LABEL, STATE = _pattern("vague_labels"), _pattern("states")
SECRET_QUESTIONS, ADDRESS_LIST = _pattern("secret_questions"), _pattern("address_lists")
AFTER_NAME = _pattern("after_names")
_ROUND_LABEL = re.compile(
    rf"^{pattern_source('label_starts')}\s|\s{pattern_source('label_ends')}$", re.I
)
PUBLIC_CAPTION = re.compile(
    f"{pattern_source('public_captions')}|{pattern_source('not_personal')}", re.I
)
WORD = re.compile(r"[^\W_]+")
TOKEN = re.compile(r"\S+")
# Prices, times and counts: numbers that say nothing about anyone.
QUANTITY = re.compile(
    r"(?:[$€£¥₹₩₦]|\b(?:rs\.?|usd|eur|gbp|inr|aed|chf))"
    r" ?\d{1,7}(?:[.,]\d{2,3}){0,3}(?!\d)|(?<![\w.,/-])(?:"
    r"\d{1,6}(?:[.,]\d{2,3}){0,3} ?[$€£¥₹%](?!\w)|\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?(?![\w:])"
    r"|(?<!\d )\d{1,3}(?:[.,]\d{1,3}){0,2}(?:[-–]\d{1,3})?\+?[ -]?"
    + pattern_source("units").removeprefix(r"(?<![^\W_])")
    + r"|\d{1,2} of \d{1,2}(?!\w))",
    re.I,
)
_SHORTEST_STEM = 3


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def is_known(word: str) -> bool:
    """Whether a lower-case word is one that interfaces use every day."""
    if word in _KNOWN_WORDS or set(word) == {"x"}:  # as in a hint's xx/xx/xxxx
        return True
    stems = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
    return any(
        len(stem) >= _SHORTEST_STEM and (stem in _KNOWN_WORDS or f"{stem}e" in _KNOWN_WORDS)
        for stem in stems
    )


def is_grammar(word: str) -> bool:
    return word in _SENTENCE_WORDS


def without_quantities(text: str) -> str:
    """The text at the same length, so that positions in it still hold."""
    return QUANTITY.sub(lambda found: "_" * len(found[0]), text)


def unknown_words(text: str) -> list[str]:
    """The words and numbers that could be someone's own."""
    if all(map(is_known, words(text))):
        return []
    rest = without_quantities(text)
    for _, start, end in labels_in(text):
        rest = rest[:start] + " " * (end - start) + rest[end:]
    found = [word.lower() for word in WORD.findall(rest) if word not in _SENTENCE_WORDS]
    return [word for word in found if not is_known(word)]


def is_hint(text: str) -> bool:
    """Whether a field's text is only a form's usual wording."""
    return _FORM_WORDS.issuperset(words(text))


def is_prose(text: str) -> bool:
    """Whether a text reads as an instruction or a sentence, though we lack some of its words."""
    found = [word for word in words(text) if word.isalpha()]
    if len(found) < 2:
        return False
    known = sum(is_known(word) or word in _SENTENCE_WORDS for word in found) / len(found)
    if INSTRUCTION.match(text.lstrip()):
        return known >= 0.5
    return len(found) >= 4 and known >= 0.6 and not _SENTENCE_WORDS.isdisjoint(found)


def labels_in(text: str) -> list[KindSpan]:
    return [span for span in _longest(_LABELS, text) if _is_personal(text, span)]


def lead_ins_in(text: str) -> list[KindSpan]:
    return _longest(_LEAD_INS, text)


def bare_label_opening(text: str) -> KindSpan | None:
    """The "Recipient" of "Recipient Ada Lovelace"."""
    openings = [
        KindSpan(kind, *found.span())
        for kind, pattern in _BARE_LABELS
        if (found := pattern.match(text)) and found[0].lower() not in _SENTENCE_WORDS
    ]
    return max(openings, key=lambda span: span.end, default=None)


def label_kind(caption: str) -> Kind | None:
    """The kind of value that a caption names: that of its last label, as in "Card PIN"."""
    core = re.sub(r"\(.{0,30}\)|^\W+|[\W_]+$", "", caption).strip()
    first, _, rest = core.partition(" ")
    bare = rest if first.lower() in _SENTENCE_WORDS else core
    for wording in dict.fromkeys([core, bare, _ROUND_LABEL.sub("", bare)]):
        for kind, pattern in _BARE_LABELS:
            if pattern.fullmatch(wording):
                return kind
    found = [span.kind for span in labels_in(caption)]
    # "Number" and "code" end labels of every kind, so a word before them says more.
    specific = [kind for kind in found if kind is not Kind.ID]
    return (specific or found or [None])[-1]


def id_words(resource_id: str) -> str:
    """`app:id/loginPin` as "login Pin"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", resource_id[-200:].rpartition("/")[2])


def names_secret(text: str) -> bool:
    found = labels_in(text)
    return any(span.kind in SECRETS or text[span.start :][:2].lower() == "cv" for span in found)


def _longest(patterns: list[tuple[Kind, re.Pattern[str]]], text: str) -> list[KindSpan]:
    """The matches from left to right. Of two that overlap, the earlier and longer one counts."""
    spans = [
        KindSpan(kind, found.end() - len(found[0].lstrip(" -")), found.end())
        for kind, pattern in patterns
        for found in pattern.finditer(text)
    ]
    kept: list[KindSpan] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return kept


def _is_personal(text: str, label: KindSpan) -> bool:
    return not _NOT_PERSONAL.search(text[max(0, label.start - 20) : label.start])
