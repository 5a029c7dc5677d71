"""A review summary in the terminal."""

import textwrap
from collections.abc import Sequence

from rich.padding import Padding
from rich.table import Table

from companion.cli.output import plain, results
from companion.core.review_summary import ReviewSummary, Theme, TrendPoint
from companion.core.text import counted
from companion.render.reviews.words import CAVEAT, headline, period_name, quote_facts

_TOP_ISSUES = 3
_QUOTE_CHARACTERS = 280
_BAR_WIDTH = 24
_LEVELS = "▁▂▃▄▅▆▇█"


def print_summary(summary: ReviewSummary, quotes: int, everything: bool) -> None:
    results.print(plain(f"What reviewers say about privacy in {summary.package}", "bold"))
    results.print(plain(" ".join(headline(summary))))
    if not summary.themes:
        return
    results.print(plain(CAVEAT, "dim"))
    if len(summary.trend) > 1 and summary.concerns:
        _print_trend(summary)
    if summary.types:
        table = Table("Data type", "Concerns", "Praise", "Top concern", box=None, pad_edge=False)
        for kind, said in summary.types.items():
            top = plain(said.top_issue or "")
            table.add_row(kind.label, f"{said.concerns:,}", f"{said.praise:,}", top)
        table.columns[1].justify = table.columns[2].justify = "right"
        results.print(Padding(table, (1, 0, 0, 0), expand=False))
    for theme in summary.themes:
        _print_theme(theme, quotes, len(theme.issues) if everything else _TOP_ISSUES)


def _print_trend(summary: ReviewSummary) -> None:
    table = Table(summary.period.title(), "Concerns", "Reviews", "", box=None, pad_edge=False)
    table.columns[1].justify = table.columns[2].justify = "right"
    most = max(point.count for point in summary.trend) or 1
    block = "#" if results.options.ascii_only else "█"
    for point in summary.trend:
        bar = plain(block * -(-_BAR_WIDTH * point.count // most), "cyan")
        name = period_name(point.start, summary.period)
        table.add_row(name, f"{point.count:,}", f"{point.reviews:,}", bar)
    results.print(Padding(table, (1, 0, 0, 0), expand=False))


def _print_theme(theme: Theme, quotes: int, issues: int) -> None:
    title = plain(f"\n{theme.theme}", "bold green" if theme.praise else "bold")
    results.print(
        title, plain(f" {counted(theme.count, 'review')} "), plain(_spark(theme.trend), "cyan")
    )
    for issue in theme.issues[:issues]:
        results.print(plain(f"  {issue.issue}"), plain(f"({issue.count:,})", "dim"))
        for quote in issue.quotes[:quotes]:
            words = textwrap.shorten(quote.text, _QUOTE_CHARACTERS, placeholder=" ...")
            line = plain(f'"{words}"', "italic") + plain(f" {quote_facts(quote)}", "dim")
            results.print(Padding(line, (0, 0, 0, 4), expand=False))
    if more := len(theme.issues[issues:]):
        results.print(plain(f"  and {more} more; --all lists them", "dim"))


def _spark(trend: Sequence[TrendPoint]) -> str:
    most = max((point.count for point in trend), default=0)
    if len(trend) < 2 or not most or results.options.ascii_only:
        return ""
    return "".join(_LEVELS[-(-(len(_LEVELS) - 1) * point.count // most)] for point in trend)
