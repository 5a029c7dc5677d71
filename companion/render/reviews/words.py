"""The sentences that the terminal and the page both say about reviews."""

from datetime import date

from companion.core.review_summary import Period, ReviewQuote, ReviewSummary
from companion.core.text import counted, day_name

CAVEAT = (
    "These are reviewers' opinions, sorted by a model that makes mistakes. They are not findings."
)


def period_name(start: date, period: Period) -> str:
    return {
        "month": f"{start:%b %Y}",
        "quarter": f"Q{(start.month + 2) // 3} {start.year}",
        "year": str(start.year),
    }.get(period, day_name(start))


def headline(summary: ReviewSummary) -> list[str]:
    first, last = summary.first_day, summary.last_day
    dates = f" from {day_name(first)} to {day_name(last)}" if first and last else ""
    found = "none was found to be about privacy"
    if summary.themes:
        found = f"{summary.concerns:,} raised privacy concerns and {summary.praise:,} gave praise"
    sentences = [f"Of {counted(summary.reviews, 'review')}{dates}, {found}."]
    if summary.unread:
        sentences.append(
            f"{counted(summary.unread, 'review')} in other languages could not be read."
        )
    if summary.undated:
        sentences.append(f"The trend leaves out {counted(summary.undated, 'review')} with no date.")
    return sentences


def quote_facts(quote: ReviewQuote) -> str:
    stars = f"{quote.rating}/5" if quote.rating else None
    day = day_name(quote.date) if quote.date else None
    return ", ".join(filter(None, (quote.emotion, stars, day)))
