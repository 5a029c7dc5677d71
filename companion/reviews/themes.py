"""Themes that no list foresaw: clusters of the phrases that an app's reviewers keep using."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from companion.core.review import Issue, PrivacyReview
from companion.reviews.language import is_everyday_phrase
from companion.reviews.subjects import stems

_MIN_REVIEWS = 3
_MIN_SHARE = 0.01  # of the app's privacy reviews
# "Ride history" and "order history" are two matters, so these words join no phrases.
_FORM_WORDS = frozenset(
    {"activity", "check", "history", "list", "log", "mode", "new", "number", "record", "recording"}
    | {"score", "smart", "statu", "auto", "live", "id", "habit", "time"}
)


def with_emerged_themes(reviews: Iterable[PrivacyReview]) -> list[PrivacyReview]:
    """Give it all of an app's reviews, before narrowing them, so that every period has the same
    themes. Only issues in reviewers' own words can move."""
    listed = list(reviews)
    phrases_by_review = [
        {issue.own_words.phrase for issue in review.assessment.issues if issue.own_words}
        for review in listed
    ]
    uses = Counter(phrase for phrases in phrases_by_review for phrase in phrases)
    clusters = _clusters(uses)
    sizes = Counter(
        name for phrases in phrases_by_review for name in {clusters[one] for one in phrases}
    )
    needed = max(_MIN_REVIEWS, _MIN_SHARE * len(listed))

    def placed(issue: Issue) -> Issue:
        if not (own := issue.own_words):
            return issue
        # Words that several reviewers chose are no one person's details.
        if uses[own.phrase] >= _MIN_REVIEWS:
            issue = replace(issue, title=own.title)
        name = clusters[own.phrase]
        if issue.praise or sizes[name] < needed or not _can_name(name, uses):
            return issue
        return replace(issue, theme=name.capitalize())

    return [
        replace(one, assessment=replace(one.assessment, issues=tuple(map(placed, issues))))
        if phrases and (issues := one.assessment.issues)
        else one
        for one, phrases in zip(listed, phrases_by_review, strict=True)
    ]


def _can_name(phrase: str, uses: Counter[str]) -> bool:
    return uses[phrase] >= _MIN_REVIEWS or is_everyday_phrase(phrase)


def _clusters(uses: Counter[str]) -> dict[str, str]:
    """Each phrase's cluster, named by its commonest phrase. A phrase joins those that share its
    commonest word: "doorbell footage" and "doorbell clips"."""
    words = {phrase: set(stems(phrase)) - _FORM_WORDS or {phrase} for phrase in uses}
    word_uses: Counter[str] = Counter()
    for phrase, count in uses.items():
        word_uses.update(dict.fromkeys(words[phrase], count))
    members = defaultdict(list)
    for phrase in sorted(uses):
        members[max(sorted(words[phrase]), key=word_uses.__getitem__)].append(phrase)
    return {one: max(group, key=uses.__getitem__) for group in members.values() for one in group}
