"""Words an issue as a practice plus a subject: "Unneeded ... access" plus "contacts", say."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from companion.core.review import Issue
from companion.files.rules import Rules, load_rules
from companion.reviews.models import ReviewScores
from companion.reviews.subjects import Subject, phrase_at, usual_subject_names, usual_subjects

PRAISE_THEME = "Praise for privacy"

_FALLBACK = "general"
_SURE = 0.9  # a practice scored this high needs no cue word
_LIKELY = 0.15  # for the best practice
_ALSO_LIKELY = 0.4  # for further ones
_MAX_PRACTICES = 3
_MAX_SUBJECTS = 4
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\.{2,}|\s(?:but|because|although|however|so that)\s")
# "Great app, but please add..." and "thanks for invading our privacy" only sound like praise.
_NO_PRAISE = re.compile(
    r"\b(?:wish|hope|please|should|would (?:be|like|love)|(?:just|i) want|needs? more"
    r"|hate|worst|invading|violating|(?:no|zero) privacy(?! (?:issue|concern|problem|worr)))\b|👎"
)
_PRIVACY_WORD = re.compile(
    r"priv[ae]c|\bdata|\binfo|permi[st]+ion|intrus|invas|consent|identit|secur|anonym|confiden"
    r"|who can see|\bhid(?:e|ing) (?:my|our) [^.]{1,40} from\b|access to (?:my|your|our)\b"
)
_LIST_JOINT = re.compile(r"(?:[\s,/&]|\b(?:and|or|my|your|our|the|even)\b)*")


class Practice(Rules, frozen=True):
    """An entry of practices.yaml, which explains the fields."""

    theme: str
    title: str
    cue: str
    about: str | None = None
    praise: tuple[str, ...] = ()
    subject_cue: str | None = None
    object: str | None = None
    reach: int = 100
    before: bool = True
    never_about: tuple[str, ...] = ()
    everyday: bool = False

    def __post_init__(self) -> None:
        if unknown := set(self.never_about) - usual_subject_names():
            raise ValueError(f"subjects.yaml has no {unknown}")


def load_practices() -> dict[str, Practice]:
    return load_rules(Path(__file__).with_name("practices.yaml"), dict[str, Practice])


class IssueWriter:
    def __init__(self, names_personal_data: Callable[[str], bool]) -> None:
        self._practices = load_practices()
        self._names_personal_data = names_personal_data

    def issues(self, text: str, reading: ReviewScores, sure: bool) -> tuple[Issue, ...]:
        """For a normalised review that scores as one on privacy. None where its words name no
        practice and no data: such a review only sounds like the complaints of another app.
        Unless the models are `sure` of the review, everyday words are not enough."""
        sure = sure or bool(_PRIVACY_WORD.search(text))
        praise = reading.praise > 0.5 and not _NO_PRAISE.search(text)
        sentences = _SENTENCE_END.split(text)
        issues = []
        for practice in self._chosen(text, reading, praise, sure):
            titles = practice.praise if praise else (practice.title, practice.about or "")
            title, about, *_ = (*titles, "")
            theme = PRAISE_THEME if praise else practice.theme
            found = [one for sentence in sentences for one in self._subjects(sentence, practice)]
            types = {subject.name: (subject.type,) if subject.type else () for subject in found}
            if about and types:
                named = list(types)[:_MAX_SUBJECTS]
                issues += [Issue(about.format(name), theme, types[name], praise) for name in named]
            else:
                kinds = sorted({kind for listed in types.values() for kind in listed})
                issues.append(Issue(title, theme, tuple(kinds), praise))
        return tuple(issues)

    def _chosen(self, text: str, reading: ReviewScores, praise: bool, sure: bool) -> list[Practice]:
        chosen: list[Practice] = []
        for name, score in sorted(reading.practices.items(), key=lambda pair: -pair[1]):
            practice = self._practices[name]
            if name == _FALLBACK or (praise and not practice.praise):
                continue
            if practice.everyday and not sure:
                continue
            needed = _ALSO_LIKELY if chosen else _LIKELY
            if (sure and score >= _SURE) or (score >= needed and re.search(practice.cue, text)):
                chosen.append(practice)
        general = self._practices[_FALLBACK]
        if sure and not chosen and re.search(general.cue, text):
            return [general]
        return chosen[:_MAX_PRACTICES]

    def _subjects(self, sentence: str, practice: Practice) -> Iterator[Subject]:
        cues = list(re.finditer(rf"(?:{practice.subject_cue or practice.cue})\w*", sentence))
        if not cues or not practice.about:
            return
        usual = list(usual_subjects(sentence))
        last = None
        for subject in usual:
            in_list = last and _LIST_JOINT.fullmatch(sentence, last.end, subject.start)
            if in_list or any(_tied(sentence, cue, subject, practice) for cue in cues):
                last = subject
                if subject.name not in practice.never_about:
                    yield subject
        for phrase in new_phrases(sentence, practice):
            known = any(one.start < phrase.end and phrase.start < one.end for one in usual)
            if not known and self._names_personal_data(phrase.name):
                yield phrase


def new_phrases(sentence: str, practice: Practice) -> Iterator[Subject]:
    if practice.object:
        for lead in re.finditer(rf"\b(?:{practice.object})\b", sentence):
            if phrase := phrase_at(sentence, lead.end()):
                yield phrase


def _tied(sentence: str, cue: re.Match[str], subject: Subject, practice: Practice) -> bool:
    if subject.start >= cue.end():
        return len(sentence[cue.end() : subject.start].split()) <= practice.reach
    if subject.end > cue.start():
        return True
    # "Location access" always ties; "my photos were leaked" only where the passive is usual.
    between = len(sentence[subject.end : cue.start()].split())
    return between <= (2 if practice.before else 0)
