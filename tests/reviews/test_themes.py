from companion.core.review import Issue, OwnWords, PrivacyReview, ReviewAssessment
from companion.reviews.themes import with_emerged_themes


def review(phrase, title=None):
    own = OwnWords(phrase, f"Leak of {phrase}")
    issue = Issue(title or own.title, "Leaks and security", own_words=own)
    return PrivacyReview(phrase, 1, None, ReviewAssessment(0.9, "anger", 0.5, (issue,)))


def placed(*reviews):
    issues = (one.assessment.issues[0] for one in with_emerged_themes(reviews))
    return [(issue.title, issue.theme) for issue in issues]


def test_phrases_with_a_word_in_common_make_a_theme_and_keep_their_titles():
    phrases = ["doorbell footage", "doorbell clips", "doorbell footage", "chess rating"]
    assert placed(*map(review, phrases)) == [
        ("Leak of doorbell footage", "Doorbell footage"),
        ("Leak of doorbell clips", "Doorbell footage"),
        ("Leak of doorbell footage", "Doorbell footage"),
        ("Leak of chess rating", "Leaks and security"),
    ]


def test_a_word_for_the_form_of_data_joins_nothing():
    found = placed(*map(review, ["ride history", "loan history", "parking history"]))
    assert {theme for _, theme in found} == {"Leaks and security"}


def test_an_unknown_word_is_shown_once_three_reviewers_use_it():
    unknown = review("zorbcam", title="Data leak")
    assert set(placed(*[unknown] * 2)) == {("Data leak", "Leaks and security")}
    assert set(placed(*[unknown] * 3)) == {("Leak of zorbcam", "Zorbcam")}
