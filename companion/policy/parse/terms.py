"""Leaving out terms of service that share a page with the policy."""

from itertools import takewhile

from companion.policy.parse import phrases
from companion.policy.parse.passage import Passage, sections
from companion.policy.parse.refusal import FIND_IT, Refusal

_MAX_TITLE_WORDS = 10
_MIN_RULES = 4  # to call a page terms when no title does

_Section = list[Passage]


def without_terms(passages: list[Passage], page_title: str | None) -> list[Passage]:
    """A section that says what is done with data stays, under whatever title it stands."""
    parts = list(sections(passages, also_at=_is_document_title))
    kept: list[Passage] = []
    index = 0
    opens_with_terms = _opens_as_terms(passages)
    while index < len(parts):
        is_titled = _is_terms_title(parts[index][0])
        if index == 0 and not _is_policy_title(parts[0][0]):
            is_titled |= opens_with_terms or _is_terms_title(Passage(page_title or ""))
        end = _end_of_terms(parts, index) if is_titled else index
        if end > index:
            opens_with_terms |= not _statements(kept)
            kept += [p for part in parts[index:end] if _is_about_practices(part) for p in part]
        else:
            kept += parts[index]
        index = max(end, index + 1)
    is_named_policy = any(map(_is_policy_title, [Passage(page_title or ""), *kept[:3]]))
    is_untitled_terms = not is_named_policy and _reads_as_terms(kept, at_least=_MIN_RULES)
    if (opens_with_terms or is_untitled_terms) and not _holds_a_policy(passages, kept):
        raise Refusal("is terms of service, not a privacy policy", FIND_IT)
    return kept


def _opens_as_terms(passages: list[Passage]) -> bool:
    opening = takewhile(lambda passage: not _is_policy_title(passage), passages[:3])
    return any(phrases.TERMS_OPENINGS.search(passage.text[:200]) for passage in opening)


def _reads_as_terms(passages: list[Passage], at_least: int = 1) -> bool:
    """Whether the text lays down rules, and hardly speaks of data."""
    rules = _rules(passages)
    if rules < at_least or rules <= 4 * (_statements(passages) + _own_mentions(passages)):
        return False
    return rules > sum(len(phrases.PRACTICE_WORDS.findall(p.text)) for p in passages)


def _holds_a_policy(passages: list[Passage], kept: list[Passage]) -> bool:
    """Long terms have a remark or two on data, which do not make them a policy."""
    if any(passage.level == 1 and _is_policy_title(passage) for passage in kept):
        return True
    is_sliver = sum(p.words for p in passages) > 10 * sum(p.words for p in kept)
    return _direct_statements(kept) >= (3 if is_sliver else 1) and not _reads_as_terms(kept)


def _may_be_title(passage: Passage) -> bool:
    is_plain = not (passage.row or passage.depth or passage.linked > 0.5)
    return passage.words <= _MAX_TITLE_WORDS and (passage.kind == "heading" or is_plain)


def _is_terms_title(passage: Passage) -> bool:
    if not (_may_be_title(passage) and phrases.TERMS_TITLES.search(passage.text)):
        return False
    return not any(p.search(passage.text) for p in (phrases.POLICY_TITLES, phrases.POLICY_CLAUSES))


def _is_policy_title(passage: Passage) -> bool:
    is_title = _may_be_title(passage) and not passage.text.endswith(".")
    return is_title and bool(phrases.POLICY_TITLES.search(passage.text))


def _is_document_title(passage: Passage) -> bool:
    return _is_terms_title(passage) or _is_policy_title(passage)


def _statements(passages: list[Passage]) -> int:
    return sum(len(phrases.DATA_STATEMENTS.findall(passage.text)) for passage in passages)


def _direct_statements(passages: list[Passage]) -> int:
    """Leaves out "We process data as our Privacy Policy describes"."""
    sentences = (sentence for passage in passages for sentence in passage.text.split(". "))
    return _statements([Passage(s) for s in sentences if not phrases.POLICY_REFERENCES.search(s)])


def _own_mentions(passages: list[Passage]) -> int:
    return sum(len(phrases.THIS_POLICY.findall(passage.text)) for passage in passages)


def _rules(passages: list[Passage]) -> int:
    return sum(len(phrases.TERMS_WORDS.findall(p.text)) for p in passages if not _is_terms_title(p))


def _is_about_practices(section: _Section) -> bool:
    if _is_policy_title(section[0]) and not _refers_elsewhere(section):
        return True
    return _statements(section) + _own_mentions(section) > _rules(section)


def _end_of_terms(parts: list[_Section], start: int) -> int:
    """The index after the last section of the terms; `start` if they are only mentioned."""
    level = parts[start][0].level
    end, is_nested, follows_practices = start + 1, True, False
    for index in range(start + 1, len(parts)):
        part, title = parts[index], parts[index][0]
        is_nested &= 0 < level < title.level
        is_practices = _is_about_practices(part)
        is_clause = title.text[0].isdigit() and end > start + 1  # "7. Privacy"
        opens_policy = is_practices and _is_policy_title(title) and not is_clause
        if opens_policy or _is_terms_title(title):
            break
        if is_practices and not is_nested and (follows_practices or end == start + 1):
            break
        if is_nested or (_rules(part) and not is_practices):
            end = index + 1
        follows_practices = is_practices
    terms = [passage for part in parts[start:end] for passage in part]
    return end if _rules(terms) > max(1, _statements(terms)) else start


def _refers_elsewhere(section: _Section) -> bool:
    """True of a clause of the terms that only says "see our Privacy Policy"."""
    text = " ".join(passage.text for passage in section[1:])
    return (
        len(text) < 800
        and bool(phrases.POLICY_REFERENCES.search(text))
        and not _direct_statements(section)
    )
