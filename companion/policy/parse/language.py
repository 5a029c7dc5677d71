"""Keeping the English part of a page."""

from collections import Counter

from companion.core.language import ENGLISH, language_of
from companion.policy.parse.passage import Passage, sections
from companion.policy.parse.refusal import Refusal

_SURE_WORDS = 8  # fewer words in the Latin alphabet may be names or jargon
_SECTION_SHARE = 0.8
_STRAY_SHARE = 0.05
_WHOLE_POLICY = 8000  # characters of English that no page holds as mere banners and notices


def english_part(passages: list[Passage]) -> list[Passage]:
    """Refuses a page whose English is too little to be the policy or its translation."""
    own = [_own_language(passage) for passage in passages]
    languages: list[str | None] = []
    for section in sections(passages):
        start = len(languages)
        languages += _in_section(section, own[start : start + len(section)])
    languages = _from_neighbours(passages, languages)

    sizes = _sizes(passages, languages)
    english = sizes.pop(ENGLISH, 0)
    other = max(sizes.values(), default=0)  # one language, as a page may hold many translations
    if other > 30 and english < min(other / 3, max(_WHOLE_POLICY, other / 10)):
        raise Refusal("is not in English", "Look for an English version, and give that.")
    if other < _STRAY_SHARE * english:  # an address or a quotation takes no neighbours with it
        languages = [code and whole for code, whole in zip(own, languages, strict=True)]
    return [p for p, code in zip(passages, languages, strict=True) if code in (ENGLISH, None)]


def _is_latin(text: str) -> bool:
    return text.isascii() or sum(c > "\u024f" and c.isalpha() for c in text) < 0.3 * len(text)


def _own_language(passage: Passage) -> str | None:
    if passage.words < _SURE_WORDS and _is_latin(passage.text):
        return None
    return language_of(passage.text)


def _sizes(passages: list[Passage], languages: list[str | None]) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for passage, language in zip(passages, languages, strict=True):
        if language:
            sizes[language] += len(passage.text)
    return sizes


def _in_section(section: list[Passage], own: list[str | None]) -> list[str | None]:
    """Short passages take their section's language, unless the section is itself bilingual."""
    sizes = _sizes(section, own)
    if not sizes:
        is_long = sum(passage.words for passage in section) >= 3 * _SURE_WORDS
        return [language_of(" ".join(p.text for p in section)) if is_long else None] * len(own)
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
