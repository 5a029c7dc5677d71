"""Leaving out terms of service that share a page with the policy."""

from companion.policy.parse import phrases
from companion.policy.parse.passage import Passage, sections
from companion.policy.parse.refusal import FIND_IT, Refusal

_MAX_TITLE_WORDS = 10

_Section = list[Passage]


def without_terms(passages: list[Passage], page_title: str | None) -> list[Passage]:
    """A section that says what is done with data stays, under whatever title it stands."""
    parts = list(sections(passages, also_at=_is_document_title))
    kept: list[Passage] = []
    index = 0
    opens_with_terms = False
    while index < len(parts):
        is_titled = _is_terms_title(parts[index][0])
        if index == 0 and not _is_policy_title(parts[0][0]):
            is_titled |= _is_terms_title(Passage(page_title or ""))
        end = _end_of_terms(parts, index) if is_titled else index
        if end > index:
            opens_with_terms |= not _statements(kept)
            kept += [p for part in parts[index:end] if _is_about_practices(part) for p in part]
        else:
            kept += parts[index]
        index = max(end, index + 1)
    opens_with_terms |= any(phrases.TERMS_OPENINGS.search(p.text[:200]) for p in passages[:3])
    if opens_with_terms and not _holds_a_policy(passages, kept):
        raise Refusal("is terms of service, not a privacy policy", FIND_IT)
    return kept


def _holds_a_policy(passages: list[Passage], kept: list[Passage]) -> bool:
    """Long terms have a remark or two on data, which do not make them a policy."""
    titles = [passage for passage in kept if _is_policy_title(passage)]
    if any(title.level == 1 for title in titles):
        return True
    is_sliver = sum(p.words for p in passages) > 10 * sum(p.words for p in kept)
    is_still_terms = all(title.text[0].isdigit() for title in titles) and (
        _rules(kept) > 5 * _statements(kept)
    )
    return _statements(kept) >= (3 if is_sliver else 1) and not is_still_terms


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


def _rules(passages: list[Passage]) -> int:
    return sum(len(phrases.TERMS_WORDS.findall(p.text)) for p in passages if not _is_terms_title(p))


def _is_about_practices(section: _Section) -> bool:
    if _is_policy_title(section[0]) and not _refers_elsewhere(section):
        return True
    own_mentions = sum(len(phrases.THIS_POLICY.findall(passage.text)) for passage in section)
    return _statements(section) + own_mentions > _rules(section)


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
        and not _statements(section)
    )
