import pytest

from companion.core.datatypes import DataType
from companion.reviews.labeller import ReviewLabeller

CHATTER = "The recipes are tasty and the shopping list is handy. " * 30
ORDINARY = [
    "Best messaging app ever!",
    "Uses far too much mobile data when streaming.",
    "The map shows the wrong location for my street.",
    "Это приложение следит за мной, privacy",
    "👍👍",
    "",
]
ISSUES = {
    "Why would a ruler app need access to my contacts?": "Unneeded contacts access",
    "I can't find any way to delete my account.": "Account deletion",
    "This company sells your personal data to anyone who pays.": "Data selling",
    "Please let me hide my chess rating from other players.": "Hiding chess rating",
    f"{CHATTER} But why does it need to access my microphone?": "Unneeded microphone access",
}


@pytest.fixture(scope="module")
def labeller():
    return ReviewLabeller()


def test_ordinary_reviews_are_not_flagged(labeller):
    assert [(one.privacy, one.issues) for one in labeller.label(ORDINARY)] == [(False, ())] * 6


@pytest.mark.parametrize(("text", "issue"), ISSUES.items(), ids=ISSUES.values())
def test_issues(labeller, text, issue):
    (label,) = labeller.label([text])
    assert (label.privacy, label.issues, label.praise) == (True, (issue,), False)


def test_another_language_is_unread_and_not_merely_unflagged(labeller):
    labels = labeller.label(["Vende mis datos", "Reine Spyware", "Nice colours"])
    assert [(one.unread, one.privacy) for one in labels] == [(True, False)] * 2 + [(False, False)]


def test_praise_is_no_complaint(labeller):
    found = labeller.assess_privacy_reviews(
        ["Lovely weather app, and it never tracks my location. Thank you!"]
    )
    (issue,) = found[0].issues
    assert (issue.praise, issue.types) == (True, (DataType.LOCATION,))
    assert found[0].emotion in ("gratitude", "admiration")


@pytest.mark.parametrize(
    "text", ["great, love being tracked", "Thank you so much for selling my data!", "no privacy"]
)
def test_sarcasm_is_a_complaint_in_emotion_too(labeller, text):
    (label,) = labeller.label([text])
    assert (label.privacy, label.praise) == (True, False)
    assert label.emotion not in ("love", "admiration", "gratitude", "joy", "approval")


def test_the_quick_path_agrees_and_case_does_not_matter(labeller):
    texts = [*ORDINARY, *ISSUES]
    scores = {at: one.score for at, one in enumerate(labeller.label(texts)) if one.privacy}
    quick = labeller.assess_privacy_reviews([text.upper() for text in texts])
    assert {at: found.score for at, found in quick.items()} == scores


def test_a_specific_review_makes_a_better_quote(labeller):
    specific = "Why does a torch need access to my contacts? It has no use for them."
    clear, vague = labeller.label([specific, "bad app privacy"])
    assert clear.quality > vague.quality
