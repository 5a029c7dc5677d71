"""Keeping the English part of a page."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from companion.core.language import ENGLISH, language_of
from companion.policy.parse.lists import starts_item
from companion.policy.parse.passage import Passage, sections
from companion.policy.parse.phrases import ENGLISH_WORDS
from companion.policy.parse.refusal import Refusal

_SURE_WORDS = 8  # fewer words in the Latin alphabet may be names or jargon
_SECTION_SHARE = 0.8
_STRAY_SHARE = 0.05
_WHOLE_POLICY = 8000  # characters of English that no page holds as mere banners and notices
_FEW_LINES = 600  # characters
_LATIN = "la"  # no policy is written in it, though many use its legal and medical terms
_SENTENCE_GAP = re.compile(r"(?<=[.!?]) (?:[/|] )?|(?<=。) ?| [/|] ")
_SYLLABLE = re.compile("[\u2e80-\ud7ff]")  # Chinese, Japanese, Korean: about three letters each


def english_part(passages: list[Passage]) -> list[Passage]:
    """Refuses a page whose English is too little to be the policy or its translation."""
    parts = [part for passage in passages for part in _by_language(passage)]
    passages = [passage for passage, _ in parts]
    own = _in_context(passages, [language for _, language in parts])
    languages: list[str | None] = []
    for section in sections(passages):
        start = len(languages)
        languages += _in_section(section, own[start : start + len(section)])
    languages = _from_neighbours(passages, languages)

    sizes = _sizes(passages, languages)
    english = sizes.pop(ENGLISH, 0)
    other = max(sizes.values(), default=0)  # one language, as a page may hold many translations
    is_outweighed = other > 30 and english < min(other / 3, max(_WHOLE_POLICY, other / 10))
    if is_outweighed or _is_foreign_in_short_lines(passages, own):
        raise Refusal("is not in English", "Look for an English version, and give that.")
    if other < _STRAY_SHARE * english:  # an address or a quotation takes no neighbours with it
        languages = [code and whole for code, whole in zip(own, languages, strict=True)]
    kept = [p for p, code in zip(passages, languages, strict=True) if code in (ENGLISH, None)]
    # In a table with a language on each side, a cell's translation is not its column's name.
    dropped = {passage.text for passage in passages} - {passage.text for passage in kept}
    return [replace(p, column=None) if p.column in dropped else p for p in kept]


def _by_language(passage: Passage) -> Iterator[tuple[Passage, str | None]]:
    """The passage with its language; in parts, if a translation and its English share it."""
    language = _own_language(passage)
    if language in (ENGLISH, None) or len(ENGLISH_WORDS.findall(passage.text)) < 2:
        yield passage, language
        return
    gaps = [gap.span() for gap in _SENTENCE_GAP.finditer(passage.text)]
    spans = [(a[1], b[0]) for a, b in pairwise([(0, 0), *gaps, (len(passage.text), 0)])]

    def is_english(span: tuple[int, int]) -> bool:
        text = passage.text[span[0] : span[1]]
        return bool(ENGLISH_WORDS.search(text)) and language_of(text) in (ENGLISH, None)

    for english, group in groupby((span for span in spans if span[0] < span[1]), is_english):
        run = list(group)
        yield passage.part(run[0][0], run[-1][1]), ENGLISH if english else language


def _in_context(passages: list[Passage], own: list[str | None]) -> list[str | None]:
    """One list item does not make a page bilingual. On a page that is, short lines count too."""
    counts = Counter(own)
    own = [
        None if code != ENGLISH and counts[code] == 1 and _is_term_list(p) else code
        for p, code in zip(passages, own, strict=True)
    ]
    others = set(own) - {ENGLISH, None}
    if not others:
        return own
    return [code or _short_line_language(p, others) for p, code in zip(passages, own, strict=True)]


def _is_term_list(passage: Passage) -> bool:
    text = passage.text
    is_list = passage.depth or starts_item(text) or 3 * text.count(",") >= passage.words
    return bool(is_list) and _is_latin(text)


def _short_line_language(passage: Passage, others: set[str | None]) -> str | None:
    if passage.words < 4 or not passage.text.endswith("."):
        return None
    language = language_of(passage.text)
    if language in others:
        return language
    return ENGLISH if ENGLISH_WORDS.search(passage.text) else None


def _is_foreign_in_short_lines(passages: list[Passage], own: list[str | None]) -> bool:
    """Lines that are each too short to judge can be judged together."""
    sizes = _sizes(passages, own)
    english = sizes.pop(ENGLISH, 0)
    if english > _FEW_LINES:
        return False
    rest = [p.text for p, code in zip(passages, own, strict=True) if code is None]
    text = " ".join(line for line in rest if not ENGLISH_WORDS.search(line))
    is_most = len(text) + max(sizes.values(), default=0) > 3 * english
    is_long = text.count(" ") >= 2 * _SURE_WORDS
    return is_most and is_long and _language(text) not in (ENGLISH, None)


def _language(text: str) -> str | None:
    language = language_of(text)
    return None if language == _LATIN else language


def _is_latin(text: str) -> bool:
    return text.isascii() or sum(c > "\u024f" and c.isalpha() for c in text) < 0.3 * len(text)


def _own_language(passage: Passage) -> str | None:
    if passage.words < _SURE_WORDS and _is_latin(passage.text):
        return None
    return _language(passage.text)


def _sizes(passages: list[Passage], languages: list[str | None]) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for passage, language in zip(passages, languages, strict=True):
        if language:
            sizes[language] += len(passage.text) + 2 * len(_SYLLABLE.findall(passage.text))
    return sizes


def _in_section(section: list[Passage], own: list[str | None]) -> list[str | None]:
    """Short passages take their section's language, unless the section is itself bilingual."""
    sizes = _sizes(section, own)
    if not sizes:
        is_long = sum(passage.words for passage in section) >= 3 * _SURE_WORDS
        return [_language(" ".join(p.text for p in section)) if is_long else None] * len(own)
    usual, size = sizes.most_common(1)[0]
    if size < _SECTION_SHARE * sizes.total():
        return own
    return [
        # A list of brands or Latin terms is often mistaken, and a row must stay whole.
        usual if usual == ENGLISH and (p.depth or p.row) and _is_latin(p.text) else code or usual
        for p, code in zip(section, own, strict=True)
    ]


def _from_neighbours(passages: list[Passage], known: list[str | None]) -> list[str | None]:
    """A heading goes with what follows it, and other text with what it follows."""
    before, after = _carried(known), _carried(known[::-1])[::-1]
    return [
        (following or previous) if p.kind == "heading" or p.bold else (previous or following)
        for p, previous, following in zip(passages, before, after, strict=True)
    ]


def _carried(known: list[str | None]) -> list[str | None]:
    last = None
    return [last := language or last for language in known]
