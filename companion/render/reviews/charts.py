"""A trend as the columns of a chart, with a scale of round numbers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from companion.core.review_summary import MIN_REVIEWS_FOR_SHARE, Period, TrendPoint
from companion.core.text import counted
from companion.render.reviews.words import period_name, share_of


class ChartColumn(NamedTuple):
    height: float | None  # from 0 to 1, or None where the period has too few reviews to say
    tooltip: str


class Chart(NamedTuple):
    ticks: list[str]  # from the top of the scale down to 0
    columns: list[ChartColumn]
    first: str
    last: str


def count_chart(trend: Sequence[TrendPoint], period: Period) -> Chart:
    half = _round_up(max(1, max(point.count for point in trend) / 2))
    columns = [
        ChartColumn(
            point.count / (2 * half),
            f"{_name(point, period)}: {point.count:,} of {counted(point.read, 'review')}",
        )
        for point in trend
    ]
    return Chart([f"{n * half:,.0f}" for n in (2, 1, 0)], columns, *_ends(trend, period))


def share_chart(trend: Sequence[TrendPoint], period: Period) -> Chart | None:
    most = max(point.share or 0 for point in trend)
    if not most:
        return None
    half = _round_up(most / 2)
    columns = []
    for point in trend:
        tooltip = f"{_name(point, period)}: {share_of(point)}"
        if point.share is None:
            columns.append(ChartColumn(None, f"{tooltip} (under {MIN_REVIEWS_FOR_SHARE} reviews)"))
        else:
            columns.append(ChartColumn(point.share / (2 * half), tooltip))
    return Chart([f"{100 * n * half:g}%" for n in (2, 1, 0)], columns, *_ends(trend, period))


def _round_up(value: float) -> float:
    unit = 10.0 ** math.floor(math.log10(value))
    steps = (1, 1.5, 2, 3, 4, 5, 6, 8, 10) if unit != 1 else range(1, 11)  # no half reviews
    return next(step * unit for step in steps if step * unit >= value - 1e-12)


def _name(point: TrendPoint, period: Period) -> str:
    return "Week of " * (period == "week") + period_name(point.start, period)


def _ends(trend: Sequence[TrendPoint], period: Period) -> tuple[str, str]:
    return period_name(trend[0].start, period), period_name(trend[-1].start, period)
