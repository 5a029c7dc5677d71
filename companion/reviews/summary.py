"""From privacy reviews to themes, their issues and quotes, a trend, and what has risen."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from companion.core.note import Phrase
from companion.core.policy import Fact
from companion.core.review import Issue, PrivacyReview, ReviewCount
from companion.core.review_summary import (
    EVERYTHING,
    Change,
    Comparison,
    FactSummary,
    IssueSummary,
    PolicyAnswer,
    ReviewQuote,
    ReviewSummary,
    Rise,
    Scope,
    Theme,
    summarise_types,
)
from companion.reviews.facts import facts_of
from companion.reviews.quotes import choose_quotes
from companion.reviews.trends.rises import risen
from companion.reviews.trends.selection import Contrast, Selection
from companion.reviews.trends.timeline import Timeline

PolicyAnswers = Callable[[Fact], Phrase | None]  # None where no policy is stored


class _Topic(NamedTuple):
    """A theme, or with a `stem` one of its issues."""

    praise: bool
    theme: str
    stem: str = ""


class _Group(NamedTuple):
    reviews: list[PrivacyReview]
    issues: list[Issue]

    @property
    def title(self) -> str:
        return Counter(issue.title for issue in self.issues).most_common(1)[0][0]


def summarise(
    package: str,
    reviews: Sequence[PrivacyReview],
    counts: Sequence[ReviewCount],
    quotes: int,
    scope: Scope = EVERYTHING,
    policy: PolicyAnswers = lambda _: None,
) -> ReviewSummary:
    """`reviews` and `counts` are all that are stored, as the scope is compared with the rest."""
    selection = Selection(counts, scope)
    chosen = list(filter(selection.holds, reviews))
    counted = list(filter(selection.holds, counts))
    days = [count.day for count in counted if count.day]
    timeline, groups = Timeline(counted), _grouped(chosen)
    comparison = _comparison(selection, reviews, groups, quotes)
    concerns = _with_stance(chosen, praise=False)
    return ReviewSummary(
        package=package,
        scope=scope,
        quotes_wanted=quotes,
        reviews=sum(count.reviews for count in counted),
        unread=sum(count.unread for count in counted),
        undated=sum(count.reviews for count in counted if count.day is None),
        left_out=sum(count.reviews for count in counts if selection.cannot_place(count)),
        outlying=timeline.outlying,
        outlying_concerns=sum(bool(one.day) and not timeline.spans(one) for one in concerns),
        concerns=len(concerns),
        praise=len(_with_stance(chosen, praise=True)),
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        period=timeline.period,
        trend=timeline.trend(concerns),
        comparison=comparison,
        facts=_facts(chosen, quotes, policy),
        types=summarise_types(chosen),
        themes=tuple(_themes(groups, timeline, comparison, quotes, policy)),
    )


def _with_stance(reviews: Iterable[PrivacyReview], *, praise: bool) -> list[PrivacyReview]:
    return [one for one in reviews if any(each.praise == praise for each in one.assessment.issues)]


def _grouped(reviews: Iterable[PrivacyReview]) -> dict[_Topic, _Group]:
    groups: dict[_Topic, _Group] = defaultdict(lambda: _Group([], []))
    for review in reviews:
        topics = {
            _Topic(issue.praise, issue.theme, stem): issue
            for issue in review.assessment.issues
            for stem in ("", _stem(issue.title))
        }
        for topic, issue in topics.items():
            groups[topic].reviews.append(review)
            groups[topic].issues.append(issue)
    return dict(groups)


def _stem(title: str) -> str:
    """Subjects in reviewers' own words vary: "play list", "playlist" and "playlists" are one."""
    return "".join(word.removesuffix("s") for word in title.split())


