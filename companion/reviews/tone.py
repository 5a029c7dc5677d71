"""Whether a review's stars and emotion bear out what the models made of its words."""

import msgspec

from companion.core.review import Issue, PrivacyReview, ReviewAssessment

DOUBTFUL_PRAISE = Issue("Praise with one or two stars", "Sarcasm or mixed feelings")

PLEASED = frozenset(
    [
        "admiration",
        "amusement",
        "approval",
        "excitement",
        "gratitude",
        "joy",
        "love",
        "optimism",
        "pride",
        "relief",
    ]
)
_DISPLEASED = frozenset(
    [
        "anger",
        "annoyance",
        "disappointment",
        "disapproval",
        "disgust",
        "embarrassment",
        "fear",
        "grief",
        "nervousness",
        "sadness",
    ]
)
_ASKING = frozenset(("confusion", "curiosity", "desire"))
_LOW_RATINGS = (1, 2)


def with_rating(assessment: ReviewAssessment, rating: int | None) -> ReviewAssessment:
    """Praise at one or two stars is not counted as praise. A concern counts at any rating."""
    if rating not in _LOW_RATINGS or not any(issue.praise for issue in assessment.issues):
        return assessment
    concerns = tuple(issue for issue in assessment.issues if not issue.praise)
    return msgspec.structs.replace(assessment, issues=concerns or (DOUBTFUL_PRAISE,))


def tone_fit(review: PrivacyReview, *, praise: bool) -> float:
    """How well it would stand as a quote of praise or of concern, from 0 for not at all to 1."""
    rating, emotion = review.rating, review.assessment.emotion
    if praise:
        if rating in _LOW_RATINGS or (emotion in _DISPLEASED and rating != 5):
            return 0
        return 0.5 if rating == 3 or emotion in _DISPLEASED else 1
    if rating == 5:
        return 0.5 if emotion in _DISPLEASED | _ASKING else 0
    if emotion in PLEASED:  # at a low rating it is sarcasm, which makes a poor example
        return 0 if rating == 4 else 0.5
    return 0.75 if rating == 4 else 1
