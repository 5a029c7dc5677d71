"""Words an issue as a practice plus a subject: "Unneeded ... access" plus "contacts", say."""

from collections.abc import Callable, Iterator

from companion.core.review import Issue, OwnWords
from companion.reviews.language import is_everyday_phrase
from companion.reviews.models import ReviewScores
from companion.reviews.practices import GENERAL, TOPIC, Practice, load_practices
from companion.reviews.subjects import Subject, own_words

PRAISE_THEME = "Praise for privacy"

_ALSO_LIKELY = 0.5  # log-odds, for a practice after the best one
_BETTER_THAN_GENERAL = -1.0  # the same, where the best one says nothing specific
_MAX_PRACTICES = 3
_MAX_SUBJECTS = 4


class IssueWriter:
    def __init__(self, subjects_in: Callable[[str], list[Subject]]) -> None:
        self._practices = load_practices()
        self._subjects_in = subjects_in

    def issues(self, reading: ReviewScores, praise: bool) -> tuple[Issue, ...]:
        """At least one, for a review that is about privacy."""
        subjects: dict[str, list[Subject]] = {name: [] for name in self._chosen(reading, praise)}
        topics = []
        for phrase in reading.phrases:
            if phrase.is_topic:
                if not praise and (name := own_words(phrase.text)):
                    topics.append(Subject(name, None, usual=False))
            else:
                owner = max(subjects, key=phrase.practices.__getitem__)
                subjects[owner] += self._subjects_in(phrase.text)
        if topics:
            subjects[TOPIC] = topics[:1]
        issues = {
            issue.title: issue
            for name, found in subjects.items()
            for issue in _worded(self._practices[name], list(dict.fromkeys(found)), praise)
        }
        if len(issues) > 1:
            issues.pop(self._practices[GENERAL].title, None)
        return tuple(issues.values())

    def _chosen(self, reading: ReviewScores, praise: bool) -> list[str]:
        scores = reading.practices
        allowed = (name for name in scores if not praise or self._practices[name].praise)
        best, *rest = sorted(allowed, key=lambda name: -scores[name])[:_MAX_PRACTICES]
        needed = _BETTER_THAN_GENERAL if best == GENERAL else _ALSO_LIKELY
        chosen = [best, *(name for name in rest if scores[name] >= needed)]
        return list(dict.fromkeys(GENERAL if name == TOPIC else name for name in chosen))


def _worded(practice: Practice, subjects: list[Subject], praise: bool) -> Iterator[Issue]:
    title, about, *_ = (*practice.praise, "") if praise else (practice.title, practice.about or "")
    theme = PRAISE_THEME if praise else practice.theme
    if not (about and subjects):
        types = {*practice.types, *(subject.type for subject in subjects if subject.type)}
        yield Issue(title, theme, tuple(sorted(types)), praise)
        return
    for subject in subjects[:_MAX_SUBJECTS]:
        named, own = about.format(subject.name), None
        if not subject.usual:
            own = OwnWords(subject.name, named)
            # One reviewer's unknown word may be somebody's name. See themes.py for many reviewers'.
            if not is_everyday_phrase(subject.name):
                named = title
        yield Issue(named, theme, (subject.type,) if subject.type else (), praise, own)
