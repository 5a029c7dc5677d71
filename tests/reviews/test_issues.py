from fnmatch import filter as matching

import pytest

from companion.core.datatypes import DataType
from companion.inference.encoder import shared_encoder
from companion.reviews.facts import TITLES
from companion.reviews.issues import IssueWriter
from companion.reviews.models import MarkedPhrase, ReviewScores
from companion.reviews.practices import load_practices
from companion.reviews.subjects import SubjectNamer, usual_spellings


@pytest.fixture(scope="module")
def writer():
    return IssueWriter(SubjectNamer(shared_encoder()).subjects)


def scores(**likely):
    return dict.fromkeys(load_practices(), -9.0) | likely


def reading(practices, *phrases):
    marked = tuple(
        MarkedPhrase(text, practice == "topic", scores(**{practice: 5.0}))
        for text, practice in phrases
    )
    return ReviewScores(5.0, -5.0, 0.0, scores(**practices), marked)


def titles(writer, practices, *phrases):
    return [issue.title for issue in writer.issues(reading(practices, *phrases), praise=False)]


@pytest.mark.parametrize(
    ("phrase", "wanted"),
    [
        ("my personal contact info", ["Selling of contacts"]),
        ("drivers licenses", ["Selling of ID document"]),
        ("camera microphone", ["Selling of camera", "Selling of microphone"]),
        ("chess rating", ["Selling of chess rating"]),
        ("personal data", ["Data selling"]),
    ],
)
def test_a_subject_has_one_name_however_it_is_written(writer, phrase, wanted):
    assert titles(writer, {"selling": 3.0}, (phrase, "selling")) == wanted


@pytest.mark.parametrize("phrase", ["priya", "priya's recipes", "flat 12b", "jo@example.org"])
def test_a_title_holds_no_personal_details(writer, phrase):
    assert titles(writer, {"leak": 3.0}, (phrase, "leak")) == ["Data leak"]


def test_each_subject_goes_with_its_own_practice(writer):
    phrases = ("gps", "tracking"), ("email", "selling")
    assert titles(writer, {"tracking": 3.0, "selling": 1.0, "general": 0.5}, *phrases) == [
        "Tracking of location",
        "Selling of email address",
    ]


def test_a_topic_takes_the_place_of_the_general_issue(writer):
    assert titles(writer, {"topic": 3.0}, ("pet camera", "topic")) == ["Concerns about pet camera"]
    assert titles(writer, {"topic": 3.0}) == ["General privacy concern"]


def test_reviews_can_carry_every_data_type():
    assert {subject.type for subject in usual_spellings().values()} >= set(DataType)


def test_each_title_that_names_a_fact_can_be_given():
    worded = [
        wording.format("messages")
        for practice in load_practices().values()
        for wording in (practice.title, practice.about or "", *practice.praise)
    ]
    assert [one for titles in TITLES.values() for one in titles if not matching(worded, one)] == []
