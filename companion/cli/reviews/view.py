"""A review summary in the terminal."""

import textwrap
from collections.abc import Sequence

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from companion.cli.output import plain, results
from companion.core.review_summary import ReviewQuote, ReviewSummary, Theme, TrendPoint
from companion.core.text import counted
from companion.render.reviews import words

_TOP_ISSUES = 3
_QUOTE_CHARACTERS = 280
_BAR_WIDTH = 24
_LEVELS = "▁▂▃▄▅▆▇█"


def print_summary(summary: ReviewSummary, quotes: int, everything: bool) -> None:
    app = summary.package + words.scope_name(summary)
    results.print(plain(f"What reviewers say about privacy in {app}", "bold"))
    results.print(plain(" ".join(words.headline(summary))))
    if not summary.themes:
        return
    results.print(plain(words.CAVEAT, "dim"))
    if summary.concerns:
        _print_rises(summary)
    if len(summary.trend) > 1 and summary.concerns:
        _print_trend(summary)
    if summary.types:
        _print_types(summary)
    for theme in summary.themes:
        _print_theme(theme, quotes, len(theme.issues) if everything else _TOP_ISSUES)
    if summary.facts:
        _print_facts(summary)


def _print_rises(summary: ReviewSummary) -> None:
    results.print(plain("\nNew and rising", "bold"))
    _indented(plain(" ".join(words.comparison_sentences(summary)), "dim"), 2)
    for rise in summary.comparison.rises if summary.comparison else ():
        kind = plain(f"{rise.change.kind.title()}: ", "bold yellow")
        figures = words.change_figures(rise.change)
        _indented(kind + plain(f"{rise.issue or rise.theme}, {figures}"), 2)
        _print_quotes(rise.quotes)


def _print_trend(summary: ReviewSummary) -> None:
    table = Table(summary.period.title(), "Concerns", "Read", "Share", "", box=None, pad_edge=False)
    for column in table.columns[1:4]:
        column.justify = "right"
    most = max(point.count for point in summary.trend) or 1
    block = "#" if results.options.ascii_only else "█"
    for point in summary.trend:
        bar = plain(block * -(-_BAR_WIDTH * point.count // most), "cyan")
        name = words.period_name(point.start, summary.period)
        table.add_row(name, f"{point.count:,}", f"{point.read:,}", words.share_of(point), bar)
    results.print(Padding(table, (1, 0, 0, 0), expand=False))


def _print_types(summary: ReviewSummary) -> None:
    table = Table("Data type", "Concerns", "Praise", "Most often", box=None, pad_edge=False)
    table.columns[1].justify = table.columns[2].justify = "right"
    for kind, said in summary.types.items():
        top = plain(words.top_issue(said))
        table.add_row(kind.label, f"{said.concerns:,}", f"{said.praise:,}", top)
    results.print(Padding(table, (1, 0, 0, 0), expand=False))


def _print_theme(theme: Theme, quotes: int, issues: int) -> None:
    title = plain(f"\n{theme.theme}", "bold green" if theme.praise else "bold")
    results.print(
        title, plain(f" {counted(theme.count, 'review')} "), plain(_spark(theme.trend), "cyan")
    )
    for issue in theme.issues[:issues]:
        results.print(plain(f"  {issue.issue}"), plain(f"({issue.count:,})", "dim"))
        _print_quotes(issue.quotes[:quotes])
        if quotes and not issue.quotes:
            _indented(plain(words.NO_QUOTE, "dim"), 4)
    if more := len(theme.issues[issues:]):
        results.print(plain(f"  and {more} more; --all lists them", "dim"))


def _print_facts(summary: ReviewSummary) -> None:
    results.print(plain("\nReviewers and the policy", "bold"))
    for fact in summary.facts:
        _indented(plain(words.FACT_TOPICS[fact.fact]), 2)
        _indented(plain(f"Reviewers: {words.fact_counts(fact)}"), 4)
        if fact.policy:
            _indented(plain(f"Policy: {fact.policy.text}"), 4)
            if quote := fact.policy.quote:
                lead = plain(f"{quote.lead} ", "dim") if quote.lead else plain("")
                _indented(lead + plain(f'"{quote.text}"', "italic"), 4)
    if not summary.facts[0].policy:
        _indented(plain(words.no_policy(summary.package), "dim"), 2)


def _print_quotes(quotes: Sequence[ReviewQuote]) -> None:
    for quote in quotes:
        text = textwrap.shorten(quote.text, _QUOTE_CHARACTERS, placeholder=" ...")
        _indented(plain(f'"{text}"', "italic") + plain(f" {words.quote_facts(quote)}", "dim"), 4)


def _indented(line: Text, columns: int) -> None:
    results.print(Padding(line, (0, 0, 0, columns), expand=False))


def _spark(trend: Sequence[TrendPoint]) -> str:
    most = max((point.count for point in trend), default=0)
    if len(trend) < 2 or not most or results.options.ascii_only:
        return ""
    return "".join(_LEVELS[-(-(len(_LEVELS) - 1) * point.count // most)] for point in trend)
