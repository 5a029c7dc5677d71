"""Which words label a value, and which texts are an app's own wording.

A function that gives positions takes a plain text (plain.py). The others take any text."""

import re
from functools import lru_cache

from companion.blanking.kinds import SECRETS, Kind, KindSpan
from companion.blanking.languages import (
    LANGUAGES,
    chinese_pattern_words,
    everyday_words,
    month_sources,
    pattern,
    pattern_source,
    patterns_by_kind,
    word_set,
)
from companion.blanking.plain import plain

_LABELS, _BARE_LABELS = patterns_by_kind("labels"), patterns_by_kind("bare_labels")
_LEAD_INS = patterns_by_kind("lead_ins")
_NOT_PERSONAL = re.compile(pattern_source("not_personal") + r"\W{0,2}$", re.I)
_OF = rf"\s{pattern_source('of')}[\s']"
_NOT_PERSONAL_AFTER = re.compile(rf"(?:{_OF}|\s){pattern_source('not_personal_after')}", re.I)
_BELONGS_TO = re.compile(_OF, re.I)
_EVERYDAY = {code: everyday_words(code) for code in LANGUAGES}
_ENDINGS = [(code, ending) for code, language in LANGUAGES.items() for ending in language.endings]
_FORM_WORDS, _JOINERS = word_set("form_words"), word_set("joiners")
_SENTENCE_WORDS = word_set("grammar_words") | word_set("also_names")

LINK, ACTION, INSTRUCTION = pattern("links"), pattern("actions"), pattern("instructions")
PLACEHOLDER, TAG = pattern("placeholders"), pattern("tags")
VAGUE_LABEL, STATE = pattern("vague_labels"), pattern("states")
SECRET_QUESTIONS, ADDRESS_LIST = pattern("secret_questions"), pattern("address_lists")
AFTER_NAME, YOURS, BEFORE_VALUE = pattern("after_names"), pattern("yours"), pattern("before_values")
ANSWER, YES_OR_NO = pattern("answers"), pattern("yes_or_no")
MONTH_SOURCE = rf"(?:{'|'.join(month_sources())}|(?:\b\d{{1,2}}|[一二三四五六七八九十正腊]) ?月)"
_ROUND_LABEL = re.compile(
    rf"^{pattern_source('label_starts')}\s|\s{pattern_source('label_ends')}$", re.I
)
PUBLIC_CAPTION = re.compile(
    "|".join(map(pattern_source, ("public_captions", "not_personal", "not_personal_after"))), re.I
)
_KNOWN_WORDS = {word for word in chinese_pattern_words() if not ANSWER.fullmatch(word)}
_KNOWN_WORDS.update(*_EVERYDAY.values())
WORD = re.compile(r"[^\W_]+")
TOKEN = re.compile(r"\S+")
UNIT_SOURCE = pattern_source("units", opens_word=False)
PRICE_SOURCE = (
    r"(?:(?:\b(?:R|US|NT|HK))?[$€£¥₹₩₦]|\b(?:rs\.?|usd|eur|gbp|inr|aed|chf|rmb|cny|brl|mxn))"
    r" ?\d{1,7}(?:[.,']\d{2,3}){0,3}(?:[.,]\d)?(?!\d)"
    r"|(?<![\w.,/-])(?:\d{1,3}(?: \d{3}){1,2}|\d{1,7})(?:[.,]\d{1,3}){0,3}(?:,-)?"
    r" ?(?:[$€£¥₹]|(?:euros?|eur|chf|reais|pesos)|(?:万 ?)?元)(?!\w)"
)
# Prices, times and counts: numbers that say nothing about anyone.
QUANTITY = re.compile(
    rf"{PRICE_SOURCE}|{pattern_source('before_counts')}:? ?\d{{1,6}}(?![\d-])|(?<![\w.,/-])(?:"
    r"\d{1,6}(?:[.,]\d{1,3}){0,3} ?%(?!\w)|\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?(?![\w:])"
    rf"|(?<!\d )\d{{1,3}}(?:[.,]\d{{1,3}}){{0,2}}(?:[-–]\d{{1,3}})?\+?[ -]?{UNIT_SOURCE}"
    r"|\d{1,2} (?:of|von|sur|di) \d{1,2}(?!\w))",
    re.I,
)
_SHORTEST_STEM = 3
_REMEMBERED_TEXTS = 4096  # the rules ask about each text of a screen many times


def words(text: str) -> list[str]:
    return WORD.findall(plain(text).text.lower())


def is_known(word: str) -> bool:
    """Whether one of `words` is one that interfaces use every day."""
    if word in _KNOWN_WORDS or set(word) == {"x"}:  # as in a hint's xx/xx/xxxx
        return True
    return any(
        len(stem := word.removesuffix(ending)) >= _SHORTEST_STEM
        and (stem in _EVERYDAY[code] or (code == "en" and f"{stem}e" in _EVERYDAY[code]))
        for code, ending in _ENDINGS
        if word.endswith(ending)
    )


def is_grammar(word: str) -> bool:
    return word in _SENTENCE_WORDS


def is_joiner(word: str) -> bool:
    """Whether a small word may stand inside a name, an address or a date."""
    return word in _JOINERS