def _themes(
    groups: dict[_Topic, _Group],
    timeline: Timeline,
    comparison: Comparison | None,
    quotes: int,
    policy: PolicyAnswers,
) -> Iterator[Theme]:
    changes = {(one.theme, one.issue): one.change for one in comparison.rises} if comparison else {}
    issues: dict[_Topic, list[IssueSummary]] = defaultdict(list)
    for topic, group in groups.items():
        if topic.stem:
            facts = dict.fromkeys(fact for issue in group.issues for fact in facts_of(issue))
            summary = IssueSummary(
                issue=group.title,
                types=tuple(sorted({kind for issue in group.issues for kind in issue.types})),
                count=len(group.reviews),
                quotes=_quotes(group.reviews, quotes, praise=topic.praise),
                change=None if topic.praise else changes.get((topic.theme, group.title)),
                facts=tuple(
                    _answer(fact, policy(fact)) for fact in facts if _is_comparable(fact, policy)
                ),
            )
            issues[topic._replace(stem="")].append(summary)
    for topic in sorted(issues, key=lambda one: (one.praise, -len(groups[one].reviews), one)):
        yield Theme(
            theme=topic.theme,
            count=len(groups[topic].reviews),
            praise=topic.praise,
            issues=tuple(sorted(issues[topic], key=lambda one: (-one.count, one.issue))),
            trend=timeline.trend(groups[topic].reviews),
            change=None if topic.praise else changes.get((topic.theme, None)),
        )


def _quotes(
    reviews: Iterable[PrivacyReview], count: int, *, praise: bool = False
) -> tuple[ReviewQuote, ...]:
    return tuple(
        ReviewQuote(one.text, one.assessment.emotion, one.rating, one.day, one.version)
        for one in choose_quotes(reviews, count, praise=praise)
    )


def _is_comparable(fact: Fact, policy: PolicyAnswers) -> bool:
    """Silence on a fact is worth showing, except that few policies claim to collect nothing."""
    return fact is not Fact.COLLECTS_NOTHING or bool((answer := policy(fact)) and answer.quote)


def _answer(fact: Fact, phrase: Phrase | None) -> PolicyAnswer:
    if phrase is None:
        return PolicyAnswer(fact, None, None)
    return PolicyAnswer(fact, phrase.text, phrase.quote.text if phrase.quote else None)


def _facts(
    reviews: Iterable[PrivacyReview], quotes: int, policy: PolicyAnswers
) -> tuple[FactSummary, ...]:
    said: dict[tuple[Fact, bool], list[PrivacyReview]] = defaultdict(list)
    for review in reviews:
        issues = review.assessment.issues
        for key in {(fact, issue.praise) for issue in issues for fact in facts_of(issue)}:
            said[key].append(review)
    summaries = []
    for fact in Fact:
        concerns, praise = said[fact, False], said[fact, True]
        if (concerns or praise) and _is_comparable(fact, policy):
            best = _quotes(concerns or praise, min(quotes, 1), praise=not concerns)
            summaries.append(FactSummary(fact, len(concerns), len(praise), best, policy(fact)))
    return tuple(sorted(summaries, key=lambda one: (-one.concerns, -one.praise)))


def _comparison(
    selection: Selection, reviews: Sequence[PrivacyReview], shown: dict[_Topic, _Group], quotes: int
) -> Comparison | None:
    """The first that finds a rise, or else the first."""
    contrasts = list(selection.contrasts())
    groups = {topic: group for topic, group in _grouped(reviews).items() if not topic.praise}
    found = [
        Comparison(one.now, one.before, tuple(_rises(one, len(contrasts), groups, shown, quotes)))
        for one in contrasts
    ]
    return max(found, key=lambda comparison: bool(comparison.rises), default=None)


def _rises(
    contrast: Contrast,
    comparisons: int,
    groups: dict[_Topic, _Group],
    shown: dict[_Topic, _Group],
    quotes: int,
) -> Iterator[Rise]:
    counts = {
        topic: (sum(map(contrast.is_now, its)), sum(map(contrast.is_before, its)))
        for topic, (its, _) in groups.items()
    }
    topics = risen(counts, (contrast.now.reviews, contrast.before.reviews), comparisons)
    explained = {topic.theme for topic in topics if topic.stem}
    for topic in topics:
        if topic.stem or topic.theme not in explained:
            its = groups[topic].reviews
            is_new = not any(map(contrast.is_older, its))
            yield Rise(
                theme=topic.theme,
                issue=shown[topic].title if topic.stem else None,
                change=Change(
                    "new" if is_new else "rising", *counts[topic], contrast.now, contrast.before
                ),
                quotes=_quotes(filter(contrast.is_now, its), min(quotes, 1)),
            )
