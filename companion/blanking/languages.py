"""Loads words/, and joins its languages into patterns and sets of words.

All languages apply to every screen, as screens mix them. words/en.yaml explains each field."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from companion.blanking.kinds import Kind
from companion.blanking.letters import HAN, folded, has_han
from companion.files.rules import Rules, load_rules

_FOLDER = Path(__file__).with_name("words")
_HAN_SIGN = re.compile(f"[{HAN}]")
_RESPELT = str.maketrans({"ä": "ae?", "ö": "oe?", "ü": "ue?", "ß": "(?:ß|ss|b)"})
_NEVER = "(?!)"


class Language(Rules, frozen=True):
    labels: dict[Kind, list[str]]
    bare_labels: dict[Kind, list[str]]
    lead_ins: dict[Kind, list[str]]
    list_headings: dict[Kind, list[str]]
    public_lists: str
    composers: str
    composer_hints: str
    send: str
    answers: str
    yes_or_no: str
    secret_questions: str
    address_lists: str
    states: str
    vague_labels: str
    links: str
    yours: str
    before_values: str
    public_captions: str
    instructions: str
    actions: str
    placeholders: str
    tags: str
    last_digits: str
    units: str
    measure_units: str
    label_starts: str
    label_ends: str
    grammar_words: str
    form_words: str
    interface_words: str
    view_ids: dict[Kind, list[str]] = msgspec.field(default_factory=dict)
    months: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()
    after_names: str = ""
    not_personal: str = ""
    not_personal_after: str = ""
    of: str = ""
    before_counts: str = ""
    streets: str = ""
    streets_first: str = ""
    street_endings: str = ""
    premises: str = ""
    also_names: str = ""
    joiners: str = ""


LANGUAGES = {path.stem: load_rules(path, Language) for path in sorted(_FOLDER.glob("*.yaml"))}


def spaced_han(pattern: str) -> str:
    """The pattern for Chinese that may have a space before any character."""
    return _HAN_SIGN.sub(r"(?:\\s?\g<0>)", pattern)


def whole_words(patterns: list[str], *, opens_word: bool = True) -> str:
    """One expression for patterns as words/ writes them. Chinese has no ends of words to match."""
    sources = [
        folded(pattern.translate(_RESPELT)).replace("\n", "").replace(" ", r"[\s‐‑-]?")
        for pattern in patterns
        if pattern
    ]
    latin = "|".join(source for source in sources if not has_han(source))
    start = r"(?<![^\W_])" if opens_word else ""
    parts = [rf"{start}(?:{latin})(?![^\W_])"] if latin else []
    parts += [spaced_han(source) for source in sources if has_han(source)]
    return f"(?:{'|'.join(parts) or _NEVER})"


def pattern_source(key: str, *, opens_word: bool = True) -> str:
    patterns = [getattr(language, key) for language in LANGUAGES.values()]
    return whole_words(patterns, opens_word=opens_word)


def pattern(key: str) -> re.Pattern[str]:
    return re.compile(pattern_source(key), re.I)


def patterns_by_kind(key: str) -> list[tuple[Kind, re.Pattern[str]]]:
    return [
        (kind, re.compile(whole_words([source]), re.I))
        for language in LANGUAGES.values()
        for kind, sources in getattr(language, key).items()
        for source in sources
    ]


def month_sources() -> list[str]:
    """From January to December."""
    by_language = [language.months for language in LANGUAGES.values() if language.months]
    return [whole_words(list(names)) for names in zip(*by_language, strict=True)]


def word_set(key: str) -> frozenset[str]:
    return _words(" ".join(getattr(language, key) for language in LANGUAGES.values()))


def everyday_words(code: str) -> frozenset[str]:
    """A language's listed words, and those that were learnt from apps' translations."""
    language, learnt = LANGUAGES[code], _FOLDER / "learnt" / f"{code}.txt"
    listed = _words(f"{language.grammar_words} {language.form_words} {language.interface_words}")
    return listed.union(learnt.read_text("utf-8").split() if learnt.exists() else ())


def chinese_pattern_words() -> set[str]:
    """The words that the Chinese patterns spell out, which a text must be split round."""
    return set(re.findall(f"[{HAN}]{{2,}}", " ".join(_texts(LANGUAGES["zh"]))))


def _texts(language: Language) -> Iterator[str]:
    for field in msgspec.structs.astuple(language):
        if isinstance(field, dict):
            yield from (source for sources in field.values() for source in sources)
        elif isinstance(field, str):
            yield field


def _words(text: str) -> frozenset[str]:
    return frozenset(folded(f"{text} {text.replace('ß', 'ss')}").split())