@lru_cache(maxsize=_REMEMBERED_TEXTS)
def without_quantities(text: str) -> str:
    """The text at the same length, so that positions in it still hold."""
    return QUANTITY.sub(lambda found: "_" * len(found[0]), text)


@lru_cache(maxsize=_REMEMBERED_TEXTS)
def unknown_words(text: str) -> tuple[str, ...]:
    """The words and numbers that could be someone's own."""
    text = plain(text).text
    if all(map(is_known, words(text))):
        return ()
    rest = without_quantities(text)
    for _, start, end in labels_in(text):
        rest = rest[:start] + " " * (end - start) + rest[end:]
    found = [word.lower() for word in WORD.findall(rest) if word not in _SENTENCE_WORDS]
    return tuple(word for word in found if not is_known(word))


def is_hint(text: str) -> bool:
    """Whether a field's text is only a form's usual wording."""
    return _FORM_WORDS.issuperset(words(text))


def is_instruction(text: str) -> bool:
    return bool(INSTRUCTION.match(plain(text).text.lstrip()))


def is_prose(text: str) -> bool:
    """Whether a text reads as an instruction or a sentence, though we lack some of its words."""
    found = [word for word in words(text) if word.isalpha()]
    if len(found) < 2:
        return False
    known = sum(is_known(word) or word in _SENTENCE_WORDS for word in found) / len(found)
    if is_instruction(text):
        return known >= 0.5
    # "Calle de la Paz" has a sentence's small words, and no others.
    small = [word for word in WORD.findall(text) if word.islower() and word not in _JOINERS]
    grammar = _SENTENCE_WORDS.intersection(found)
    return len(found) >= 4 and known >= 0.6 and bool(grammar - _JOINERS or (grammar and small[1:]))


@lru_cache(maxsize=_REMEMBERED_TEXTS)
def labels_in(text: str) -> tuple[KindSpan, ...]:
    return tuple(span for span in _longest(_LABELS, text) if _is_personal(text, span))


def lead_ins_in(text: str) -> list[KindSpan]:
    return _longest(_LEAD_INS, text)


def bare_label_at(text: str, start: int = 0) -> KindSpan | None:
    """The "Recipient" of "Recipient Ada Lovelace"."""
    openings = [
        KindSpan(kind, *found.span())
        for kind, label in _BARE_LABELS
        if (found := label.match(text, start)) and found[0].lower() not in _SENTENCE_WORDS
    ]
    return max(openings, key=lambda span: span.end, default=None)


@lru_cache(maxsize=_REMEMBERED_TEXTS)
def label_kind(caption: str) -> Kind | None:
    """The kind of value that a caption names: a PIN in both "Card PIN" and "PIN de la carte"."""
    caption = plain(caption).text
    core = re.sub(r"\(.{0,30}\)|^\W+|[\W_]+$", "", caption).strip()
    first, _, rest = core.partition(" ")
    bare = rest if first.lower() in _SENTENCE_WORDS else core
    for wording in dict.fromkeys([core, bare, _ROUND_LABEL.sub("", bare)]):
        for kind, label in _BARE_LABELS:
            if label.fullmatch(wording):
                return kind
    found = labels_in(caption)
    if not found and _names_health_detail(core):
        return Kind.HEALTH
    # "Number" and "code" end labels of every kind, so a word before them says more.
    specific = [span for span in found if span.kind is not Kind.ID] or found
    heads = [span for span in specific if _BELONGS_TO.match(caption, span.end)]
    return (heads[:1] or specific)[-1].kind if found else None


def _names_health_detail(caption: str) -> bool:
    """Forms qualify these labels in many ways: "Other allergies", "Medicación diaria"."""
    found = list(TOKEN.finditer(caption))
    if not 1 < len(found) <= 3 or ACTION.match(caption) or INSTRUCTION.match(caption):
        return False
    labels = (bare_label_at(caption, token.start()) for token in found)
    return any(
        label.kind is Kind.HEALTH
        and not unknown_words(caption[: label.start] + caption[label.end :])
        for label in labels
        if label
    )


def id_words(resource_id: str) -> str:
    """`app:id/loginPin` as "login Pin"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", resource_id[-200:].rpartition("/")[2])


def names_secret(text: str) -> bool:
    text = plain(text).text
    found = labels_in(text)
    return any(span.kind in SECRETS or text[span.start :][:2].lower() == "cv" for span in found)


def _longest(patterns: list[tuple[Kind, re.Pattern[str]]], text: str) -> list[KindSpan]:
    """The matches from left to right. Of two that overlap, the earlier and longer one counts."""
    spans = [
        KindSpan(kind, found.end() - len(found[0].lstrip(" -")), found.end())
        for kind, label in patterns
        for found in label.finditer(text)
    ]
    kept: list[KindSpan] = []
    # Where two kinds fit the same words, "ID number" says least.
    for span in sorted(spans, key=lambda span: (span.start, -span.end, span.kind is Kind.ID)):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return kept


def _is_personal(text: str, label: KindSpan) -> bool:
    """A product's name or code is no one's, but an app's password is a secret all the same."""
    if label.kind in SECRETS and not VAGUE_LABEL.fullmatch(text, label.start, label.end):
        return True
    before = text[max(0, label.start - 20) : label.start]
    return not (_NOT_PERSONAL.search(before) or _NOT_PERSONAL_AFTER.match(text, label.end))
