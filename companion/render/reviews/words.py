"""The sentences that the terminal and the page both say about reviews."""

from datetime import date

from companion.core.policy import Fact
from companion.core.review_summary import (
    MIN_REVIEWS_FOR_SHARE,
    Change,
    FactSummary,
    Period,
    ReviewQuote,
    ReviewSummary,
    Stretch,
    TrendPoint,
    TypeSummary,
)
from companion.core.text import counted, day_name

CAVEAT = (
    "These are reviewers' opinions, sorted by a model that makes mistakes. They are not findings."
)
NO_QUOTE = "Not quoted, as the stars or the tone say otherwise."
FACT_TOPICS = {
    Fact.SELLS: "Selling data",
    Fact.TARGETED_ADS: "Targeted ads",
    Fact.OTHER_SOURCES: "Data from other sources",
    Fact.TRAINS_AI: "AI training",
    Fact.AUTHORITIES: "Giving data to authorities",
    Fact.BACKGROUND_LOCATION: "Location in the background",
    Fact.READS_MESSAGES: "Reading messages",
    Fact.CAN_DELETE: "Deleting your data",
    Fact.KEEPS_AFTER_DELETION: "Data kept after deletion",
    Fact.COLLECTS_NOTHING: "Collecting data",
}


def period_name(start: date, period: Period) -> str:
    return {
        "month": f"{start:%b %Y}",
        "quarter": f"Q{(start.month + 2) // 3} {start.year}",
        "year": str(start.year),
    }.get(period, day_name(start))


def scope_name(summary: ReviewSummary) -> str:
    """To follow the app's name: ", version 5.1, since 1 Mar 2025"."""
    since, version = summary.scope.since, summary.scope.version
    return (f", version {version}" if version else "") + (
        f", since {day_name(since)}" if since else ""
    )


def headline(summary: ReviewSummary) -> list[str]:
    sentences = _totals(summary)
    if summary.left_out:
        given = {"date": summary.scope.since, "version": summary.scope.version}
        lacking = " or no ".join(name for name, value in given.items() if value)
        sentences.append(
            f"This leaves out {counted(summary.left_out, 'review')} with no {lacking}."
        )
    if summary.undated and summary.trend:
        sentences.append(f"The trend leaves out {counted(summary.undated, 'review')} with no date.")
    if summary.outlying:
        concerns = counted(summary.outlying_concerns, "concern")
        sentences.append(
            f"The trend leaves out {counted(summary.outlying, 'review')} dated far from the "
            f"others ({concerns})."
        )
    return sentences


def _totals(summary: ReviewSummary) -> list[str]:
    if not summary.reviews:
        return [
            "No stored review is from that time"
            + " and version" * bool(summary.scope.version)
            + "."
        ]
    first, last = summary.first_day, summary.last_day
    reviews = counted(summary.reviews, "review") + (
        f" {_days(first, last)}" if first and last else ""
    )
    found = "none was found to be about privacy"
    if summary.themes:
        found = f"{summary.concerns:,} raised privacy concerns and {summary.praise:,} gave praise"
    if not summary.unread:
        return [f"Of {reviews}, {found}."]
    read = summary.reviews - summary.unread
    unread = (
        f"Of {reviews}, {summary.unread:,} could not be read and may be about privacy: "
        "only English is understood."
    )
    return [unread, f"Of the other {read:,}, {found}."] if read else [unread]


def _days(first: date, last: date) -> str:
    return f"from {day_name(first)}" + (f" to {day_name(last)}" if last != first else "")


def comparison_sentences(summary: ReviewSummary) -> list[str]:
    comparison = summary.comparison
    if comparison is None:
        return [
            f"Nothing was compared: that takes {MIN_REVIEWS_FOR_SHARE} readable reviews from a "
            "release or period, and as many from before it."
        ]
    sentences = [f"Comparing {_stretch(comparison.now)} with {_stretch(comparison.before)}."]
    if not comparison.rises:
        sentences.append("No concern grew by more than chance could explain at these counts.")
    return sentences


def _stretch(stretch: Stretch) -> str:
    versions, first, last = stretch.versions, stretch.first_day, stretch.last_day
    reviews = counted(stretch.reviews, "review")
    if first and last:
        return f"{reviews} {_days(first, last)}"
    named = (
        f"version {versions[0]}"
        if len(versions) == 1
        else f"versions {versions[0]} to {versions[-1]}"
    )
    return f"{reviews} of {named}" + (f" since {day_name(first)}" if first else "")


def change_figures(change: Change) -> str:
    now = f"{counted(change.count, 'review')} ({percent(change.count / change.now.reviews)})"
    if not change.count_before:
        return f"{now}, up from none"
    before = percent(change.count_before / change.before.reviews)
    return f"{now}, up from {change.count_before:,} ({before})"


def percent(share: float) -> str:
    return f"{share:.2%}" if 0 < share < 0.001 else f"{share:.1%}"


def share_of(point: TrendPoint) -> str:
    return "too few" if point.share is None else percent(point.share)


def fact_counts(fact: FactSummary) -> str:
    counts = {"with a concern": fact.concerns, "with praise": fact.praise}
    return ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)


def no_policy(package: str) -> str:
    return f"No policy is stored. To set it beside these, run: companion policy add {package}"


def top_issue(said: TypeSummary) -> str:
    return (
        f"{said.top_issue} ({said.top_issue_count:,} of {said.concerns:,})"
        if said.top_issue
        else ""
    )


def quote_facts(quote: ReviewQuote) -> str:
    stars = f"{quote.rating}/5" if quote.rating else None
    day = day_name(quote.date) if quote.date else None
    version = f"version {quote.version}" if quote.version else None
    return ", ".join(filter(None, (quote.emotion, stars, day, version)))
