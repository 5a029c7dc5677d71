import random
from datetime import date, timedelta

import pytest

from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.review import Issue, PrivacyReview, ReviewAssessment, ReviewCount
from companion.core.review_summary import Scope, TypeSummary
from companion.reviews.quotes import choose_quotes
from companion.reviews.summary import summarise
from companion.reviews.tone import DOUBTFUL_PRAISE, with_rating
from companion.reviews.trends.rises import chance_of_rise, risen

DAY = date(2024, 1, 15)


def review(text, *issues, day=DAY, emotion="anger", quality=0.8, rating=1, version=None):
    return PrivacyReview(
        text, rating, day, ReviewAssessment(0.9, emotion, quality, issues), version
    )


def test_themes_count_reviews_merge_spellings_and_put_praise_last():
    reviews = [
        review("a", Issue("Hiding playlists", "Seen"), Issue("Hiding likes", "Seen")),
        review("b", Issue("Hiding playlists", "Seen")),
        review("c", Issue("Hiding play list", "Seen"), Issue("Tracking", "Watched")),
        *(review(text, Issue("Good privacy", "Praise", praise=True)) for text in "defg"),
    ]
    summary = summarise("a.b", reviews, [ReviewCount(DAY, None, 20, 2)], 3)
    assert (summary.reviews, summary.unread, summary.concerns, summary.praise) == (20, 2, 3, 4)
    assert [(one.theme, one.count) for one in summary.themes] == [
        ("Seen", 3),
        ("Watched", 1),
        ("Praise", 4),
    ]
    issues = [(one.issue, one.count) for one in summary.themes[0].issues]
    assert issues == [("Hiding playlists", 3), ("Hiding likes", 1)]


@pytest.mark.parametrize(
    ("days", "period", "bars"),
    [
        (9, "day", 10),
        (70, "week", 11),
        (366, "month", 13),
        (1461, "quarter", 17),
        (5000, "year", 14),
    ],
)
def test_the_trend_has_no_gaps_and_leaves_out_undated_reviews(days, period, bars):
    last, issue = DAY + timedelta(days), Issue("Tracking", "Watched")
    reviews = [review("a", issue, day=last), review("b", issue, day=None)]
    counts = [ReviewCount(day, None, n, 0) for day, n in ((DAY, 5), (last, 4), (None, 1))]
    summary = summarise("a.b", reviews, counts, 1)
    assert (summary.period, summary.undated) == (period, 1)
    points = [(point.count, point.reviews) for point in summary.trend]
    assert points == [(0, 5), *[(0, 0)] * (bars - 2), (1, 4)]


def test_quotes_are_clear_and_varied():
    best = review("why does a torch need my location", quality=0.9)
    copy = review("Why does a torch need my location?", quality=0.89)
    same_mood = review("stop asking for gps", quality=0.8)
    other_mood = review("it scares me that they know where I am", emotion="fear", quality=0.75)
    vague = review("bad", quality=0.1)
    chosen = choose_quotes([vague, copy, same_mood, other_mood, best], 5)
    assert chosen == [best, other_mood, same_mood, vague]


def test_quotes_fit_their_stars_and_emotion():
    delighted = review("no ads, no tracking", rating=5, emotion="admiration")
    asking = review("could I hide my likes?", rating=5, emotion="curiosity")
    sarcastic = review("thanks for the great privacy", emotion="gratitude")
    angry = review("they sold it all", rating=None, quality=0.5)
    reviews = [delighted, asking, sarcastic, angry]
    assert choose_quotes(reviews, 1) == [angry]
    assert set(choose_quotes(reviews, 4)) == {asking, sarcastic, angry}
    assert set(choose_quotes(reviews, 4, praise=True)) == {delighted, asking}


def test_praise_at_one_star_is_not_counted_as_praise():
    praise = review("great privacy", Issue("Good privacy", "Praise", praise=True)).assessment
    assert with_rating(praise, 1).issues == (DOUBTFUL_PRAISE,)
    assert with_rating(praise, 4) == with_rating(praise, None) == praise


