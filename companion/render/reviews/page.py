"""The reviews page: one file, with no script. Its charts are HTML, so they fit any width."""

from companion.core.review_summary import MIN_REVIEWS_FOR_SHARE, ReviewSummary
from companion.core.text import printable
from companion.render.pages import render_page
from companion.render.reviews import charts, words


def review_page(summary: ReviewSummary) -> str:
    page = render_page(
        "reviews.html",
        summary=summary,
        min_reviews=MIN_REVIEWS_FOR_SHARE,
        words=words,
        charts=charts,
    )
    return printable(page)
