"""Hark's stages for one review: is it about privacy, its issues, its emotion and its quality."""

from collections.abc import Sequence

import msgspec

from companion.core.review import ReviewAssessment
from companion.files.paths import bundled
from companion.inference.encoder import shared_encoder
from companion.reviews.features import excerpt, normalised
from companion.reviews.gate import ReviewGate
from companion.reviews.issues import IssueWriter
from companion.reviews.language import is_unread
from companion.reviews.models import ImpressionReader, ReviewReader, ReviewScores, chance
from companion.reviews.practices import load_practices
from companion.reviews.subjects import SubjectNamer
from companion.reviews.tone import PLEASED

_HOSTILE = frozenset({"anger", "annoyance", "disappointment", "disgust"})
_SURE = 2.0  # log-odds
_SECOND_SHARE = 1 / 3  # of the final vote, for the heads over the shared encoder
_HOPELESS, _CLEAR = -1.0, 1.0  # log-odds of the first vote
_LIKELY_PRACTICE = 0.0
_JUST_UNDER = -0.1


class ReviewLabel(msgspec.Struct, frozen=True):
    privacy: bool
    score: float
    issues: tuple[str, ...]
    emotion: str
    quality: float
    praise: bool
    unread: bool = False  # it is in another language, so the other fields say nothing of it


class Vote(msgspec.Struct, frozen=True):
    """How the gate and the reader decide together. tools/reviews/calibrate.py chooses it."""

    gate_floor: float  # a review that the gate scores lower is not about privacy
    gate_share: float
    threshold: float

    def log_odds(self, gate: float, reader: float) -> float:
        """Above 0 for a review about privacy."""
        return self.gate_share * gate + (1 - self.gate_share) * reader - self.threshold

    def may_pass(self, gate: float, reading: ReviewScores) -> bool:
        """Whether a second opinion is worth its time. A close vote also needs a likely practice,
        or everyday complaints ("I see posts from strangers") would pass."""
        odds = self.log_odds(gate, reading.privacy)
        is_specific = max(reading.practices.values()) >= _LIKELY_PRACTICE
        return gate >= self.gate_floor and odds >= (_HOPELESS if is_specific else _CLEAR)


class ReviewLabeller:
    def __init__(self) -> None:
        encoder = shared_encoder()
        self._pool = encoder.pool
        self._gate = ReviewGate()
        self._reader = ReviewReader()
        self._impressions = ImpressionReader(encoder)
        self._writer = IssueWriter(SubjectNamer(encoder).subjects)
        self._vote = msgspec.json.decode(bundled("onnx/review_reader.json").read_bytes(), type=Vote)

    def label(self, texts: Sequence[str]) -> list[ReviewLabel]:
        """A label for every text, about privacy or not."""
        return list(self._pool.map(self._label, texts))

    def assess_privacy_reviews(self, texts: Sequence[str]) -> dict[int, ReviewAssessment]:
        """Only the reviews about privacy, by position. Much quicker than `label`."""
        passed = {
            at: part
            for at, (text, part) in enumerate(zip(texts, map(self._excerpt, texts), strict=True))
            if self._gate.log_odds(part) >= self._vote.gate_floor and not is_unread(text)
        }
        assessed = self._pool.map(self._assess_if_privacy, passed.values())
        return {at: found for at, found in zip(passed, assessed, strict=True) if found}

    def _excerpt(self, text: str) -> str:
        return excerpt(normalised(text), self._gate.log_odds)

    def _label(self, text: str) -> ReviewLabel:
        if is_unread(text):
            return ReviewLabel(False, 0.0, (), "neutral", 0.0, False, unread=True)
        part = self._excerpt(text)
        found = self._assess(part, self._reader.read(part), self._gate.log_odds(part))
        titles = tuple(issue.title for issue in found.issues)
        praise = any(issue.praise for issue in found.issues)
        return ReviewLabel(bool(titles), found.score, titles, found.emotion, found.quality, praise)

    def _assess_if_privacy(self, part: str) -> ReviewAssessment | None:
        reading, gate = self._reader.read(part), self._gate.log_odds(part)
        found = self._assess(part, reading, gate) if self._vote.may_pass(gate, reading) else None
        return found if found and found.issues else None

    def _assess(self, part: str, reading: ReviewScores, gate: float) -> ReviewAssessment:
        second_odds, emotions = self._impressions.read(part)
        first_odds = self._vote.log_odds(gate, reading.privacy)
        odds = (1 - _SECOND_SHARE) * first_odds + _SECOND_SHARE * second_odds
        best = load_practices()[max(reading.practices, key=reading.practices.__getitem__)]
        if not self._vote.may_pass(gate, reading) or (best.everyday and odds < _SURE):
            odds = min(odds, _JUST_UNDER)
        praise = reading.praise > (_SURE if emotions[0] in _HOSTILE else 0)
        issues = self._writer.issues(reading, praise) if odds >= 0 else ()
        if issues and not praise:  # the emotion head believes "love being tracked"
            emotions = [emotion for emotion in emotions if emotion not in PLEASED]
        quality = round(chance(reading.clear), 3)
        return ReviewAssessment(round(chance(odds), 6), emotions[0], quality, issues)
