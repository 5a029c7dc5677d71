"""Hark's stages for one review: is it about privacy, its issues, its emotion and its quality."""

from collections.abc import Sequence

import msgspec

from companion.core.language import is_foreign
from companion.core.review import ReviewAssessment
from companion.reviews.features import normalised
from companion.reviews.issues import IssueWriter
from companion.reviews.models import ReviewGate, ReviewNetwork, chance

_NEVER = -12.0
_JUST_UNDER = -0.1
_SURE = 2.0  # log-odds


class ReviewLabel(msgspec.Struct, frozen=True):
    privacy: bool
    score: float
    issues: tuple[str, ...]
    emotion: str
    quality: float
    praise: bool


class ReviewLabeller:
    def __init__(self) -> None:
        self._gate = ReviewGate()
        self._network = ReviewNetwork()
        self._writer = IssueWriter(self._network.names_personal_data)

    def label(self, texts: Sequence[str]) -> list[ReviewLabel]:
        """A label for every text, about privacy or not."""
        return [
            ReviewLabel(
                bool(found.issues),
                found.score,
                tuple(issue.title for issue in found.issues),
                found.emotion,
                found.quality,
                any(issue.praise for issue in found.issues),
            )
            for found in self._network.encoder.pool.map(self._assess, map(normalised, texts))
        ]

    def assess_privacy_reviews(self, texts: Sequence[str]) -> dict[int, ReviewAssessment]:
        """Only the reviews about privacy, by position. Much quicker than `label`."""
        clean = enumerate(map(normalised, texts))
        passed = {at: text for at, text in clean if self._gate_odds(text) >= self._gate.floor}
        assessed = self._network.encoder.pool.map(self._assess, passed.values())
        return {at: found for at, found in zip(passed, assessed, strict=True) if found.issues}

    def _gate_odds(self, text: str) -> float:
        # The models know English only, and a stray English word is not enough to go on.
        return _NEVER if is_foreign(text) else self._gate.log_odds(text)

    def _assess(self, text: str) -> ReviewAssessment:
        reading, gate = self._network.read(text), self._gate_odds(text)
        odds = self._network.privacy_odds(reading, gate)
        passes = odds >= 0 and gate >= self._gate.floor
        issues = self._writer.issues(text, reading, odds >= _SURE) if passes else ()
        if not issues:
            odds = min(odds, _JUST_UNDER)
        return ReviewAssessment(
            round(chance(odds), 6), reading.emotion, round(reading.quality, 3), issues
        )
