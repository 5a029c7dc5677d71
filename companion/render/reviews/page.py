"""The reviews page: one file, with no script. Its charts are HTML, so they fit any width."""

from companion.core.review_summary import ReviewSummary
from companion.core.text import printable
from companion.render.pages import render_page
from companion.render.reviews import words as reviews_words

# A period with fewer reviews shows no percentage: one concern in three is no trend.
MIN_REVIEWS_FOR_SHARE = 30


def review_page(summary: ReviewSummary) -> str:
    shares = [
        point.share if point.reviews >= MIN_REVIEWS_FOR_SHARE else 0 for point in summary.trend
    ]
    page = render_page(
        "reviews.html",
        summary=summary,
        shares=shares,
        min_reviews=MIN_REVIEWS_FOR_SHARE,
        words=reviews_words,
    )
    return printable(page)
