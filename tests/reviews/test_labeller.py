import pytest

from companion.core.datatypes import DataType
from companion.reviews.issues import IssueWriter
from companion.reviews.labeller import ReviewLabeller
from companion.reviews.models import ReviewScores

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


def test_everyday_words_need_a_sure_review_or_a_word_about_privacy():
    writer = IssueWriter(lambda phrase: False)
    reading = ReviewScores(0.0, {"visibility": 0.6}, praise=0.0, quality=0.5, emotion="neutral")
    assert not writer.issues("nobody will see what i post", reading, sure=False)
    assert writer.issues("nobody will see what i post", reading, sure=True)
    assert writer.issues("everybody will see my info", reading, sure=False)


def test_praise_is_no_complaint(labeller):
    found = labeller.assess_privacy_reviews(
        ["Lovely weather app, and it never tracks my location. Thank you!"]
    )
    (issue,) = found[0].issues
    assert (issue.praise, issue.types) == (True, (DataType.LOCATION,))
    assert found[0].emotion in ("gratitude", "admiration")


@pytest.mark.parametrize(
    ("text", "praise"), [("there is no privacy", False), ("no privacy issues here", True)]
)
def test_no_privacy_is_never_praise(text, praise):
    reading = ReviewScores(5.0, {}, praise=0.9, quality=0.5, emotion="neutral")
    (issue,) = IssueWriter(lambda phrase: False).issues(text, reading, sure=True)
    assert issue.praise is praise


def test_the_quick_path_agrees_and_case_does_not_matter(labeller):
    texts = [*ORDINARY, *ISSUES]
    scores = {at: one.score for at, one in enumerate(labeller.label(texts)) if one.privacy}
    quick = labeller.assess_privacy_reviews([text.upper() for text in texts])
    assert {at: found.score for at, found in quick.items()} == scores


def test_a_specific_review_makes_a_better_quote(labeller):
    specific = "Why does a torch need access to my contacts? It has no use for them."
    clear, vague = labeller.label([specific, "bad app privacy"])
    assert clear.quality > vague.quality
