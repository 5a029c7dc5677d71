from datetime import date, timedelta

import pytest

from companion.core.review import DayCount, Issue, PrivacyReview, ReviewAssessment
from companion.reviews.quotes import choose_quotes
from companion.reviews.summary import summarise

DAY = date(2024, 1, 15)


def review(text, *issues, day=DAY, emotion="anger", quality=0.8):
    return PrivacyReview(text, 1, day, ReviewAssessment(0.9, emotion, quality, issues))


def test_themes_count_reviews_merge_spellings_and_put_praise_last():
    reviews = [
        review("a", Issue("Hiding playlists", "Seen"), Issue("Hiding likes", "Seen")),
        review("b", Issue("Hiding playlists", "Seen")),
        review("c", Issue("Hiding play list", "Seen"), Issue("Tracking", "Watched")),
        *(review(text, Issue("Good privacy", "Praise", praise=True)) for text in "defg"),
    ]
    summary = summarise("a.b", reviews, {DAY: DayCount(20, 2)}, {}, 3)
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
    counts = {DAY: DayCount(5, 0), last: DayCount(4, 0), None: DayCount(1, 0)}
    summary = summarise("a.b", reviews, counts, {}, 1)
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