def test_one_old_review_does_not_flatten_the_weeks():
    old, issue = DAY - timedelta(4000), Issue("Tracking", "Watched")
    days = [old, *(DAY + timedelta(7 * week) for week in range(8))]
    counts = [ReviewCount(day, None, 1, 0) for day in days]
    summary = summarise("a.b", [review("a", issue, day=day) for day in days], counts, 1)
    assert (summary.period, [point.count for point in summary.trend]) == ("week", [1] * 8)
    assert (summary.concerns, summary.outlying, summary.outlying_concerns) == (9, 1, 1)


def test_a_types_count_is_apart_from_its_top_issues():
    titles = ["Tracking of location"] * 2 + ["Selling of location"]
    reviews = [review("a", Issue(title, "Any", (DataType.LOCATION,))) for title in titles]
    summary = summarise("a.b", reviews, [ReviewCount(DAY, None, 3, 0)], 1)
    assert summary.types == {DataType.LOCATION: TypeSummary(3, 0, "Tracking of location", 2)}


def three_releases(scope):
    """5.10 has four times the reviews of 5.9, so more tracking complaints are no rise."""
    sizes = {"5.8": 300, "5.9": 300, "5.10": 1200}
    raised = {
        Issue("Tracking", "Watched"): (10, 10, 44),
        Issue("AI and personal data", "Misuse"): (0, 0, 40),
        Issue("Data selling", "Selling"): (9, 2, 60),
        Issue("Data leak", "Leaks"): (0, 0, 3),
    }
    days = {version: DAY + timedelta(30 * at) for at, version in enumerate(sizes)}
    reviews = [
        review(f"{issue.title} in {version}", issue, day=days[version], version=version)
        for issue, counts in raised.items()
        for version, count in zip(sizes, counts, strict=True)
        for _ in range(count)
    ]
    counts = [ReviewCount(days[version], version, size, 0) for version, size in sizes.items()]
    return summarise("a.b", reviews, [*counts, ReviewCount(None, None, 7, 0)], 1, scope)


@pytest.mark.parametrize("scope", [Scope(), Scope(version="v5.10"), Scope(DAY + timedelta(60))])
def test_only_what_the_counts_bear_out_is_new_or_rising(scope):
    comparison = three_releases(scope).comparison
    assert (comparison.now.reviews, comparison.before.reviews) == (1200, 300)
    assert {(one.issue, one.change.kind, one.change.count_before) for one in comparison.rises} == {
        ("AI and personal data", "new", 0),
        ("Data selling", "rising", 2),
    }
    assert all(one.quotes[0].version == "5.10" for one in comparison.rises)


def test_a_scope_narrows_everything():
    summary = three_releases(Scope(version="5.9"))
    assert (summary.reviews, summary.concerns, summary.left_out) == (300, 12, 7)
    assert (summary.comparison.before.versions, summary.comparison.rises) == (("5.8",), ())
    assert [(one.fact, one.concerns) for one in summary.facts] == [("sells", 2)]
    assert [(one.count, len(one.trend)) for one in summary.themes] == [(10, 1), (2, 1)]
    assert three_releases(Scope(version="5.8")).comparison is None
    assert three_releases(Scope(version="5")).reviews == 1800
    assert three_releases(Scope(DAY + timedelta(31), "5.9")).reviews == 0
    with pytest.raises(CompanionError, match=r"The newest are: 5\.10, 5\.9, 5\.8"):
        three_releases(Scope(version="5.1"))


def test_the_test_is_fishers():
    assert chance_of_rise(4, 0, 4, 4) == pytest.approx(1 / 70)  # the lady tasting tea
    assert chance_of_rise(3, 1, 4, 4) == pytest.approx(17 / 70)


def test_chance_alone_seldom_makes_a_rise():
    draw = random.Random(0).random

    def count():
        return sum(draw() < 0.1 for _ in range(100))

    alarms = [risen({n: (count(), count()) for n in range(20)}, (100, 100)) for _ in range(100)]
    assert sum(map(bool, alarms)) <= 5
